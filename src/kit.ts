// What a rule set of one's own is made from, as "broadside/kit". docs/new-rule-set.md is its guide.
export { z } from "zod";
export { InputError } from "./base/errors.js";
export { at, bestOf, times } from "./base/lists.js";
export { oddsOfTotal } from "./dice/distribution.js";
export { type Fraction, fractionValue } from "./dice/fraction.js";
export { die, type Mechanic, type Roll } from "./dice/roll.js";
export { type SumRoll, sum } from "./dice/sum.js";
export { ordersOf } from "./engine/mission/orders.js";
export type { Check } from "./engine/mission/state.js";
export { openTasks, taskInTheWay, workAt } from "./engine/mission/tasks.js";
export type { Presenter } from "./engine/presenter.js";
export {
  amount,
  forbidden,
  impossible,
  type PickField,
  pick,
  type Question,
  yesOrNo,
} from "./engine/question.js";
export { bandBetween, setBand } from "./engine/ranges.js";
export { declareRolls, type RollBuilder, Terms } from "./engine/rolls.js";
export type { Doctrine, Ruleset, TableFor } from "./engine/ruleset.js";
export {
  friendsOf,
  idsOf,
  isFoe,
  isFriend,
  openHostilities,
  opponentsOf,
  targetsOf,
} from "./engine/stances.js";
export { idSchema, isFighting, type ShipId, shipOf, shipSchema, stateSchema } from "./engine/state.js";
export { entry, flag, label, list, SHIP_KEYS, whole, word } from "./scenario/fields.js";
export { missionKeys } from "./scenario/mission.js";
export { holderKeys } from "./scenario/modifiers.js";
