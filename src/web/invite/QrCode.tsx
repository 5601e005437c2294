import { create } from "qrcode";
import type { JSX } from "react";

const QUIET_ZONE = 3;

/** Dark on light in either theme, which is all that some cameras read. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = create(text).modules;
  const squares = [...data].map((dark, place) =>
    dark ? `M${place % size} ${Math.floor(place / size)}h1v1h-1z` : "",
  );
  const span = size + 2 * QUIET_ZONE;
  return (
    <svg
      className="qr-code"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${span} ${span}`}
      role="img"
      aria-label={label}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
