import type { NewBattle } from "../../host/api.js";
import { api } from "../app/api.js";
import { go } from "../app/route.js";

export async function fight(battle: NewBattle): Promise<void> {
  const { id } = await api.startBattle(battle);
  go("battle", id);
}
