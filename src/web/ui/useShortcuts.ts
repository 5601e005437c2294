import { useEffect, useEffectEvent } from "react";

const TYPING = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
const PRESSABLE = "a, button, summary";

/**
 * Keys for the whole screen, named like "Enter", "3" or "Ctrl+Shift+z". They rest while a dialog is open or a
 * field is being typed in, and a held key counts once.
 */
export function useShortcuts(shortcuts: Readonly<Record<string, (() => unknown) | undefined>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const focused = event.target as Element;
    if (event.altKey || document.querySelector("dialog[open]") || focused.matches(TYPING)) return;
    if (event.key === "Enter" && focused.matches(PRESSABLE)) return;
    const chord = `Ctrl+${event.shiftKey ? "Shift+" : ""}${event.key.toLowerCase()}`;
    const act = shortcuts[event.ctrlKey || event.metaKey ? chord : event.key];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);
}
