import { type MatcherView, XMLParser, XMLValidator } from "fast-xml-parser";
import { InputError } from "../base/errors.js";
import { tooDeep } from "../base/json.js";
import { LIMITS } from "../base/limits.js";

const parser = new XMLParser({
  parseTagValue: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  removeNSPrefix: true,
  htmlEntities: true,
  maxNestedTags: LIMITS.importNesting,
  transformTagName: (tag) => tag.toLowerCase(),
  jPath: false,
  // This comes a level before the parser's own refusal, which cannot be told from its other errors.
  updateTag(tag, path) {
    if ((path as MatcherView).getDepth() > LIMITS.importNesting) throw tooDeep("It", LIMITS.importNesting);
    return tag;
  },
});

/** Markdown may open with one of these, or with a comment. */
const HTML = /^(h\d|p|div|span|center|b|i|strong|em|a|img|br)$/;

export function isXml(text: string): boolean {
  return rootOf(text) !== undefined;
}

/** The name of the outermost element, in lower case, if it is XML. The start of a file is enough to tell. */
export function rootOf(text: string): string | undefined {
  const opening = text
    .trimStart()
    .slice(0, 4096)
    .replace(/<!--.*?-->/gs, "");
  if (!/^\s*</.test(opening)) return undefined;
  const root = /<(?:\w+:)?(\w+)/.exec(opening)?.[1]?.toLowerCase() ?? "";
  return HTML.test(root) ? undefined : root;
}

/** Elements as keys in lower case, and their text as strings. */
export function parseXml(source: string): unknown {
  if (source.length > LIMITS.importXmlBytes) {
    throw new InputError(`It is over the size limit for XML of ${LIMITS.importXmlBytes} bytes.`);
  }
  // No tool that we read defines entities, and refusing them all leaves nothing to expand or fetch.
  if (/<!ENTITY/i.test(source)) throw new InputError("It defines XML entities, which are never expanded.");

  // A published data set has a file that starts "< ?xml". The declaration says nothing that we use.
  const text = source.replace(/^(\s*)<\s*\?xml[^>]*>/i, "$1");
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { line, msg } = verdict.err;
    throw new InputError(
      `It is not well-formed XML, at line ${line}: ${msg.slice(0, 200).replace(/\s+/g, " ")}`,
    );
  }
  try {
    return parser.parse(text);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Its XML cannot be read: ${(error as Error).message.slice(0, 200)}`);
  }
}
