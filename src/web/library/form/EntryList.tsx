import "../../home/listing.css";
import { Fragment, type JSX, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { at, times } from "../../../base/lists.js";
import { capitalized } from "../../../base/words.js";
import { valueUnder } from "../../../scenario/fields.js";
import { RemoveButton } from "../../ui/RemoveButton.js";
import type { ListLayout } from "../layouts.js";
import type { Binding } from "./binding.js";
import { Fault, Field, Fields } from "./Field.js";
import { labelOf, sentence } from "./labels.js";

interface EntryListProps {
  of: Binding;
  layout: ListLayout;
  /** Other ways to add to the list. */
  children?: ReactNode;
  /** Columns that need more than the control that their schema calls for. */
  controls?: Readonly<Record<string, (entry: Binding) => ReactNode>>;
  /** A line on what is folded away. */
  summary?(entry: Binding): string;
  /** What an entry unfolds to, if not a plain field for each of its other keys. */
  details?(entry: Binding, keys: readonly string[]): ReactNode;
}

/** Weapons, qualities or people: a row for each, which unfolds to the keys that are seldom set. */
export function EntryList(props: EntryListProps): JSX.Element {
  const { of, layout, children, controls = {}, summary, details } = props;
  const { one, columns, fresh, blanks = {}, onlyFor = {} } = layout;
  const [unfolded, setUnfolded] = useState<number | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const adder = useRef<HTMLButtonElement>(null);

  function add(): void {
    flushSync(() => of.set([...of.list, fresh(freeNumber(of.list, fresh))]));
    const row = list.current?.querySelectorAll(".entry")[of.list.length];
    const first = row?.querySelector<HTMLElement>("input, select");
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  function remove(index: number): void {
    setUnfolded(null);
    of.set(of.list.toSpliced(index, 1));
    adder.current?.focus();
  }

  const rows = times(of.list.length, (index) => {
    const entry = of.item(index);
    const name = `${one} ${index + 1}`;
    const others = entry.keys.filter((key) => !columns.includes(key));
    const kind = entry.entry[at(columns, 0)];
    const applies = (key: string): boolean =>
      entry.entry[key] !== undefined || (onlyFor[key]?.includes(kind) ?? true);
    const isOpen = unfolded === index || others.some((key) => entry.key(key).issues.length > 0);
    const folded = summary?.(entry);
    return (
      <fieldset
        key={name}
        className="entry"
        aria-label={capitalized(name)}
        onFocus={() => isOpen && setUnfolded(index)}
      >
        <div className="entry-row">
          {columns.filter(applies).map((key) => (
            <Fragment key={key}>
              {controls[key]?.(entry) ?? <Field of={entry.key(key)} blank={blanks[key]} terse />}
            </Fragment>
          ))}
          <div className="entry-actions">
            {others.length > 0 && (
              <button
                type="button"
                className="button quiet small"
                aria-label={`More of ${name}`}
                aria-expanded={isOpen}
                onClick={() => setUnfolded(isOpen ? null : index)}
              >
                More <span aria-hidden="true">{isOpen ? "▴" : "▾"}</span>
              </button>
            )}
            <RemoveButton name={name} onClick={() => remove(index)} />
          </div>
        </div>
        {entry.complaint && <Fault text={sentence(`This ${one}`, entry.complaint)} />}
        {!isOpen && folded && <p className="listing-facts">{folded}</p>}
        {isOpen && (
          <div className="stack">{details?.(entry, others) ?? <Fields of={entry} keys={others} />}</div>
        )}
      </fieldset>
    );
  });

  return (
    <div className="entries" ref={list}>
      {rows}
      {of.complaint && <Fault text={sentence(labelOf(of.name), of.complaint)} />}
      <div className="row">
        <button
          type="button"
          className="button"
          ref={adder}
          disabled={of.list.length === of.schema.maxItems}
          onClick={add}
        >
          + Add a {one}
        </button>
        {children}
      </div>
    </div>
  );
}

/** The number of a new row. Once a row has been removed, the next in order may give a name that is taken. */
function freeNumber(list: readonly unknown[], fresh: ListLayout["fresh"]): number {
  const names = list.map((entry) => valueUnder(entry, "name"));
  const numbers = times(list.length + 1, (step) => list.length + 1 + step);
  return numbers.find((number) => !names.includes(fresh(number).name)) ?? list.length + 1;
}
