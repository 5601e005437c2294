// Text as it comes from editors, chats and web pages, and what to say when it is not YAML.
import { CST, type ErrorCode, Lexer, type YAMLError } from "yaml";
import { LIMITS } from "../base/limits.js";

export const TOO_DEEP = `is nested deeper than the limit of ${LIMITS.nesting} levels`;

/** A chat's code fence, or a comment in JSON. */
const ASIDE = /^[ \t]*(```\w*[ \t]*|\/\/.*)$/;
/** A key whose text is in the lines below it, which are those indented further than the key. */
const BLOCK_HEADER = /^([ -]*)\w[\w -]*: +[|>][\d+-]*[ \t]*(#.*)?$/;
/** A key with what leads up to it, or else an indent. No-break spaces in values are the writer's own. */
const LAYOUT = /(?:^|[{,])[\w \u00a0-]+:\u00a0*|^[ \u00a0-]+/gm;

/** Every line keeps its number. */
export function tidied(text: string): string {
  const spaced = text.replace(LAYOUT, (layout) => layout.replaceAll("\u00a0", " "));
  return withoutAsides(spaced.split(/\r\n?|\n/))
    .join("\n")
    .replace(/\n---\s*$/, "\n");
}

/** In a briefing or a note, such a line is part of the text. */
function withoutAsides(lines: readonly string[]): string[] {
  let keyIndent: number | undefined;
  return lines.map((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || (keyIndent !== undefined && indent > keyIndent)) return line;
    keyIndent = BLOCK_HEADER.exec(line)?.[1]?.length;
    return ASIDE.test(line) ? "" : line;
  });
}

/** The line on which brackets pass the limit. The parser would take seconds to find that out. */
export function lineTooDeep(text: string): number | undefined {
  let depth = 0;
  let line = 1;
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") depth++;
    else if (token === "]" || token === "}" || token === CST.FLOW_END) depth--;
    else line += token.split("\n").length - 1;
    if (depth > LIMITS.nesting) return line;
  }
  return undefined;
}

const MISALIGNED = "does not line up with the lines round it: check its indent";

const ADVICE: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: `${MISALIGNED}, and that every [ and { above it is closed`,
  BLOCK_AS_IMPLICIT_KEY:
    'has two keys in one place: put quotes round text that holds ": ", or check the indents',
  MULTILINE_IMPLICIT_KEY: `needs a key, a colon and a space, as in "size: large", or ${MISALIGNED}`,
  MULTIPLE_DOCS: "starts a second document: give each scenario or ship a file of its own",
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: "is indented with a tab: use spaces",
};

export function adviceOn({ code, message }: YAMLError): string {
  const advice = ADVICE[code];
  if (advice === undefined) return `cannot be read as YAML or JSON: ${message.slice(0, 200)}`;
  return advice === TOO_DEEP ? advice : `this line ${advice}`;
}

/** One slip sets off errors of other kinds, which vanish when it is mended. */
export function firstCauses(errors: readonly YAMLError[]): YAMLError[] {
  return errors.filter(({ code }) => code === errors[0]?.code).slice(0, 20);
}
