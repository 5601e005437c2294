import type { JSX } from "react";
import { ForecastGlance, type ForecastProps } from "./ForecastGlance.js";

export function ForecastPanel({ forecast, running }: ForecastProps): JSX.Element {
  return <ForecastGlance forecast={forecast} running={running} />;
}
