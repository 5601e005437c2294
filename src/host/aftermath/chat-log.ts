// The log as Markdown, for a group chat.
import type { LogLine } from "../../view/log.js";
import type { ShortRound } from "../../view/story/short.js";

/** Users' text cannot format, link or, with an at sign, call on everyone in a chat. */
function literal(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_~|<>[\]#&$]|^[-+=]|:(?=\/\/)/g, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2")
    .replace(/(www)\./gi, "$1\\.")
    .replace(/@/g, "@\u200b");
}

export function markdownOf(title: string, lines: readonly LogLine[]): string {
  const body = lines.flatMap(({ round, text }, index) => [
    ...(round === lines[index - 1]?.round ? [] : ["", `**Round ${round}**`]),
    `- ${literal(text)}`,
  ]);
  return `${[`## ${literal(title)}`, ...body].join("\n")}\n`;
}

export function shortMarkdownOf(title: string, rounds: readonly ShortRound[]): string {
  const body = rounds.flatMap(({ round, recap, turns }) => [
    "",
    `**Round ${round}**`,
    literal(recap),
    ...turns.map((turn) => `- ${literal(turn)}`),
  ]);
  return `${[`## ${literal(title)}`, ...body].join("\n")}\n`;
}
