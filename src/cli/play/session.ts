import { createInterface } from "node:readline";
import { InputError } from "../../base/errors.js";
import { at } from "../../base/lists.js";
import { findWord, quoted } from "../../base/words.js";
import type { Battle } from "../../engine/battle.js";
import { answerFrom } from "../../engine/forms.js";
import { plansFor } from "../../engine/plans.js";
import type { Value } from "../../engine/question.js";
import type { Request } from "../../engine/recording-table.js";
import { Sight, type Viewer } from "../../engine/sight.js";
import { type Board, boardFor } from "../../view/board.js";
import { type LogLine, logLines } from "../../view/log.js";
import { type Prompt, plansOf, promptFor, type QuestionPrompt } from "../../view/prompt.js";
import { summaryOf } from "../../view/summary.js";
import { briefingText, missionText } from "../mission.js";
import { fleetText, logText, verdictText } from "../narrate.js";
import { paint, print, warn } from "../terminal.js";
import { readCheck } from "./checks.js";
import { hasOneChoice, PLAN_LETTERS, readChoices } from "./choices.js";
import { Keyboard } from "./keyboard.js";
import { helpLines, promptText, statusText } from "./screens.js";
import { offeredSpends, type Spend, spendNumbered, spendsText, switchedSpends } from "./spending.js";

/** These mean the same at any prompt, so they may be typed ahead. */
const ANY_TIME = ["q", "quit", "?", "help", "status", "more", "u", "undo", "redo", "note"];

const AT_THE_END = 'Enter leaves, u takes back the last move, and "play on" goes on.';

