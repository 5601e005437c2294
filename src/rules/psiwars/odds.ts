import { InputError } from "../../base/errors.js";
import { plainSigns, quoted } from "../../base/words.js";
import { oddsOfContest } from "../../dice/contest.js";
import { oddsOfTotal } from "../../dice/distribution.js";
import { oddsOfVerdict } from "../../dice/gurps.js";
import type { Odds } from "../../engine/ruleset.js";
import { DECISIVE_MARGIN } from "./tables.js";

const ROLL = /^([+-]?\d{1,3})(?:\s*(?:vs?\.?|versus|against)\s*([+-]?\d{1,3}))?$/i;

/** "14" is a success roll, and "14 vs 12" a Quick Contest. */
export function oddsOfRoll(typed: string): Odds {
  const [, first, second] = ROLL.exec(plainSigns(typed).trim()) ?? [];
  if (first === undefined) {
    throw new InputError(
      `${quoted(typed)} is not a Psi-Wars roll. Type an effective skill, such as "14", or a contest, such as "14 vs 12".`,
    );
  }
  const skill = Number(first);
  if (second === undefined) {
    return {
      success: oddsOfVerdict(skill, ({ passed }) => passed),
      criticalSuccess: oddsOfVerdict(skill, ({ passed, critical }) => passed && critical),
      criticalFailure: oddsOfVerdict(skill, ({ passed, critical }) => !passed && critical),
    };
  }
  const edge = skill - Number(second);
  return {
    success: oddsOfContest(edge),
    successByTen: oddsOfContest(edge, DECISIVE_MARGIN),
    tie: oddsOfTotal(6, 6, (total) => total - 21 + edge === 0),
  };
}
