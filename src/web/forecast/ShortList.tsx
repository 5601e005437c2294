import { type JSX, useState } from "react";

const SHOWN_AT_FIRST = 6;

/** The first few rows of a chart, until the rest are asked for. */
export function ShortList({ of, children }: { of: string; children: JSX.Element[] }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const isLong = children.length > SHOWN_AT_FIRST + 1;
  return (
    <>
      <ul>{isLong && !showsAll ? children.slice(0, SHOWN_AT_FIRST) : children}</ul>
      {isLong && (
        <button type="button" className="button small" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? `Show fewer ${of}` : `Show all the ${of}`}
        </button>
      )}
    </>
  );
}