/** One sitting at the terminal. It reads whole lines, so a script can play as well as a person. */
export class Session {
  /** The open form as it has been changed so far, and whether to show its minor fields. */
  #draft: readonly Value[] | undefined;
  #showsAll = false;
  /** The ship that the plans on show are about. */
  #aimAt: number | undefined;
  #told: LogLine[] = [];
  /** A script has none: its answers all come ahead of their prompts. */
  #keyboard: Keyboard | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly path: string,
    private readonly keep: (battle: Battle) => void,
  ) {}

  async run(): Promise<void> {
    const { battle } = this;
    print([
      `${paint(battle.scenario.title, "bold")} ${paint(`(${battle.rules.name}, seed ${battle.seed}). Type ? for help.`, "dim")}`,
      ...briefingText(battle.scenario.briefing),
      ...(battle.state.outcome ? [] : missionText(this.#board)),
    ]);
    this.#moved();

    const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: "> " });
    const lines = terminal[Symbol.asyncIterator]();
    if (process.stdin.isTTY) this.#keyboard = new Keyboard(process.stdin, terminal);
    let isOpen = true;
    terminal.on("close", () => {
      isOpen = false;
    });
    // At a keyboard the last move can still be undone; a script has nothing more to say.
    while (!battle.state.outcome || process.stdin.isTTY) {
      if (isOpen) terminal.prompt();
      const { value, done } = await lines.next();
      if (done) break;
      const line = value.trim();
      if ((await this.#keyboard?.isEarly(line)) && !ANY_TIME.includes(firstWord(line))) {
        print([paint("Ignored: that was typed before the prompt could be read.", "yellow")]);
      } else if (!this.#obey(line)) break;
    }
    terminal.close();
    print([
      "",
      paint(
        `Saved as ${this.path}. ${battle.state.outcome ? '"broadside replay" tells it again.' : '"broadside play" goes on from it.'}`,
        "dim",
      ),
    ]);
  }

  /** Returns false to leave. */
  #obey(line: string): boolean {
    const word = firstWord(line);
    if (word === "q" || word === "quit" || (line === "" && this.battle.state.outcome)) return false;
    try {
      if (!this.#command(word, line.slice(word.length))) this.#answer(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      print([paint(error.message, "yellow")]);
      this.#keyboard?.shown();
    }
    return true;
  }

  #command(word: string, rest: string): boolean {
    const { battle } = this;
    switch (word) {
      case "?":
      case "help":
        print(helpLines());
        return true;
      case "status":
        print([...statusText(this.#board), ...missionText(this.#board)]);
        return true;
      case "more":
        this.#showsAll = true;
        this.#ask();
        return true;
      case "u":
      case "undo":
      case "redo": {
        const [label, isRedo] = word === "redo" ? [battle.redoLabel, true] : [battle.undoLabel, false];
        if (isRedo) battle.redo();
        else battle.undo();
        print([paint(`${isRedo ? "Redone" : "Undone"}: ${this.#discreet(label)}`, "yellow")]);
        break;
      }
      case "auto":
        battle.autoplay(rest.trim().toLowerCase() === "all" ? "battle" : "turn");
        break;
      case "note":
        battle.edit({ type: "note", text: rest });
        break;
      case "spend":
        spendNumbered(rest, this.#spends(this.#prompt)).make();
        break;
      case "cue":
        if (rest.trim() === "")
          throw new InputError('Type "cue NAME", for a ship or a side that has yet to arrive.');
        battle.edit({ type: "cue", names: [rest.trim()] }, "after the step");
        if (battle.waitingEdits.length > 0) print([paint("It comes once this step is over.", "yellow")]);
        break;
      case "check":
        battle.edit({
          type: "check",
          ...readCheck(rest, battle.state, this.#sight),
        });
        break;
      default:
        return false;
    }
    this.#moved();
    return true;
  }

  #answer(line: string): void {
    const { battle } = this;
    const [request] = battle.requests;
    if (!request) {
      if (battle.state.outcome && !findWord(line, ["play on"]))
        throw new InputError(`The battle is over. ${AT_THE_END}`);
      battle.playOn();
    } else if (line === "" && !this.#draft) {
      battle.delegate(request.key);
    } else if (request.type === "roll") {
      battle.enterDice(request.key, line);
    } else {
      const prompt = this.#promptFor(request, this.#draft);
      if (prompt.type !== "question") return;
      if (this.#followPlans(line, request, prompt)) return;
      const { values, waive, confirmed } = readChoices(line, prompt, this.#draft ?? prompt.suggestion.values);
      const changed = this.#promptFor(request, values);
      if (!confirmed && changed.type === "question" && !hasOneChoice(changed)) {
        this.#draft = values;
        this.#ask();
        return;
      }
      battle.answer(request.key, answerFrom(request.question.input, values), { waive });
    }
    this.#moved();
  }

  /** Plays a plan by its letter, or shows those "at" a ship. An option of the same name comes first. */
  #followPlans(line: string, request: Request, { plans, fields }: QuestionPrompt): boolean {
    const labels = fields.flatMap(({ options }) => options.map(({ label }) => label));
    if (plans.length === 0 || findWord(line, labels)) return false;
    const place = PLAN_LETTERS.indexOf(line.toLowerCase());
    if (place >= 0) {
      this.battle.playPlan(request.key, place, { aimAt: this.#aimAt });
      this.#moved();
      return true;
    }
    if (firstWord(line) !== "at" || request.type !== "question") return false;

    const { rules, state } = this.battle;
    const name = line.slice("at".length).trim();
    const sight = this.#sight;
    const ship = state.ships.find(
      ({ id, removed }) => !removed && sight.detects(id) && findWord(name, [sight.name(id)]),
    );
    if (!ship || plansFor(rules, state, request.question, ship.id).length === 0)
      throw new InputError(`No plan is about ${quoted(name)}.`);
    this.#aimAt = ship.id;
    this.#draft = undefined;
    this.#showsAll = false;
    this.#ask();
    return true;
  }

  /** A move's label is worded for the game master, so it may name a ship that the player knows only as a contact. */
  #discreet(label: string = ""): string {
    const { ships, arrivals } = this.battle.state;
    const sight = this.#sight;
    const secret = [
      ...ships.filter(({ id }) => !sight.recognizes(id)),
      ...arrivals.filter((arrival) => !sight.expects(arrival)),
    ];
    return secret.some(({ name }) => label.includes(name)) ? "the last move" : label;
  }

  #moved(): void {
    this.#draft = undefined;
    this.#showsAll = false;
    this.#aimAt = undefined;
    this.keep(this.battle);
    this.battle.notices.forEach(warn);
    this.#tellNews();
    this.#ask();
    this.#keyboard?.shown();
  }

  #tellNews(): void {
    const lines = logLines(this.battle.rules, this.battle.log, this.#sight);
    const isNew = (line: LogLine, index: number): boolean =>
      JSON.stringify(line) !== JSON.stringify(this.#told[index]);
    const first = lines.findIndex(isNew);
    if (first >= 0) print(logText(lines.slice(first), { afterRound: lines[first - 1]?.round }));
    this.#told = lines;
  }

  #ask(): void {
    const { rules, seed, state, log } = this.battle;
    const prompt = this.#prompt;
    const spends = spendsText(this.#spends(prompt));
    if (prompt) {
      print([...promptText(prompt, this.#draft, this.#showsAll), ...spends]);
      return;
    }
    const next = state.outcome ? AT_THE_END : "Enter plays on.";
    print([
      "",
      paint(verdictText(summaryOf(rules, seed, state, log)), "bold"),
      ...fleetText(this.#board),
      ...missionText(this.#board),
      ...spends,
      paint(next, "dim"),
    ]);
  }

  #spends(prompt: Prompt | undefined): Spend[] {
    const { battle } = this;
    const sight = this.#sight;
    const [request] = battle.requests;
    const switches = request && prompt ? switchedSpends(battle, sight, request.ship, prompt.switches) : [];
    return [...offeredSpends(battle, sight), ...switches];
  }

  get #prompt(): Prompt | undefined {
    const [request] = this.battle.requests;
    return request && this.#promptFor(request, this.#draft);
  }

  #promptFor(request: Request, values: readonly Value[] | undefined): Prompt {
    const draft =
      request.type === "question" && values ? answerFrom(request.question.input, values) : undefined;
    const { rules, state } = this.battle;
    const plans = plansOf(rules, state, request, this.#aimAt, this.battle);
    return promptFor(rules, state, request, this.#viewer, draft, plans);
  }

  get #board(): Board {
    return boardFor(this.battle.rules, this.battle.state, this.#viewer);
  }

  get #sight(): Sight {
    return new Sight(this.battle.state, this.#viewer);
  }

  /** Someone who flies one side sees what it sees. Someone who flies several is running the table. */
  get #viewer(): Viewer {
    const { ships, arrivals } = this.battle.state;
    const sides = [
      ...new Set([...ships, ...arrivals].filter(({ autopilot }) => !autopilot).map(({ side }) => side)),
    ];
    return sides.length === 1 ? at(sides, 0) : "game master";
  }
}

function firstWord(line: string): string {
  return line.toLowerCase().split(/\s/)[0] ?? "";
}
