import type { JSX } from "react";

export function Failure({ message }: { message: string | null | undefined }): JSX.Element | null {
  if (!message) return null;
  return (
    <p className="notice bad" role="alert">
      {message}
    </p>
  );
}
