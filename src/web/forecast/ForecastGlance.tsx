import type { JSX } from "react";
import { percent } from "../../base/words.js";
import type { Forecast } from "../../forecast/types.js";

export interface ForecastProps {
  forecast: Forecast | null;
  running: boolean;
}

export function ForecastGlance({ forecast, running }: ForecastProps): JSX.Element {
  return (
    <ul aria-busy={running}>
      {forecast?.sides.map(({ name, winRate }) => (
        <li key={name}>
          {name}: {percent(winRate)}
        </li>
      ))}
    </ul>
  );
}
