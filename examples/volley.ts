// A whole rule set in one file, for docs/new-rule-set.md. Each round every ship picks a target in secret, then
// rolls 2d6 + guns: 8 or more hits. A hit costs a point of hull, unless the target spends a shield charge.
// A point of luck rolls a miss again.
import {
  amount,
  at,
  bestOf,
  type Check,
  type Doctrine,
  declareRolls,
  entry,
  type Fraction,
  forbidden,
  fractionValue,
  holderKeys,
  InputError,
  idSchema,
  idsOf,
  isFighting,
  isFoe,
  missionKeys,
  oddsOfTotal,
  openHostilities,
  ordersOf,
  type PickField,
  type Presenter,
  pick,
  type Question,
  type RollBuilder,
  type Ruleset,
  SHIP_KEYS,
  type ShipId,
  type SumRoll,
  setBand,
  shipOf,
  shipSchema,
  stateSchema,
  sum,
  type TableFor,
  targetsOf,
  times,
  whole,
  yesOrNo,
  z,
} from "../src/kit.js";

const TO_HIT = 8;
const HOLD_FIRE = -1;

const rolls = declareRolls(["shot"]);
const WORDS = { ranges: ["in reach"], skills: ["guns"], difficulty: whole(2, 12) };

const spec = entry({
  ...SHIP_KEYS,
  ...missionKeys(WORDS),
  ...holderKeys(rolls),
  guns: whole(0, 5).default(1),
  hull: whole(0, 9).default(3),
  shields: whole(0, 9).default(1),
  luck: whole(0, 9).default(0),
});

const volleyState = stateSchema.extend({
  ships: z.array(
    shipSchema.extend({ guns: z.int(), hull: z.int(), shields: z.int(), luck: z.int(), hits: z.int() }),
  ),
  /** Declared and not yet rolled. Empty between rounds. */
  shots: z.array(z.strictObject({ ship: idSchema, target: idSchema })),
});
type State = z.infer<typeof volleyState>;
type Ship = State["ships"][number];

interface Volley {
  state: State;
  spec: z.output<typeof spec>;
  settings: object;
  question:
    | Question<"target", PickField<ShipId>>
    | Question<"shield", PickField<boolean>>
    | Question<"luck", PickField<boolean>>;
  event:
    | { type: "shot"; ship: ShipId; target: ShipId; hit: boolean }
    | { type: "struck"; ship: ShipId; result: "shields it" | "is holed" | "is destroyed" };
}

const NO_GUNS = forbidden("the ship has no guns");

function declare(state: State, table: TableFor<Volley>): void {
  const ships = state.ships.filter(isFighting);
  const targets = table.chooseAll(
    ships.map((ship) => ({
      kind: "target" as const,
      ship: ship.id,
      input: pick("target", [...idsOf(targetsOf(state, ship)), HOLD_FIRE], (id) =>
        id !== HOLD_FIRE && ship.guns === 0 ? NO_GUNS : undefined,
      ),
    })),
  );
  state.shots = ships
    .map(({ id }, index) => ({ ship: id, target: at(targets, index) }))
    .filter(({ target }) => target !== HOLD_FIRE);
}

function aim(state: State, ship: Ship, target: Ship): RollBuilder {
  return rolls.begin(state, ["shot"], { ship, against: target }).add("Guns", ship.guns);
}

function shoot(state: State, table: TableFor<Volley>): void {
  const shot = at(state.shots.splice(0, 1), 0);
  const [ship, target] = [shipOf(state, shot.ship), shipOf(state, shot.target)];
  if (ship.removed || !isFighting(target)) return;

  openHostilities(state, ship, target, table);
  const roll = aim(state, ship, target).toRoll("shot", { count: 2 });
  let { total } = table.roll(sum, roll);
  if (
    total < TO_HIT &&
    ship.luck > 0 &&
    table.offer({ kind: "luck", ship: ship.id, input: pick("luck", [false, true]) })
  ) {
    ship.luck--;
    total = table.roll(sum, { ...roll, purpose: "lucky shot", spends: undefined }).total;
  }
  table.log({ type: "shot", ship: ship.id, target: target.id, hit: total >= TO_HIT });
  if (total < TO_HIT) return;

  if (
    target.shields > 0 &&
    table.choose({ kind: "shield", ship: target.id, input: yesOrNo("spend a charge") })
  ) {
    target.shields--;
    table.log({ type: "struck", ship: target.id, result: "shields it" });
    return;
  }
  ship.hits++;
  target.hull = Math.max(0, target.hull - 1);
  if (target.hull === 0) target.status = "destroyed";
  table.log({ type: "struck", ship: target.id, result: target.hull === 0 ? "is destroyed" : "is holed" });
}

function checkRoll(state: State, check: Check): SumRoll {
  const ship = shipOf(state, check.ship);
  return rolls.begin(state, [], { ship }).add("Guns", ship.guns).toRoll("check", { count: 2 });
}

function isCrippled({ guns }: Ship, system: string): boolean {
  return system !== "weapons" || guns === 0;
}

function oddsToHit(guns: number): Fraction {
  return oddsOfTotal(2, 6, (total) => total + guns >= TO_HIT);
}

