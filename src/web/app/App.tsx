import { type JSX, Suspense } from "react";
import { useRoute } from "./route.js";

export function App(): JSX.Element {
  const [page = "", argument = ""] = useRoute();
  return <Suspense>{screenFor(page, argument)}</Suspense>;
}

function screenFor(page: string, _argument: string): JSX.Element {
  switch (page) {
    default:
      return <main>Broadside</main>;
  }
}
