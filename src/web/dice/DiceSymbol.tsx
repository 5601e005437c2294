import "./dice.css";
import type { JSX } from "react";

const BURST = "M0-10 2.2-3.8 8.7-5 4.4 0 8.7 5 2.2 3.8 0 10-2.2 3.8-8.7 5-4.4 0-8.7-5-2.2-3.8Z";
const CALTROP = "M0 10-3.4 1.2-9.5-7 0-4.4 9.5-7 3.4 1.2Z";
const RING = <circle r="9" fill="none" stroke="currentColor" strokeWidth="2" />;

const SHAPES: Record<string, JSX.Element> = {
  success: <path d={BURST} />,
  failure: <path d={CALTROP} />,
  advantage: <path d="M0-9.5 8.5-2v4.5L0-4-8.5 2.5V-2ZM0-1 8.5 5.5V10L0 4-8.5 10V5.5Z" />,
  threat: <path fillRule="evenodd" d="M0-10 8.7-5V5L0 10-8.7 5V-5ZM-1.5-6V2h3V-6ZM-1.5 3.5v3h3v-3Z" />,
  triumph: (
    <>
      {RING}
      <path d={BURST} transform="scale(0.68)" />
    </>
  ),
  despair: (
    <>
      {RING}
      <path d={CALTROP} transform="scale(0.62)" />
    </>
  ),
  light: <circle r="7" fill="#ffffff" stroke="#10141f" strokeWidth="2.5" />,
  dark: <circle r="7.5" fill="#10141f" stroke="#8590a8" strokeWidth="1.5" />,
};

/** As tall as the text around it. A symbol that has no drawing is spelt out. */
export function DiceSymbol({ name }: { name: string }): JSX.Element {
  const shape = SHAPES[name];
  if (!shape) return <span>{name}</span>;
  return (
    <svg className="dice-symbol" viewBox="-10 -10 20 20" role="img" aria-label={name}>
      <title>{name}</title>
      {shape}
    </svg>
  );
}
