// Every screen that the game master uses between battles.
import "./lobby.css";
import type { JSX } from "react";
import { api, ServerRefusal } from "../app/api.js";
import { hrefTo, useRoute } from "../app/route.js";
import { Failure } from "../ui/Failure.js";
import { useLoaded } from "../ui/useLoaded.js";
import { Home } from "./Home.js";
import { Locked } from "./Locked.js";

export function Lobby(): JSX.Element {
  useRoute();
  const library = useLoaded(api.library);
  if (library.error instanceof ServerRefusal && library.error.status === 401) return <Locked />;
  return (
    <div className="lobby">
      <header className="lobby-bar">
        <a className="lobby-brand" href={hrefTo()}>
          <img src="./icon.svg" alt="" width={26} height={26} />
          Broadside
        </a>
      </header>
      <Failure message={library.error?.message} />
      <Home />
    </div>
  );
}