const doctrine: Doctrine<Volley> = {
  target(question, state) {
    const ship = shipOf(state, question.ship);
    const { attack, whyAttack, holdFire } = ordersOf(state, ship, isCrippled);
    const foes = targetsOf(state, ship).filter((other) => isFoe(state, ship, other));
    const weakest = bestOf(attack.length > 0 ? attack : foes, ({ hull }) => -hull);
    if (!weakest || holdFire) return { answer: HOLD_FIRE, reason: "it has nobody to attack" };
    return { answer: weakest.id, reason: whyAttack || "the weakest enemy" };
  },
  luck: () => ({ answer: true, reason: "a miss is no use" }),
  shield: () => ({ answer: true, reason: "a charge is no use to a wreck" }),
};

const presenter: Presenter<Volley> = {
  narration: {
    shot: ({ ship, target, hit }, sight) =>
      `${sight.name(ship)} ${hit ? "hits" : "misses"} ${sight.name(target)}.`,
    struck: ({ ship, result }, sight) => `${sight.name(ship)} ${result}.`,
  },
  deeds: {
    shot: ({ ship, target, hit }) => ({ action: "attack", actor: ship, target, succeeded: hit }),
    struck: ({ ship, result }) => (result === "is destroyed" ? { action: "out", target: ship } : undefined),
  },
  prompts: {
    target: ({ ship }, state, sight) => ({
      title: "PickField a target.",
      option: (id) =>
        id === HOLD_FIRE
          ? { label: "Hold fire" }
          : {
              label: sight.name(Number(id)),
              chance: fractionValue(
                oddsToHit(aim(state, shipOf(state, ship), shipOf(state, Number(id))).total),
              ),
              chanceOf: "to hit",
            },
    }),
    luck: () => ({ title: "A miss.", option: () => ({ label: "Roll again", cost: "1 luck" }) }),
    shield: () => ({
      title: "You are hit. Spend a shield charge?",
      option: (spends) => ({ label: spends ? "Shield it" : "Take it" }),
    }),
  },
  card: ({ id, guns, hull, shields }, _, sight) => ({
    summary: sight.knows(id) ? `Guns ${guns} · Hull ${hull} · Shields ${shields}` : "A ship",
    bulk: 0.5,
    tracks: [],
    effects: [],
    weapons: [],
    crew: [],
  }),
  links: ({ shots }) =>
    shots.map(({ ship, target }) => ({
      kind: "shot",
      from: ship,
      to: target,
      label: "firing",
      threat: true,
    })),
  conditions: () => [],
  stages: ({ shots }) => [{ label: shots.length > 0 ? "Fire" : "Declare", status: "now" }],
  duties: () => ["PickField a target", "Spend shield charges"],
};

export const volley: Ruleset<Volley> = {
  id: "volley",
  name: "Volley",
  format: {
    ship: spec,
    settings: entry({}),
    ...WORDS,
    difficulties: [{ label: "Fair", value: 8 }],
    conditions: [],
    defaultRange: "in reach",
    friendlyRange: "in reach",
    ships: [{ name: "Cutter" }],
    scenarios: {},
    competences: times(4, (guns) => ({ label: `guns ${guns}`, keys: { guns } })),
    inspect: ({ guns }) => ({
      stats: [{ label: "Guns", value: String(guns) }],
      warnings: guns === 0 ? ["It cannot fire."] : [],
    }),
    carryOver: ({ name, guns, hull, shields, luck }) => ({ name, guns, hull, shields, luck }),
  },
  stateSchema: volleyState,
  migrations: [],
  setUp: (basics, settings) => ({ ...basics, settings, ships: [], shots: [] }),
  addShip(state, basics, { guns, hull, shields, luck }) {
    state.ships.push({ ...basics, crew: [], guns, hull, shields, luck, hits: 0 });
  },
  step(state, table) {
    if (state.shots.length === 0) declare(state, table);
    else shoot(state, table);
    return state.shots.length === 0;
  },
  perilUntil: () => 0,
  isCrippled,
  checks: {
    rollFor: (state, check) => ({ mechanic: sum, roll: checkRoll(state, check) }),
    make: (state, check, table) => ({
      passed: table.roll(sum, checkRoll(state, check)).total >= Number(check.difficulty),
    }),
  },
  turn: ({ shots }) => ({ id: String(shots.length), whose: { phase: "volley" } }),
  rolls,
  objections: {},
  mechanics: [sum],
  plans: {
    target: (question, state, sight, aimAt) =>
      targetsOf(state, shipOf(state, question.ship))
        .filter(({ id }) => question.input.options.includes(id) && (aimAt ?? id) === id)
        .map(({ id }) => ({
          label: `Fire at ${sight.name(id)}, and shield any hit`,
          target: id,
          answer: id,
          followUps: [{ kind: "shield", answer: true, repeats: true }],
          lasts: "round",
        })),
  },
  doctrines: { standard: doctrine, aggressive: doctrine, cautious: doctrine, sentry: doctrine },
  disguise: (ship) => ({ ...ship, guns: 1, hull: 3, shields: 1, luck: 0, hits: 0 }),
  conceal: (state, sight) => ({ ...state, shots: state.shots.filter(({ ship }) => sight.detects(ship)) }),
  setRange: (_, ship, other, band) => setBand(ship, other, band),
  editable: () =>
    ["guns", "hull", "shields"].map((key) => ({
      group: "Ship",
      path: [key],
      field: amount(key, 0, key === "guns" ? 5 : 9),
    })),
  afterEdit() {},
  presenter,
  report: ({ hull, hits }) => ({ condition: hull / 9, crew: [], weapons: [{ name: "guns", damage: hits }] }),
  harmUnit: "wounds",
  odds(typed) {
    if (!/^\+?\d$/.test(typed)) throw new InputError('Write the ship\'s guns, like "+2".');
    return { success: oddsToHit(Number(typed)) };
  },
};
