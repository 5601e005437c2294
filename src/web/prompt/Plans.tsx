import "./option.css";
import "./plans.css";
import { type JSX, type ReactNode, useId, useState } from "react";
import { countOf } from "../../base/lists.js";
import { dotted } from "../../base/words.js";
import type { SeatQuestion } from "../../host/protocol/scene.js";
import type { SwitchView } from "../../view/modifiers.js";
import type { PlanView } from "../../view/prompt.js";
import { useLive } from "../live/Live.js";
import { useCommands } from "../live/useCommands.js";
import { Switches } from "../spending/Switches.js";
import { Failure } from "../ui/Failure.js";
import { useShortcuts } from "../ui/useShortcuts.js";
import { Chance } from "./Chance.js";
import { RollControls } from "./RollControls.js";
import { useAdvice } from "./useAdvice.js";
import type { Aim } from "./useAim.js";
import { usePlans } from "./usePlans.js";
import { WinChance } from "./WinChance.js";

interface PlansProps {
  prompt: SeatQuestion;
  aim: Aim;
  onOther(): void;
  children: ReactNode;
}

type Listed = PlanView & { place: number; key: string };

/** A switch or a modifier may reorder the plans, so the chosen one is known by its words and not by its place. */
function keyed(plans: readonly PlanView[]): Listed[] {
  const wordsOf = ({ who, label, target }: PlanView): string => JSON.stringify([who, label, target]);
  return plans.map((plan, place) => ({
    ...plan,
    place,
    key: wordsOf(plan) + countOf(plans.slice(0, place), (other) => wordsOf(other) === wordsOf(plan)),
  }));
}

/** A switch's odds are those of the suggested option, which a plan may not share. */
function withOddsOf(plan: PlanView | undefined, each: SwitchView): SwitchView {
  return each.chances?.[Number(each.on)] === plan?.chance ? each : { ...each, chances: undefined };
}

export function Plans({ prompt, aim, onOther, children }: PlansProps): JSX.Element {
  const { request, detail, switches } = prompt;
  const { send, failure } = useCommands();
  const { station } = useLive().screen;
  const name = useId();
  const { aimAt, isPending, ...list } = usePlans(prompt, aim.at?.id);
  const advice = useAdvice(request, aimAt, isPending);
  const plans = keyed(list.plans);
  const [picked, pick] = useState<Listed>();
  const chosen =
    plans.find(({ key }) => key === picked?.key) ??
    (picked && plans.find(({ who }) => who === picked.who)) ??
    plans[0];
  const leads = plans.filter((plan) => plan.who && plan === plans.find(({ who }) => who === plan.who));
  const shown = plans.filter(({ who }) => !who || who === (chosen?.who ?? leads[0]?.who));

  function confirm(): void {
    if (chosen && !isPending) send({ type: "plan", request, plan: chosen.place, aimAt });
  }
  useShortcuts({
    ...Object.fromEntries(shown.map((plan, place) => [place + 1, () => pick(plan)])),
    Enter: confirm,
    o: onOther,
  });

  return (
    <>
      <div className="dock-body">
        {detail && <p className="muted">{detail}</p>}
        {leads.length > 1 && (
          <fieldset className="chips" aria-label="Who acts">
            {leads.map((lead) => (
              <button
                key={lead.key}
                type="button"
                aria-pressed={lead.who === chosen?.who}
                onClick={() => pick(lead)}
              >
                {lead.who}
              </button>
            ))}
          </fieldset>
        )}
        <fieldset className="plans" aria-label="Plans" aria-busy={isPending}>
          {shown.map((plan, place) => (
            <label key={plan.key} className="option plan">
              <input type="radio" name={name} checked={plan === chosen} onChange={() => pick(plan)} />
              <span className="option-label">
                <span>
                  {plan.label}
                  {plan.place === 0 && <abbr title="Suggested">&nbsp;✦</abbr>}
                </span>
                <kbd aria-hidden>{place + 1}</kbd>
              </span>
              <Chance option={plan} />
              <small>
                {dotted(leads.length === 1 && station.type !== "crew" && plan.who, plan.cost, plan.detail)}
              </small>
              <WinChance advice={advice} place={plan.place} />
            </label>
          ))}
          <button type="button" className="option other" onClick={onOther}>
            <span className="option-label">
              Other… <kbd aria-hidden>O</kbd>
            </span>
            <small>Every option</small>
          </button>
        </fieldset>
        {shown.some(({ aside }) => aside) && <p className="plans-aside muted">{chosen?.aside}</p>}
        {aim.at && aimAt === undefined && !isPending && (
          <p className="muted" role="status">
            No plan is about {aim.at.name}. Other has every option, and why any is barred.
          </p>
        )}
      </div>
      <Failure message={failure} />
      <footer>
        <button type="button" className="button primary" disabled={isPending} onClick={confirm}>
          Confirm <kbd aria-hidden>⏎</kbd>
        </button>
        <div className="dock-extras">
          <Switches switches={switches.map((each) => withOddsOf(chosen, each))} />
          {chosen?.chance !== undefined && <RollControls prompt={prompt} actor={chosen.actor} />}
        </div>
        {children}
      </footer>
    </>
  );
}
