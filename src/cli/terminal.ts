// All output goes through here, so that a user's text can never act as a terminal's control codes.
import { fstatSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { styleText } from "node:util";
import { withFileErrors } from "../node/files.js";

const require = createRequire(import.meta.url);

/** ASCII, and the marks and bars of our own tables. Each fills one column. */
const NARROW = /^[ -~–·×█-▏]*$/;

export type Style = Parameters<typeof styleText>[0];

/** Control and direction-changing characters become visible marks. */
export function inert(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    /\s/.test(character) ? " " : "\ufffd",
  );
}

/** Text made safe, and styled if standard output is a terminal that wants it. */
export function paint(text: string, style: Style = []): string {
  // One at a time, since Node 20 applies a list of styles even where the stream wants none.
  return [style]
    .flat()
    .reduce((painted, one) => styleText(one, painted, { stream: process.stdout }), inert(text));
}

/** Takes lines that have been through `paint`. */
export function print(lines: readonly string[]): void {
  if (lines.length === 0) return;
  const text = `${lines.join("\n")}\n`;
  const { fd } = process.stdout;
  // Node's stream ignores a short write to a file, which would pass a cut-off result as a success.
  if (fstatSync(fd).isFile()) withFileErrors("write the output", () => writeFileSync(fd, text));
  else process.stdout.write(text);
}

export function jsonEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function printJson(data: unknown): void {
  print([JSON.stringify(data, null, 2).replace(/[\u007f-\u009f]/g, jsonEscape)]);
}

export function warn(message: string): void {
  process.stderr.write(`${message.split("\n").map(inert).join("\n")}\n`);
}

/** How many of a terminal's columns the text fills once it is painted. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  // Loaded on first use, since its tables of emoji would slow the start of every command.
  const { default: stringWidth }: typeof import("string-width") = require("string-width");
  return stringWidth(inert(text));
}

/** The spaces that bring the text up to a width. */
export function padding(text: string, width: number): string {
  return " ".repeat(width - widthOf(text));
}

/** As much of the text as fits in a width. */
export function clipped(text: string, width: number): string {
  const characters = [...text];
  while (characters.length > 0 && widthOf(characters.join("")) > width) characters.pop();
  return characters.join("");
}

/** Rows padded so that their cells line up. */
export function columns(rows: readonly (readonly string[])[], indent: string = "  "): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, index) => {
      widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
    });
  }
  return rows.map((row) =>
    paint(indent + row.map((cell, index) => cell + padding(cell, widths[index] ?? 0)).join("  ")).trimEnd(),
  );
}

export function headingText(title: string, aside: string): string {
  return `${paint(title, "bold")} ${paint(`(${aside})`, "dim")}`;
}
