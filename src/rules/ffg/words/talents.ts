// Talents and attachments on a card, and what is said of those that do nothing.

import { capitalized, plural, quoted } from "../../../base/words.js";
import type { PromptText, TalentView } from "../../../engine/presenter.js";
import type { TalentQuestion } from "../questions.js";
import type { Ship } from "../state.js";
import { usesLeft, whyIdle } from "../talents/held.js";
import { labelOf } from "../talents/names.js";
import { ATTACHMENTS, TALENTS, type TalentName } from "../talents/table.js";

/** One person's or, with no `holder`, the unnamed crew's and the ship's own. */
export function talentViews(ship: Ship, holder?: number): TalentView[] | undefined {
  const talents = (ship.talents ?? []).filter((talent) => talent.holder === holder);
  const attachments = holder === undefined ? (ship.attachments ?? []) : [];
  const views = [
    ...talents.map((talent) => {
      const help = TALENTS.get(talent.name)?.help;
      const idle = whyIdle(ship, talent);
      const uses = usesLeft(ship, holder, talent.name);
      const note = uses ? `${plural(uses.left, "use")} left` : help && idle && capitalized(idle);
      return { label: labelOf(talent), help, applied: !idle, note };
    }),
    ...attachments.map((attachment) => {
      const help = ATTACHMENTS.get(attachment.name)?.help;
      return { label: labelOf(attachment), help, applied: help !== undefined };
    }),
  ];
  return views.length > 0 ? views : undefined;
}

export function talentWarnings(ship: Ship): string[] {
  const { talents = [], attachments = [] } = ship;
  return [
    ...talents.flatMap((talent) => {
      const idle = whyIdle(ship, talent);
      return idle ? `The talent ${quoted(labelOf(talent))} is not applied: ${idle}.` : [];
    }),
    ...attachments.flatMap(({ name }) =>
      ATTACHMENTS.has(name)
        ? []
        : `The attachment ${quoted(name)} is not applied: these rules do not know it.`,
    ),
  ];
}

type OfferText = (gain: number, amount: number) => [does: string, cost: string];

const POINT = "1 Destiny Point";
const REROLL: OfferText = () => ["roll again", "Its one use"];
const OFFERS: Partial<Record<TalentName, OfferText>> = {
  "Barrel Roll": (gain) => [`${gain} less damage`, "3 system strain"],
  "Dead to Rights": (gain) => [`+${gain} damage`, POINT],
  "Field Commander": () => ["a maneuver now", "1 strain"],
  "High-G Training": (_, amount) => [`${amount} less system strain`, `${amount} strain`],
  "Hold Together": (gain) => [`take the ${gain} as system strain`, POINT],
  "Improved Shortcut": (gain) => [`+${plural(gain, "success", "successes")}`, "2 strain"],
  "Not Today": () => ["disabled, not destroyed", POINT],
  "Rapid Reaction": (_, amount) => [`+${plural(amount, "success", "successes")}`, `${amount} strain`],
};

export function talentPrompt({ talent, gain, isDire }: TalentQuestion): PromptText<TalentQuestion["input"]> {
  return {
    title: `${isDire ? "The ship is about to be lost. " : ""}Use ${talent}?`,
    option(amount) {
      if (amount === 0) return { label: "Do without" };
      const [does, cost] = (OFFERS[talent] ?? REROLL)(gain, Number(amount));
      return { label: `${talent}: ${does}`, cost };
    },
  };
}
