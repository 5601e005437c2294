// Asking whether a talent is used, and paying for it.
import { times } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import { characterAt, named } from "../crew.js";
import type { Table } from "../game.js";
import type { TalentQuestion } from "../questions.js";
import { type Holder, useUp } from "./held.js";
import type { TalentName } from "./table.js";

interface Stakes extends Pick<TalentQuestion, "gain" | "isDire"> {
  /** For a talent that is bought by the point. */
  most?: number;
}

/** How much of it they take: 0 for none. Play waits for the answer only if the ship would be lost without it. */
export function offer({ ship, place }: Holder, talent: TalentName, stakes: Stakes, table: Table): number {
  const { most = 1, gain, isDire } = stakes;
  if (most <= 0) return 0;
  const input = pick(
    "use",
    times(most + 1, (amount) => amount),
  );
  const crew = named(ship, place);
  const question: TalentQuestion = {
    kind: "talent",
    ship: ship.id,
    crew,
    place,
    talent,
    gain,
    isDire,
    input,
  };
  return isDire ? table.choose(question) : table.offer(question);
}

/** Counts the use, takes any strain that it costs, and tells of it. */
export function use(holder: Holder, talent: TalentName, table: Table, strain: number = 0): void {
  const { ship, place } = holder;
  useUp(holder, talent);
  characterAt(ship, place).strain += strain;
  table.log({ type: "talent", ship: ship.id, place, talent, strain });
}
