import { type JSX, useState } from "react";

/** Browsers offer the clipboard only on localhost and over TLS, so the text must also be on show. */
export function CopyButton({ text, label }: { text: string; label: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  return (
    <button
      type="button"
      className="button small"
      disabled={!isSecureContext}
      onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
    >
      {copied === text ? "Copied" : label}
    </button>
  );
}
