// The library. Whatever is exported here is kept working in every later release.
export { type Advice, type AdviceOptions, advise } from "./advice/advise.js";
export { type Review, review } from "./advice/turning-points.js";
export { FileError, InputError, type Problem } from "./base/errors.js";
export type { RollRuling } from "./engine/amend.js";
export type { Battle, Extent, StartOptions } from "./engine/battle.js";
export type { Edit } from "./engine/edits/schema.js";
export { EditConflict } from "./engine/edits/timing.js";
export type { Answer, Value } from "./engine/question.js";
export type { Scenario } from "./engine/ruleset.js";
export type { Viewer } from "./engine/sight.js";
export type { Status } from "./engine/state.js";
export { forecast } from "./forecast/forecast.js";
export type { Forecast, ForecastOptions } from "./forecast/types.js";
export type { BattleListing, LibraryEntry, LibraryItem, NewBattle } from "./host/api.js";
export type { Channel } from "./host/channel.js";
export type { LocalScreen } from "./host/local-screen.js";
export { MemoryStore } from "./host/memory-store.js";
export type { Command } from "./host/protocol/commands.js";
export type { SeatPrompt } from "./host/protocol/scene.js";
export type { Screen } from "./host/protocol/screen.js";
export { Refusal } from "./host/refusal.js";
export type { GuestSeat } from "./host/seat.js";
export { Service } from "./host/service.js";
export { type ImportFile, type ImportResult, importFiles } from "./import/index.js";
export {
  type Example,
  exampleNamed,
  examples,
  odds,
  openBattle,
  type ReadOptions,
  readScenario,
  runBattle,
  startBattle,
} from "./rules/battles.js";
export { registerRuleset } from "./rules/index.js";
export type { Board, ShipView } from "./view/board.js";
export type { LogLine } from "./view/log.js";
export type { OfferView } from "./view/offer.js";
export type { Prompt, QuestionPrompt, RollPrompt } from "./view/prompt.js";
export type { Summary } from "./view/summary.js";
export { type BattleView, viewOf } from "./view/view.js";
