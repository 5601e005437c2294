import "./listing.css";
import { type JSX, useState } from "react";

interface ListingProps {
  title: string;
  /** How many rows show until the rest are asked for. */
  first: number;
  children: JSX.Element[];
}

/** A titled list, or nothing if it has no rows. */
export function Listing({ title, first, children }: ListingProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  if (children.length === 0) return null;
  const shown = showsAll ? children : children.slice(0, first);
  return (
    <section className="stack" aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      <ul className="listing">{shown}</ul>
      {shown.length < children.length && (
        <button type="button" className="button quiet" onClick={() => setShowsAll(true)}>
          Show all {children.length}
        </button>
      )}
    </section>
  );
}
