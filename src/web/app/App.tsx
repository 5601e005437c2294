import { type JSX, lazy, Suspense } from "react";
import { useRoute } from "./route.js";

const Lobby = lazy(async () => ({ default: (await import("../home/Lobby.js")).Lobby }));

export function App(): JSX.Element {
  const [page = "", argument = ""] = useRoute();
  return <Suspense>{screenFor(page, argument)}</Suspense>;
}

function screenFor(page: string, _argument: string): JSX.Element {
  switch (page) {
    default:
      return <Lobby />;
  }
}
