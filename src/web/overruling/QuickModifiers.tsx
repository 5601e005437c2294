import type { JSX } from "react";
import { capitalized, signed } from "../../base/words.js";
import { useAction } from "../backend/queries.js";
import { useControls, useLive } from "../live/Live.js";
import type { RollControlsProps } from "../prompt/RollControls.js";
import { Failure } from "../ui/Failure.js";
import { useRules } from "./fields.js";
import { useOverrule } from "./Overruling.js";

type Step = { value: number; unit?: string };

const SOURCE = "Game master";
const PLAIN: Step[] = [{ value: 1 }, { value: -1 }];
const DICE: Step[] = [
  { value: 1, unit: "boost" },
  { value: 1, unit: "setback" },
];
/** These measure harm and test nobody, so they must not use up what was meant for the next test. */
const HARM_ROLLS = ["damage", "hull", "critical hit", "plasma mishap"];

/** The game master's one-tap modifiers, for the roll that is open or else for the next. */
export function QuickModifiers({ prompt, actor }: RollControlsProps): JSX.Element {
  const { wire } = useLive();
  const { revision } = useControls();
  const { rolls } = useRules();
  const overrule = useOverrule();
  const action = useAction();
  const { units } = prompt.type === "roll" ? prompt.roll : rolls;

  function add(step: Step): Promise<unknown> {
    if (prompt.type === "roll")
      return wire.send({
        type: "amend",
        revision,
        key: prompt.roll.key,
        ruling: { type: "adjust", source: SOURCE, ...step },
      });
    const kinds = rolls.kinds.filter((kind) => !HARM_ROLLS.includes(kind));
    return overrule({
      type: "add modifier",
      ...(actor ?? { ship: prompt.ship }),
      modifier: { name: SOURCE, rolls: kinds, add: `${step.value} ${step.unit ?? ""}` },
      lasts: "roll",
    });
  }

  return (
    <>
      {(units ? DICE.filter(({ unit = "" }) => units.includes(unit)) : PLAIN).map((step) => (
        <button
          key={step.unit ?? step.value}
          type="button"
          className="button small"
          disabled={action.isPending}
          onClick={() => action.mutate(() => add(step))}
        >
          {step.unit ? `+ ${capitalized(step.unit)}` : `${signed(step.value).replace("-", "−")} to the roll`}
        </button>
      ))}
      <Failure message={action.error?.message} />
    </>
  );
}
