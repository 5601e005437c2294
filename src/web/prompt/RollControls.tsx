import { type ComponentType, createContext, type JSX, use } from "react";
import type { SeatPrompt } from "../../host/protocol/scene.js";
import type { PlanView } from "../../view/prompt.js";

export interface RollControlsProps {
  prompt: SeatPrompt;
  /** Who would roll, if a plan says. */
  actor?: PlanView["actor"];
}

/** The game master's screen supplies them, since they need the rule sets, which a phone does not load. */
export const RollControlsContext = createContext<ComponentType<RollControlsProps> | null>(null);

/** Ways to modify the roll that a prompt asks for or leads to. */
export function RollControls(props: RollControlsProps): JSX.Element | null {
  const Controls = use(RollControlsContext);
  return Controls && <Controls {...props} />;
}
