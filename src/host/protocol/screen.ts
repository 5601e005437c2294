import { apply } from "mutative";
import type { LogLine } from "../../view/log.js";
import type { Update } from "./messages.js";
import type { Scene } from "./scene.js";

export type Screen = Scene & { log: LogLine[] };

/** A connection's first update is complete, so it needs no earlier screen. */
export function updated(screen: Screen | undefined, { scene, patches = {}, log }: Update): Screen {
  const lines = screen?.log ?? [];
  const patched = Object.entries(patches).map(([part, changes]) => [
    part,
    apply(screen?.[part as keyof Scene] as object, changes as Parameters<typeof apply>[1]),
  ]);
  return {
    ...screen,
    ...scene,
    ...Object.fromEntries(patched),
    log: log ? [...lines.slice(0, log.keep), ...log.lines] : lines,
  } as Screen;
}
