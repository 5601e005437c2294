// A person's comments, carried from a file to the one that replaces it.
import { type Document, isCollection, isMap, isNode, isScalar, isSeq, type Node, parseDocument } from "yaml";
import { fold } from "../base/words.js";
import { tidied } from "./syntax.js";

type Commented = Pick<Node, "comment" | "commentBefore">;

/** A comment whose key or place has gone moves to the end of the file. */
export function keepComments(earlier: string, to: Document): void {
  const from = parseDocument(tidied(earlier.replace(/^([ \t]*)\/\//gm, "$1#")), { uniqueKeys: false });
  const strays: (string | null | undefined)[] = [];
  function carry(old: unknown, fresh: unknown): void {
    if (!isNode(old)) return;
    if (isNode(fresh)) copy(old, fresh);
    else strays.push(old.commentBefore, old.comment);
    if (isMap(old)) {
      for (const { key, value } of old.items) {
        const twin = isMap(fresh) ? fresh.items.find((pair) => nameOf(pair.key) === nameOf(key)) : undefined;
        carry(key, twin?.key);
        carry(value, twin?.value);
      }
    } else if (isSeq(old)) {
      const twins = twinsOf(old.items, isSeq(fresh) ? fresh.items : []);
      for (const [place, item] of old.items.entries()) carry(item, twins[place]);
    }
    // What is written over several lines has room for its comments.
    if (isCollection(old) && isCollection(fresh) && !old.flow) fresh.flow = false;
  }
  carry(from.contents, to.contents);
  to.commentBefore = from.commentBefore;
  to.comment = [from.comment, ...strays].filter(Boolean).join("\n") || null;
}

/** An item is known by its name. In a list that has kept its length, one that was renamed is known by its place. */
function twinsOf(old: readonly unknown[], fresh: readonly unknown[]): unknown[] {
  const unpaired = new Set(fresh);
  const namesakes = old.map((item) => {
    const name = titleOf(item);
    const twin = [...unpaired].find((other) => titleOf(other) === name);
    unpaired.delete(twin);
    return twin;
  });
  if (old.length !== fresh.length) return namesakes;
  return namesakes.map((twin, place) => twin ?? (unpaired.has(fresh[place]) ? fresh[place] : undefined));
}

function titleOf(item: unknown): string | undefined {
  return nameOf(isMap(item) ? (item.get("name", true) ?? item.items[0]?.value) : item);
}

function copy({ comment, commentBefore }: Commented, to: Commented): void {
  Object.assign(to, { comment, commentBefore });
}

function nameOf(key: unknown): string | undefined {
  return isScalar(key) ? fold(String(key.value)) : undefined;
}
