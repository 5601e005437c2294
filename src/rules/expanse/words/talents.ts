import { at } from "../../../base/lists.js";
import { dotted } from "../../../base/words.js";
import type { Presenter, TalentView } from "../../../engine/presenter.js";
import { shipOf } from "../../../engine/state.js";
import type { Expanse } from "../game.js";
import type { Purchase } from "../questions.js";
import type { Officer, Ship } from "../state.js";
import { DRAMA_DIE } from "../tables.js";
import { isMasterOfficer, talentLabel } from "../talents/names.js";
import { TALENTS } from "../talents/table.js";

export function talentViews(holder: Ship | Officer): TalentView[] | undefined {
  if (holder.talents.length === 0) return undefined;
  const uses = "hasSetDie" in holder && isMasterOfficer(holder) && (holder.hasSetDie ? "used" : "1 use left");
  return holder.talents.map((talent) => ({
    label: talentLabel(talent),
    help: TALENTS.get(talent.name)?.help,
    applied: talent.degree > 0,
    note: (talent.name === "Officer" && uses) || undefined,
  }));
}

export function changeText({ die, from, face }: Pick<Purchase, "die" | "from" | "face">): string {
  return `${die === DRAMA_DIE ? "the Drama Die's" : "a"} ${from} into a ${face}`;
}

export const talentPrompts: Pick<Presenter<Expanse>["prompts"], "fortune" | "soak"> = {
  fortune({ ship, crew, test, failed, unit, purchases }, state) {
    const { name, fortune } = at(shipOf(state, ship).crew, crew);
    const isFree = at(purchases, 0).cost === 0;
    return {
      title: `${name} may ${isFree ? "set a die of" : "spend Fortune on"} ${failed ? "the failed" : "the"} test: ${test}.`,
      detail: isFree ? "An Officer can do this once a battle." : `${fortune} Fortune left.`,
      option(value) {
        const purchase = purchases[Number(value)];
        if (!purchase) return { label: "Let it stand" };
        const { cost, total, gain } = purchase;
        const outcome = gain === undefined ? "may not be enough" : unit ? `${unit}: ${gain}` : "succeeds";
        return {
          label: `Turn ${changeText(purchase)}`,
          cost: isFree ? undefined : `${cost} Fortune`,
          detail: dotted(`Total ${total}`, outcome),
        };
      },
    };
  },

  soak({ ship, crew, damage }, state) {
    const { name, fortune, health, harm } = at(shipOf(state, ship).crew, crew);
    return {
      title: `${name} may spend Fortune against ${damage} harm.`,
      detail: `${fortune} Fortune left.`,
      option(spent) {
        const left = health - harm - damage + Number(spent);
        return {
          label: spent === 0 ? "Take the harm" : `Stop ${spent} harm`,
          cost: spent === 0 ? undefined : `${spent} Fortune`,
          detail: left > 0 ? `Leaves ${left} Health` : `${name} is down`,
        };
      },
    };
  },
};
