// The ways in to the set-up. Each keeps a draft of its own.

import { useQuery } from "@tanstack/react-query";
import { type JSX, type ReactNode, useMemo, useState } from "react";
import { LIMITS } from "../../base/limits.js";
import { at } from "../../base/lists.js";
import type { Scenario } from "../../engine/ruleset.js";
import { sequelOf } from "../../engine/sequel.js";
import { exampleNamed } from "../../rules/battles.js";
import { RULESETS, rulesNamed } from "../../rules/index.js";
import { storedBattle } from "../aftermath/useStoredBattle.js";
import { hrefTo } from "../app/route.js";
import { store, stored } from "../app/storage.js";
import { DraftList } from "../drafts/DraftList.js";
import { draftsUnder, useLastSeen } from "../drafts/useDraft.js";
import { useRefresh } from "../drafts/useRefresh.js";
import { Absent } from "../home/Absent.js";
import { Choice } from "../home/Choice.js";
import { type Draft, draftOf, emptyScenario } from "./draft.js";
import { IMPORTED, useImported } from "./imported.js";
import { TEMPLATE, templateNamed, withExtrasOnAutopilot } from "./mission/templates.js";
import { Setup, type SetupProps } from "./Setup.js";

const LAST_RULES = "broadside draft of the rules";

export function OwnSetup(): JSX.Element {
  // Read once, so that two tabs can set up under different rules.
  const [id, setId] = useState(() => stored<{ draft: string }>(LAST_RULES)?.draft ?? at(RULESETS, 0).id);
  const start = useMemo(() => draftOf(emptyScenario(rulesNamed(id))), [id]);

  function change(id: string): void {
    setId(id);
    store(LAST_RULES, { draft: id });
  }

  return (
    <main className="lobby-page">
      <div className="lobby-heading">
        <h1>Set up a battle</h1>
        <Choice label="Rules" options={RULESETS} value={id} onChange={change} />
      </div>
      <Setup key={id} address={`setup/${id}`} start={start} />
    </main>
  );
}

/** From a bundled scenario, a template, or a scenario that was imported. */
export function ScenarioSetup({ path }: { path: readonly string[] }): JSX.Element {
  const [name = "", ...rest] = path;
  const address = `scenario/${path.join("/")}`;
  const imported = useImported(rest);
  const scenario = name === IMPORTED ? imported : name === TEMPLATE ? templateAt(rest) : exampleNamed(name);
  const draft = scenario ? draftOf(scenario) : undefined;
  const start = useLastSeen(address, draft && name === TEMPLATE ? withExtrasOnAutopilot(draft) : draft);
  if (!start) return <Absent message="There is no such scenario." />;
  return (
    <Prepared
      title="Set up a battle"
      note={`Starting from ${start.title}.`}
      address={address}
      start={start}
    />
  );
}

function templateAt([id, name = ""]: readonly string[]): Scenario | undefined {
  const rules = RULESETS.find((rules) => rules.id === id);
  return rules && templateNamed(rules, name);
}

export function SequelSetup({ battle }: { battle: string }): JSX.Element | null {
  const {
    data: value,
    error,
    isFetched,
    refetch,
  } = useQuery({
    queryKey: ["sequel", battle],
    queryFn: async () => {
      const fought = await storedBattle(battle);
      const sequel = sequelOf(fought);
      const ownDice = fought.state.ships.some(({ ownDice }) => ownDice);
      return {
        last: fought.scenario,
        after: sequel.title,
        start: draftOf({ ...sequel, title: nextTitle(sequel.title) }, ownDice),
      };
    },
  });
  useRefresh(refetch);
  const address = `sequel/${battle}`;
  const start = useLastSeen(address, value?.start);
  if (!isFetched) return null;
  if (!start) return <Absent message={error?.message ?? ""} />;
  const note = value
    ? `The ships left after ${value.after}, with their damage and spent ammunition. Players' links follow them.`
    : `${error?.message ?? ""} This is your set-up as you left it.`;
  return (
    <Prepared
      title="The next battle"
      note={note}
      address={address}
      start={start}
      last={value?.last}
      placing={value && { follows: battle }}
    />
  );
}

export function SetupDrafts(): JSX.Element {
  const drafts = [`scenario/${IMPORTED}/`, `scenario/${TEMPLATE}/`, "sequel/"].flatMap(draftsUnder<Draft>);
  return (
    <DraftList
      title="Your set-ups"
      drafts={drafts.map(({ name, draft: { title, rules } }) => ({
        href: hrefTo(name.replace(/^scenario/, "setup")),
        name: title,
        rules,
      }))}
    />
  );
}

/** "Ambush" is followed by "Ambush, part 2", and that by "Ambush, part 3". */
function nextTitle(title: string): string {
  const [, first = title, part = 1] = /^(.*), part (\d{1,4})$/s.exec(title) ?? [];
  const ending = `, part ${Number(part) + 1}`;
  return first.slice(0, LIMITS.name - ending.length) + ending;
}

interface PreparedProps extends SetupProps {
  title: string;
  note: ReactNode;
}

export function Prepared({ title, note, ...setup }: PreparedProps): JSX.Element {
  return (
    <main className="lobby-page">
      <div className="lobby-heading">
        <div>
          <h1>{title}</h1>
          <p className="muted">{note}</p>
        </div>
        <span className="chip">{rulesNamed(setup.start.rules).name}</span>
      </div>
      <Setup {...setup} />
    </main>
  );
}
