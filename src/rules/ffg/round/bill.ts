// What a choice of spends comes to, and why it may not be allowed.
import { at, bestOf } from "../../../base/lists.js";
import { type Bar, impossible } from "../../../engine/question.js";
import type { SpendingAnswer, SpendingQuestion, SpendName, SpendOption, Symbols } from "../questions.js";
import { SPEND_HELP } from "../words/help.js";

const TOO_DEAR = impossible("it costs more than was rolled");
const ONE_FOR_EACH_HIT = impossible("a minion group takes one critical hit for each hit");

/** Undefined if it cannot be paid. A Triumph or a Despair is kept back for as long as the plain symbols suffice. */
export function priceOf({ cost, rare }: SpendOption, left: Symbols): Symbols | undefined {
  if (!rare && cost <= left.plain) return { plain: cost, rare: 0 };
  const rares = rare ? cost : 1;
  return rares <= left.rare ? { plain: 0, rare: rares } : undefined;
}

export interface Bill {
  /** One for each time that an option is bought, by its row. */
  items: { row: number; price: Symbols }[];
  /** Below zero where too much is bought. */
  left: Symbols;
}

/** Where the plain symbols fall short, a spare Triumph or Despair pays for the dearest item. */
export function billFor({ spendOptions, symbols }: SpendingQuestion, answer: SpendingAnswer): Bill {
  const items: Bill["items"] = [];
  const left = { plain: symbols.plain, rare: symbols.rare };
  answer.forEach(({ count }, row) => {
    for (let bought = 0; bought < count; bought++) {
      const { cost, rare } = at<SpendOption>(spendOptions, row);
      const price = rare ? { plain: 0, rare: cost } : { plain: cost, rare: 0 };
      items.push({ row, price });
      left.plain -= price.plain;
      left.rare -= price.rare;
    }
  });
  while (left.plain < 0 && left.rare > 0) {
    const dearest = bestOf(items, ({ price }) => price.plain) ?? at(items, 0);
    left.plain += dearest.price.plain;
    left.rare--;
    dearest.price = { plain: 0, rare: 1 };
  }
  return { items, left };
}

function timesChosen({ spendOptions }: SpendingQuestion, answer: SpendingAnswer, spend: SpendName): number {
  for (let row = 0; row < spendOptions.length; row++)
    if (spendOptions[row]?.name === spend) return answer[row]?.count ?? 0;
  return 0;
}

export function hitsWith(question: SpendingQuestion, answer: SpendingAnswer): number {
  const { shot } = question;
  if (!shot) return 0;
  return (
    shot.hits + timesChosen(question, answer, "linked hit") + timesChosen(question, answer, "auto-fire hit")
  );
}

/** Why these spends cannot go together, whatever they cost. */
export function clashIn(question: SpendingQuestion, answer: SpendingAnswer): Bar | undefined {
  const isChosen = (spend: SpendName): boolean => timesChosen(question, answer, spend) > 0;
  for (let row = 0; row < answer.length; row++) {
    const count = answer[row]?.count ?? 0;
    if (count === 0) continue;
    const { name, needs, excludes, perHit } = at<SpendOption>(question.spendOptions, row);
    const rival = excludes.find(isChosen);
    if (rival) return impossible(`"${SPEND_HELP[name][0]}" cannot go with "${SPEND_HELP[rival][0]}"`);
    if (needs && !isChosen(needs))
      return impossible(`"${SPEND_HELP[name][0]}" needs "${SPEND_HELP[needs][0]}"`);
    if (perHit && count > hitsWith(question, answer)) return ONE_FOR_EACH_HIT;
  }
  return undefined;
}

export function objectionToSpending(question: SpendingQuestion, answer: SpendingAnswer): Bar | undefined {
  const { left } = billFor(question, answer);
  return left.plain < 0 || left.rare < 0 ? TOO_DEAR : clashIn(question, answer);
}
