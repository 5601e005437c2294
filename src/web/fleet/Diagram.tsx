import type { JSX } from "react";

export function Diagram(_: { rules: string; diagram: unknown }): JSX.Element | null {
  return null;
}
