import { type JSX, type ReactNode, useState } from "react";
import type { SeatQuestion } from "../../host/protocol/scene.js";
import { Options } from "./Options.js";
import { Plans } from "./Plans.js";
import type { Aim } from "./useAim.js";

interface QuestionProps {
  prompt: SeatQuestion;
  aim: Aim;
  /** More buttons, beside the one that answers. */
  children: ReactNode;
}

/** A few whole plans, with every option one step away. */
export function Question(props: QuestionProps): JSX.Element {
  const [wantsOptions, setWantsOptions] = useState(false);
  if (props.prompt.plans.length === 0) return <Options {...props} />;
  return wantsOptions ? (
    <Options {...props} onBack={() => setWantsOptions(false)} />
  ) : (
    <Plans {...props} onOther={() => setWantsOptions(true)} />
  );
}
