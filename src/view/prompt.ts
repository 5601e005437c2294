import { at } from "../base/lists.js";
import { capitalized } from "../base/words.js";
import { barsAgainst } from "../engine/autopilot.js";
import { isForm, valuesOf } from "../engine/forms.js";
import type { Use } from "../engine/modifiers/standing.js";
import { mechanicNamed } from "../engine/own-dice.js";
import { type Authority, type Plan, plansFor } from "../engine/plans.js";
import type { OptionText } from "../engine/presenter.js";
import { type Answer, type Bar, candidatesOf, type Field, type Value } from "../engine/question.js";
import type { Request } from "../engine/recording-table.js";
import type { Ruleset } from "../engine/ruleset.js";
import { stateSeenBy } from "../engine/seen.js";
import { Sight, type Viewer } from "../engine/sight.js";
import { type ShipId, type State, shipOf } from "../engine/state.js";
import { wordingOf } from "../engine/wording.js";
import { type SwitchView, switched, switchesFor } from "./modifiers.js";
import { type RollView, rollView } from "./roll.js";

export interface OptionView extends OptionText {
  value: Value;
  bar?: Bar;
}

export interface PlanView extends OptionText {
  /** Whose plan it is, where the question is put to a whole side. */
  who?: string;
  /** What goes with it that is much the same in every plan. */
  aside?: string;
  actor?: { ship: ShipId; crew?: number };
}

export interface FieldView {
  heading: string;
  /** An amount lists each of its values as an option, so that each has its odds. */
  type: Field["type"];
  options: OptionView[];
  /** Seldom changed, so a screen may fold it away. A field with one option need not be shown at all. */
  minor: boolean;
  /** It counts for nothing while the other fields are as they are, so a screen leaves it out. */
  idle: boolean;
}

interface Asked {
  key: string;
  ship: ShipId;
  /** "Mara, pilot of Kestrel" */
  who: string;
  title: string;
  /** What can be spent on the roll to come. Each is set by a "switch" edit. */
  switches: SwitchView[];
}

export interface QuestionPrompt extends Asked {
  type: "question";
  kind: string;
  detail?: string;
  /** A form's answer is a list with one value for each field. Otherwise it is the one field's value. */
  isForm: boolean;
  /** The form has a running tally, and as it is filled in it cannot be confirmed. The detail says why. */
  isRefused?: boolean;
  /** A few whole plans, best first, for `playPlan`. The fields give full control. */
  plans: PlanView[];
  fields: FieldView[];
  suggestion: { values: readonly Value[]; reason: string };
}

export interface RollPrompt extends Asked {
  type: "roll";
  roll: RollView;
  /** What may be typed in place of each face, such as "the total". */
  shorthand?: string;
}

export type Prompt = QuestionPrompt | RollPrompt;

export function plansOf(
  rules: Ruleset,
  state: State,
  request: Request,
  aimAt?: ShipId,
  authority?: Authority,
): Plan[] {
  return request.type === "roll" ? [] : plansFor(rules, state, request.question, aimAt, authority);
}

/** A request in words, led by `plans`. The odds in a form suppose that its other fields are as in `draft`, or as suggested. */
export function promptFor(
  rules: Ruleset,
  state: State,
  request: Request,
  viewer: Viewer,
  draft?: Answer,
  plans: readonly Plan[] = plansOf(rules, state, request),
): Prompt {
  const sight = new Sight(state, viewer);
  const asked = { key: request.key, ship: sight.idOf(request.ship), who: whoAnswers(state, request, sight) };

  if (request.type === "roll") {
    const mechanic = mechanicNamed(rules, request.mechanic);
    const roll = rollView({ key: request.key, mechanic, roll: request.roll, faces: request.shown }, sight);
    const chanceWith = ({ modifier: { name, value, unit } }: Use, on: boolean): number | undefined => {
      const others = request.roll.modifiers.filter(({ source }) => source !== name);
      const modifiers = on ? [...others, { source: name, value, unit }] : others;
      return roll.partlyUnknown ? undefined : mechanic.chance({ ...request.roll, modifiers });
    };
    return {
      ...asked,
      switches: switchesFor(rules, state, request, sight, chanceWith),
      type: "roll",
      title: capitalized(roll.label),
      roll,
      shorthand: mechanic.shorthand(request.roll),
    };
  }

  const { question, suggestion } = request;
  const seen = stateSeenBy(rules, state, viewer);
  const picked = draft ?? suggestion.answer;
  const text = wordingOf(rules, seen, question, sight, picked);
  const chanceWith = ({ address }: Use, on: boolean): number | undefined => {
    const { fields } = wordingOf(rules, switched(seen, address, on), question, sight, picked);
    const chances = fields.map(({ idle, option }, index) =>
      idle ? undefined : option(at(valuesOf(picked), index)).chance,
    );
    return chances.find((chance) => typeof chance === "number");
  };
  const fields = text.fields.map(({ field, heading, minor, idle, option }) => ({
    heading: heading ?? capitalized(field.name),
    type: field.type,
    minor,
    idle,
    options: candidatesOf(field).map((candidate) => ({
      ...candidate,
      ...onBoard(option(candidate.value), sight),
    })),
  }));
  return {
    ...asked,
    switches: switchesFor(rules, state, request, sight, chanceWith),
    type: "question",
    kind: question.kind,
    title: text.title,
    detail: text.detail,
    isRefused: (text.hasTally && barsAgainst(rules, seen, question, picked).length > 0) || undefined,
    plans: plans.map(({ label, cost, detail, chance, chanceOf, target, actor, aside }) => ({
      ...onBoard({ label, cost, detail, chance, chanceOf, target }, sight),
      aside,
      who: actor && actorName(actor, plans, sight),
      actor: actor && { ship: sight.idOf(actor.ship), crew: actor.crew },
    })),
    isForm: isForm(question.input),
    fields,
    suggestion: { values: valuesOf(suggestion.answer), reason: suggestion.reason },
  };
}

type Actor = NonNullable<Plan["actor"]>;

/** Screens gather plans by this name, so namesakes on different ships must be told apart. */
function actorName(actor: Actor, plans: readonly Plan[], sight: Sight): string {
  const nameOf = ({ name, ship, crew }: Actor): string => name ?? sight.crewName(ship, crew);
  const isShared = plans.some(
    ({ actor: other }) => other && other.ship !== actor.ship && nameOf(other) === nameOf(actor),
  );
  return isShared ? `${nameOf(actor)} of ${sight.name(actor.ship)}` : nameOf(actor);
}

function onBoard(text: OptionText, sight: Sight): OptionText {
  return text.target === undefined ? text : { ...text, target: sight.idOf(text.target) };
}

export function whoAnswers(state: State, request: Request, sight: Sight): string {
  const ship = shipOf(state, request.ship);
  if (request.type === "question" && request.question.forSide) return sight.sideName(ship.side);
  const { crew } = request.type === "question" ? request.question : request.roll;
  const member = crew === undefined || !sight.knows(ship.id) ? undefined : ship.crew[crew];
  return member ? `${member.name}, ${member.role} of ${sight.name(ship.id)}` : sight.name(ship.id);
}
