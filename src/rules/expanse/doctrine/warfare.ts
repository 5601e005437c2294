import { bandBetween } from "../../../engine/ranges.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import type { SplitQuestion } from "../questions.js";
import type { Ship, State } from "../state.js";
import { canFire, instantReach } from "../weapons.js";
import type { Temper } from "./temper.js";
import { Defender, harmIn, type Prospect, prospectOf, rivalOf, shotWith } from "./threat.js";

/** Tries every split against what is arriving this round and what both sides can still fire. */
export function chooseSplit(question: SplitQuestion, state: State, temper: Temper): Suggestion<number> {
  const ship = shipOf(state, question.ship);
  const rival = rivalOf(state, ship);
  const mine = new Defender(state, ship, rival);
  const outgoing = rival ? readyFire(state, ship, new Defender(state, rival, ship)) : [];
  const incoming = rival ? readyFire(state, rival, mine) : [];
  for (const attack of state.attacks) {
    if (attack.arrives > state.round) continue;
    if (attack.target === ship.id) incoming.push(prospectOf(state, attack, mine, 0));
    else if (attack.attacker === ship.id)
      outgoing.push(prospectOf(state, attack, new Defender(state, shipOf(state, attack.target)), 0));
  }

  const points = question.input.max;
  let answer = 0;
  let highest = Number.NEGATIVE_INFINITY;
  for (let attack = 0; attack <= points; attack++) {
    const netHarm = harmIn(outgoing, attack, 0) - temper.caution * harmIn(incoming, attack - points, 0);
    if (netHarm <= highest) continue;
    answer = attack;
    highest = netHarm;
  }
  if (outgoing.length + incoming.length === 0) return { answer, reason: "nothing can land this round" };
  if (answer === points) return { answer, reason: "its attacks have the most to gain" };
  if (answer === 0) return { answer, reason: "its defenses have the most to gain" };
  return { answer, reason: "both attack and defense can use it" };
}

/** The shots that a ship could fire and land this very round. */
function readyFire(state: State, ship: Ship, defender: Defender): Prospect[] {
  const band = bandBetween(ship, defender.ship);
  const prospects: Prospect[] = [];
  for (const weapon of ship.weapons)
    if (band <= instantReach(weapon) && canFire(state, ship, weapon))
      prospects.push(shotWith(ship, weapon, defender, 0));
  return prospects;
}
