import { musteredState } from "../../engine/setup.js";
import { rulesNamed } from "../../rules/index.js";
import { boardFor } from "../../view/board.js";
import type { BattleListing } from "../api.js";
import type { Interlude } from "../protocol/messages.js";
import type { Campaign } from "./campaign.js";
import { partyScenario } from "./party.js";
import { type PartySeat, peopleOn } from "./seats.js";

const BATTLES_TOLD = 10;

/** A seat's screen between battles. It is made from the party and the players' own accounts, and from nothing else. */
export function interludeOf(
  campaign: Campaign,
  seat: PartySeat,
  stored: readonly BattleListing[],
): Interlude {
  const titles = new Map(stored.map(({ id, title }) => [id, title]));
  const rules = rulesNamed(campaign.rules);
  const afloat = campaign.party.filter(({ lost }) => !lost);
  const state = musteredState(
    rules,
    partyScenario(
      campaign,
      afloat.map(({ spec }) => spec),
    ),
  );
  const board = boardFor(rules, state, 0);
  // What would end within a battle's first rounds means nothing between battles.
  const ships = board.ships.map((ship) => ({ ...ship, effects: ship.effects.filter(({ ends }) => !ends) }));
  const own = campaign.party.find(({ id }) => "ship" in seat && id === seat.ship);
  const person = own?.spec.crew?.find(({ name }) => seat.type === "crew" && name === seat.person);
  const place = (index: number): number | null => (index < 0 ? null : index);
  return {
    type: "interlude",
    title: campaign.title,
    name: seat.type === "crew" ? seat.person : (own?.spec.name ?? campaign.side),
    ship: place(own ? afloat.indexOf(own) : -1),
    crew: place(seat.type === "crew" ? peopleOn(own).indexOf(seat.person) : -1),
    figures: Object.fromEntries(
      Object.entries(person ?? {}).filter(([, value]) => typeof value === "number"),
    ),
    board: { ...board, ships },
    lost: campaign.party.flatMap(({ spec, lost }) => (lost ? spec.name : [])),
    battles: campaign.battles
      .flatMap(({ id, result, account }) => {
        const title = titles.get(id);
        return result && title !== undefined ? { title, result, account } : [];
      })
      .slice(-BATTLES_TOLD)
      .reverse(),
  };
}
