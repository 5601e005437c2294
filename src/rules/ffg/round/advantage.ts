// What Advantage and Triumph buy.

import { campOf, isSameSide } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { headcount, isAnyoneAboard, isYetToAct } from "../crew.js";
import {
  addEdge,
  addEffect,
  addFavor,
  effectOn,
  endEffect,
  nextTurn,
  strengthOf,
  untilUndone,
} from "../effects.js";
import type { Table } from "../game.js";
import type { AdvantageSpend, SkillAction } from "../questions.js";
import { isInTouch } from "../ship.js";
import type { Ship } from "../state.js";
import { JUMP_ROUNDS } from "../tables.js";
import { jumpPace } from "../talents/astrogation.js";
import { TALENT_SPENDS } from "../talents/spends.js";
import { readyMounts } from "../weapons.js";
import { canBeFlown, MOST_MANEUVERS } from "./allowance.js";
import { chooseVictim, fairGame, grantManeuver, hasTarget } from "./bystanders.js";
import { chooseComponent, knockOut, tellOutage } from "./components.js";
import { strainSystems } from "./damage.js";
import { addFault } from "./faults.js";
import {
  craftInReach,
  massiveAmongOthers,
  openToCritical,
  othersAtRisk,
  overwhelmable,
  sprayable,
} from "./further-targets.js";
import { ANY_NUMBER, priceList, type Spend } from "./price-list.js";
import { type RolledCheck, rollersTurn } from "./rolled-check.js";
import { caughtInBlast, pierces, type Shot } from "./shot.js";
import { actAgainst } from "./surprise.js";

const QUALITY_COST = 2;
const COST_ON_A_MISS = 3;
const GUNS_PER_EXTRA_SHIP = 10;

type Pricing = Pick<Spend, "cost" | "rare" | "most" | "needs" | "excludes" | "perHit">;

function onShot(
  pricing: Pricing,
  applies: (shot: Shot, check: RolledCheck) => boolean,
  buy: (shot: Shot, table: Table) => void,
): Spend {
  return {
    ...pricing,
    after: "attack",
    applies: (check) => check.shot !== undefined && applies(check.shot, check),
    buy: ({ shot }, table) => shot && buy(shot, table),
  };
}

function onAction(action: SkillAction, pricing: Pricing, buy: Spend["buy"]): Spend {
  return {
    ...pricing,
    after: action,
    applies: ({ passed }) => passed,
    buy,
  };
}

function craftPerAdvantage({ mounts }: Shot): number {
  return 1 + Math.floor(mounts / GUNS_PER_EXTRA_SHIP);
}

function canConcentrate({ hits, mode, isConcentrated }: Shot): boolean {
  return hits > 0 && mode === "concentrated barrage" && !isConcentrated;
}

/** It gets past the armor, or would if concentrated. Of an unknown ship's armor, only trying will tell. */
function mayPierce(shot: Shot): boolean {
  if (pierces(shot)) return true;
  const isUnknown = shot.intent.target.visibility !== "known";
  return canConcentrate(shot) && (isUnknown || pierces({ ...shot, bonus: shot.bonus + shot.mounts }));
}

function roundsToSave(check: RolledCheck): number {
  const { state, ship } = check;
  return (
    (effectOn(ship, "jumping")?.ends.round ?? 0) - (state.round + JUMP_ROUNDS.fewest / jumpPace(check) - 1)
  );
}

function hasManeuverLeft(check: RolledCheck): boolean {
  const { ship } = check;
  const turn = rollersTurn(check);
  const canManeuver = isFighting(ship) && !effectOn(ship, "tailspin");
  return canManeuver && turn !== undefined && turn.maneuvers < MOST_MANEUVERS && !turn.freeManeuver;
}

/** Only of a known ship can the roller be sure that nobody aboard is aiming. */
function mayBeAiming({ target }: RolledCheck): boolean {
  return target.visibility !== "known" || Boolean(effectOn(target, "aim") ?? effectOn(target, "on target"));
}

function unjammed(check: RolledCheck): Ship[] {
  return fairGame(check).filter((foe) => !effectOn(foe, "jammed"));
}

function dealsDamage({ hits, weapon }: Shot): boolean {
  return hits > 0 && weapon.damage > 0;
}

/** A component can take the place of the damage only if nothing else is added to it. */
const MORE_DAMAGE: readonly AdvantageSpend[] = ["critical hit", "linked hit", "auto-fire hit", "concentrate"];

