import { type JSX, type ReactNode, useEffect, useId, useRef, useState } from "react";

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps focus in it, and closes it on Escape. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [opener] = useState(document.activeElement as HTMLElement | null);
  // The browser gives focus back when a dialog closes, but not when it is taken off the page.
  useEffect(() => () => void (document.activeElement === document.body && opener?.focus()), [opener]);
  useEffect(() => {
    if (dialog.current?.open) return;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, select, textarea")?.focus();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onClose={onClose}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button type="button" className="button quiet small" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}
