import "./menu.css";
import { type JSX, type ReactNode, useEffect, useRef, useState } from "react";

interface MenuProps {
  label: string;
  children: ReactNode;
}

/** Escape, a click outside, or any button inside but a switch closes it. Safari had no `popover` before 17. */
export function Menu({ label, children }: MenuProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    function onClick({ target }: MouseEvent): void {
      const clicked = target as Element;
      if (opener.current?.contains(clicked)) return;
      if (!menu.current?.contains(clicked) || clicked.closest('button:not([role="switch"])')) close();
    }
    function close(): void {
      if (menu.current?.contains(document.activeElement)) opener.current?.focus();
      setOpen(false);
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("click", onClick, options);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close(), options);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <>
      <button
        ref={opener}
        type="button"
        className="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {label}
      </button>
      <div ref={menu} className="menu" hidden={!isOpen}>
        {children}
      </div>
    </>
  );
}
