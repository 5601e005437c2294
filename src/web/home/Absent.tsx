import type { JSX } from "react";
import { hrefTo } from "../app/route.js";
import { Failure } from "../ui/Failure.js";

/** In place of a screen whose subject cannot be had. */
export function Absent({ message }: { message: string }): JSX.Element {
  return (
    <main className="lobby-page">
      <h1>That cannot be opened</h1>
      <Failure message={message} />
      <a href={hrefTo()}>Back to the battles</a>
    </main>
  );
}
