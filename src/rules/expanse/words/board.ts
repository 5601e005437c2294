// What lies between ships, the phases of a round, and each person's job.
import { at } from "../../../base/lists.js";
import { capitalized } from "../../../base/words.js";
import { openTasks } from "../../../engine/mission/tasks.js";
import type { Link, Stage } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { officerFor } from "../crew.js";
import { phaseOf } from "../round/index.js";
import { type Attack, type Ship, STAGES, type State } from "../state.js";
import { isTorpedo, LONG, ROLES, type Role, WEAPONS, type WeaponType } from "../tables.js";
import { canLand } from "../targets.js";
import { damageText } from "./phrases.js";

export function links(state: State, sight: Sight): Link[] {
  const shots = [...state.attacks, ...state.hits].filter(
    (attack) => attack.attacker !== attack.target && canLand(state, attack),
  );
  return [
    ...shots.map((attack) => attackLink(attack, state, sight)),
    ...state.grapples.map(({ ship, target }) => ({
      kind: "grapple",
      from: ship,
      to: target,
      label: "grappled",
      threat: false,
    })),
  ];
}

function attackLink(attack: Attack, state: State, sight: Sight): Link {
  const { attacker: from, target: to, type, launchedAt, arrives } = attack;
  const name = WEAPONS[type as WeaponType]?.name ?? type;
  if (!isTorpedo(type)) {
    return {
      kind: "attack",
      from,
      to,
      label: sight.knows(from) ? `${name} ${damageText(attack)}` : name,
      threat: true,
    };
  }
  return {
    kind: "torpedo",
    from,
    to,
    label: `${name} · arrives round ${arrives}`,
    note: launchedAt === LONG ? "cannot be evaded" : undefined,
    threat: true,
    progress: 1 - (arrives - state.round + 0.5) / (launchedAt + 1),
  };
}

const PHASES = STAGES.filter((stage) => phaseOf(stage) === stage);

export function stages(state: State): Stage[] {
  const shown = PHASES.filter((stage) => stage !== "command" || state.settings.command);
  const now = shown.findIndex((stage) => STAGES.indexOf(stage) >= STAGES.indexOf(state.stage));
  return shown.map((stage, index) => ({
    label: capitalized(stage),
    status: index < now ? "done" : index === now ? "now" : "to come",
  }));
}

const DUTIES = {
  captain: ["Choose the ship's losses when it is hit", "Roll over before the damage, if all is lost"],
  pilot: ["Close, hold or open the range, with a high-g burn if need be", "Evade incoming fire"],
  sensors: ["Win electronic warfare, and split its bonus between attack and defense"],
  gunner: [
    "Pick each weapon's target, or aim for one system",
    "Keep the PDCs or the lasers back to shoot down torpedoes",
  ],
  engineer: ["Repair losses to Maneuverability, Sensors and Weapons", "Vent a failing plasma cannon"],
};

/** Someone with no job of their own may answer for any that has no officer. */
export function duties(ship: Ship, crew: number | undefined): string[] {
  const role = crew === undefined ? "crew" : at(ship.crew, crew).role;
  const isTheirs = (job: Role): boolean => job === role || officerFor(ship, job) === crew;
  const isOpen = (job: Role): boolean => role === "crew" && officerFor(ship, job) === undefined;
  const jobs = ROLES.filter((job) => crew === undefined || isTheirs(job) || isOpen(job)).flatMap(
    (job) => DUTIES[job],
  );
  return [...jobs, ...openTasks(ship).map((task) => `Work at a task: ${at(ship.tasks, task).name}`)];
}