function addHit(shot: Shot): void {
  shot.hits++;
}

/** It loses one round of fire: this one, if it could still have fired in it. */
function lockWeapon(check: RolledCheck, table: Table): void {
  const { state, target } = check;
  const outage = chooseComponent(check, 0, table, ["weapon"]);
  const couldFire =
    target.weapons.length > 0 &&
    readyMounts(target, outage.part) > 0 &&
    isAnyoneAboard(target, (character) => isYetToAct(state, character));
  knockOut(target, outage, state.round + Number(!couldFire), table);
}

/** Someone else shares the slots of the roller's side. */
function hasAlly({ state, ship }: RolledCheck): boolean {
  return (
    headcount(ship) > 1 ||
    state.ships.some(
      (other) => other !== ship && isSameSide(other, ship) && isFighting(other) && !other.hidden,
    )
  );
}

/** Hindering the target is a hostile act, so it reveals a hidden ship even if the check was only a scan. */
function hostile(hinder: (target: Ship) => void): Spend["buy"] {
  return ({ state, ship, target }, table) => {
    actAgainst(state, ship, target, table);
    hinder(target);
  };
}

const SPENDS: Record<AdvantageSpend, Spend> = {
  "linked hit": onShot(
    { cost: QUALITY_COST, most: ({ shot }) => shot?.weapon.qualities.Linked ?? 0 },
    ({ hits }) => hits > 0,
    addHit,
  ),
  "auto-fire hit": onShot(
    { cost: QUALITY_COST, most: ANY_NUMBER },
    ({ hits, mode }) => hits > 0 && mode === "auto-fire",
    addHit,
  ),
  "auto-fire another": onShot(
    { cost: QUALITY_COST, most: ANY_NUMBER },
    (shot) => shot.hits > 0 && shot.mode === "auto-fire" && sprayable(shot).length > 0,
    (shot, table) => shot.others.push(chooseVictim(shot.intent, sprayable(shot), "auto-fire another", table)),
  ),
  blast: onShot(
    { cost: ({ passed }) => (passed ? QUALITY_COST : COST_ON_A_MISS) },
    (shot, { target }) =>
      shot.weapon.qualities.Blast > 0 && (target.visibility === "contact" || caughtInBlast(shot).length > 0),
    (shot) => {
      shot.blast = true;
    },
  ),
  guided: onShot(
    { cost: COST_ON_A_MISS, excludes: ["blast"] },
    ({ successes, weapon }) => successes === 0 && weapon.qualities.Guided > 0,
    ({ intent: { state, ship, place, target, weapon }, mode }) => {
      const round = state.round + Number(mode === "guided");
      state.missiles.push({ ship: ship.id, place, weapon, target: target.id, round });
    },
  ),
  concentrate: onShot({ cost: 1 }, canConcentrate, (shot) => {
    shot.bonus += shot.mounts;
    shot.isConcentrated = true;
  }),
  "critical hit": onShot(
    {
      cost: ({ shot, target }) => (shot?.weapon.critical ?? 0) + (shot?.ignoresMassive ? 0 : target.massive),
      most: ANY_NUMBER,
      needs: ({ shot }) => (shot && pierces(shot) ? undefined : "concentrate"),
      // It costs a minion group one craft with no roll, so paying twice for one hit would add nothing.
      perHit: ({ target }) => target.minions > 0 && target.visibility !== "contact",
    },
    (shot) => shot.weapon.critical > 0 && mayPierce(shot),
    (shot) => shot.criticals++,
  ),
  overwhelm: onShot(
    { cost: 1, most: ({ shot }) => (shot ? Math.ceil(craftInReach(shot) / craftPerAdvantage(shot)) : 0) },
    (shot) => shot.hits > 0 && shot.mode === "overwhelming barrage",
    (shot, table) => {
      const vehicles = Math.min(craftInReach(shot), craftPerAdvantage(shot));
      for (let count = 0; count < vehicles; count++)
        shot.others.push(chooseVictim(shot.intent, overwhelmable(shot), "overwhelm", table));
    },
  ),
  "critical on another": onShot(
    {
      cost: ({ shot }) =>
        shot ? shot.weapon.critical + (shot.ignoresMassive ? 0 : massiveAmongOthers(shot)) : 0,
      most: ANY_NUMBER,
      needs: ({ shot }) => (shot?.mode === "auto-fire" ? "auto-fire another" : "overwhelm"),
    },
    (shot) =>
      shot.weapon.critical > 0 &&
      (shot.others.length > 0 ? openToCritical(shot) : othersAtRisk(shot)).length > 0,
    (shot, table) =>
      shot.othersCriticals.push(
        chooseVictim(shot.intent, openToCritical(shot), "critical on another", table),
      ),
  ),
  "knock out": onShot(
    { cost: 3, excludes: [...MORE_DAMAGE, "destroy component"] },
    dealsDamage,
    (shot, table) => {
      const { intent, zone } = shot;
      shot.hits = 0;
      knockOut(intent.target, chooseComponent(intent, zone, table), intent.state.round + 1, table);
    },
  ),
  "destroy component": onShot({ cost: 2, rare: true, excludes: MORE_DAMAGE }, dealsDamage, (shot, table) => {
    const { intent, zone } = shot;
    const outage = chooseComponent(intent, zone, table);
    shot.hits = 0;
    addFault(intent.target, "Destroyed Component", intent.state.round, zone, outage);
    tellOutage(intent.target, outage, null, table);
  }),

  "jam another": onAction("jam", { cost: 1, most: (check) => unjammed(check).length }, (check, table) =>
    addEffect(
      chooseVictim(check, unjammed(check), "jam another", table),
      "jammed",
      untilUndone(),
      strengthOf(check.target, "jammed"),
    ),
  ),
  "pinpoint fire": onAction("fire discipline", { cost: 3 }, (check) =>
    addEffect(check.ship, "pinpoint fire", nextTurn(check, "turn start")),
  ),
  "read damage": onAction("scan", { cost: 2 }, ({ state, ship, target }, table) => {
    const { hullTrauma, systemStrain } = target;
    const camp = campOf(state, ship.side);
    for (const scan of target.scans)
      if (camp.includes(scan.side)) scan.damage = { round: state.round, hullTrauma, systemStrain };
    table.log({
      type: "damage read",
      private: true,
      ship: ship.id,
      target: target.id,
      hullTrauma,
      systemStrain,
    });
  }),
  overload: onAction("slice", { cost: 2, most: ANY_NUMBER }, ({ state, target }, table) =>
    strainSystems(state, target, 1, table),
  ),
  "lock weapon": onAction("slice", { cost: 1, rare: true, most: ANY_NUMBER }, lockWeapon),
  "hasten jump": {
    cost: jumpPace,
    after: "jump",
    most: roundsToSave,
    applies: ({ passed }) => passed,
    buy({ ship }, table) {
      const jump = effectOn(ship, "jumping");
      if (jump) table.log({ type: "countdown", ship: ship.id, round: --jump.ends.round });
    },
  },
  "spoof harder": onAction("spoof", { cost: 2, most: ANY_NUMBER }, (check) =>
    addEffect(check.ship, "spoofing", nextTurn(check, "turn start"), strengthOf(check.ship, "spoofing") + 1),
  ),

  ...TALENT_SPENDS,

  "boost next ally": {
    cost: 1,
    applies: (check) => hasAlly(check) && isInTouch(check.ship),
    buy: ({ state, ship }) => addFavor(state, ship, 1),
  },
  "free maneuver": {
    cost: 2,
    applies: hasManeuverLeft,
    buy({ state: { turn } }) {
      if (turn) turn.freeManeuver = true;
    },
  },
  "hinder target": { cost: 2, applies: hasTarget, buy: hostile((target) => addEdge(target, "hindered")) },
  "boost ally": { cost: 2, edge: "assisted" },
  "ignore terrain": {
    cost: 3,
    applies: ({ state }) => state.settings.terrain > 0,
    buy: (check) => addEffect(check.ship, "clear run", nextTurn(check, "turn end")),
  },
  "pilot maneuver": {
    cost: 3,
    applies: (check) => canBeFlown(check.state, check.ship),
    buy: ({ state, ship }) => grantManeuver(state, ship),
  },
  "spoil aim": {
    cost: 3,
    applies: (check) => hasTarget(check) && mayBeAiming(check),
    buy: hostile((target) => {
      endEffect(target, "aim");
      endEffect(target, "on target");
    }),
  },
  "harry target": {
    cost: 1,
    rare: true,
    applies: hasTarget,
    buy: hostile((target) => addEdge(target, "harried")),
  },
  "inspire ally": { cost: 1, rare: true, edge: "inspired" },
};

export const ADVANTAGES = priceList(SPENDS);
