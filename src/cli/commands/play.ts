import type { Command } from "commander";
import { InputError } from "../../base/errors.js";
import { at } from "../../base/lists.js";
import { findWord, listed, quoted } from "../../base/words.js";
import { Battle } from "../../engine/battle.js";
import type { Scenario } from "../../engine/ruleset.js";
import { idsOf } from "../../engine/stances.js";
import type { Arrival, Ship } from "../../engine/state.js";
import { loadPlayable } from "../loading.js";
import { seedOption } from "../options.js";
import { Session } from "../play/session.js";
import { replaceOption, SaveFile } from "../saving.js";

interface PlayOptions {
  as?: string;
  ownDice?: boolean;
  playOn?: boolean;
  seed?: number;
  save?: string;
  replace?: boolean;
}

export function playCommand(program: Command): void {
  program
    .command("play")
    .description("fight a battle yourself, prompt by prompt")
    .argument("<scenario|save>", "a YAML or JSON file, a bundled example or a saved battle")
    .option("--as <SIDE>", 'the side to fly, or "all" (default: the players\' side)')
    .option("--own-dice", "type in real dice for your side's rolls")
    .option("--play-on", "go on with a saved battle that is over")
    .addOption(seedOption())
    .option("--save <FILE>", "where to save after every answer (default: a new file, or the save itself)")
    .addOption(replaceOption())
    .action(play);
}

async function play(file: string, options: PlayOptions): Promise<void> {
  const document = loadPlayable(file);
  const { ownDice, seed, replace } = options;
  const saveFile =
    document.kind === "save"
      ? SaveFile.at(options.save ?? file, { source: document.source, replace })
      : options.save === undefined
        ? SaveFile.namedAfter(document.scenario.title)
        : SaveFile.at(options.save, { replace });

  let battle: Battle;
  if (document.kind === "save") {
    battle = document.battle;
    if (seed !== undefined && seed !== battle.seed) {
      throw new InputError(`${file} goes on with its own seed, ${battle.seed}. Leave out --seed.`);
    }
    // The players' ships are taken over first, or the autopilot would fight the rest alone.
    if (!battle.state.outcome || options.playOn) takeOver(battle, options);
    if (battle.state.outcome && options.playOn) battle.playOn();
  } else {
    const people = sidesFlown(document.scenario, options.as);
    battle = Battle.start(document.rules, document.scenario, { seed, people, ownDice });
  }
  await playUntilUnsaved(battle, saveFile);
}

/** A failed save. It is no InputError, because a session would take that for a typing mistake and play on. */
class Unsaved extends Error {}

async function playUntilUnsaved(battle: Battle, saveFile: SaveFile): Promise<void> {
  const keep = (): void => {
    try {
      saveFile.write(battle);
    } catch (error) {
      throw error instanceof InputError ? new Unsaved(error.message) : error;
    }
  };
  try {
    await new Session(battle, saveFile.path, keep).run();
  } catch (error) {
    process.stdin.destroy();
    if (!(error instanceof Unsaved)) throw error;
    throw new InputError(
      `${error.message}\nPlay has stopped, without changing ${saveFile.path} for the last move.`,
    );
  }
}

function sidesFlown({ sides }: Scenario, typed: string | undefined): string[] {
  const names = sides.map(({ name }) => name);
  if (typed === undefined) {
    const players = sides.filter((side) => side.players).map(({ name }) => name);
    return players.length > 0 ? players : names.slice(0, 1);
  }
  const side = findWord(typed, names);
  if (side !== undefined) return [side];
  if (findWord(typed, ["all"])) return names;
  throw new InputError(
    `There is no side called ${quoted(typed)}: use ${listed([...names, "all"].map(quoted), "or")}.`,
  );
}

/** A saved battle remembers who flies what, so it changes hands only as far as the flags ask. */
function takeOver(battle: Battle, { as, ownDice }: PlayOptions): void {
  const { ships, arrivals, sides } = battle.state;
  const all = [...ships, ...arrivals];
  const people =
    as !== undefined || all.every(({ autopilot }) => autopilot) ? sidesFlown(battle.scenario, as) : undefined;
  const isFlown = (ship: Ship | Arrival): boolean =>
    people ? people.includes(at(sides, ship.side).name) : !ship.autopilot;

  handOver(battle, (ship) => isFlown(ship) && (ship.autopilot || (ownDice === true && !ship.ownDice)), {
    autopilot: false,
    ownDice,
  });
  handOver(battle, (ship) => !isFlown(ship) && (!ship.autopilot || ship.ownDice), {
    autopilot: true,
    ownDice: false,
  });
}

function handOver(
  battle: Battle,
  fits: (ship: Ship | Arrival) => boolean,
  control: { autopilot: boolean; ownDice?: boolean },
): void {
  const ships = idsOf(battle.state.ships.filter(fits));
  const arrivals = battle.state.arrivals.filter(fits).map(({ name }) => name);
  if (ships.length + arrivals.length > 0)
    battle.edit({ type: "control", ships, arrivals, ...control }, "redo the step");
}
