// The ways in to the set-up. Each keeps a draft of its own.
import { type JSX, useCallback } from "react";
import { LIMITS } from "../../base/limits.js";
import { at } from "../../base/lists.js";
import { fileStem } from "../../base/words.js";
import type { Scenario } from "../../engine/ruleset.js";
import { sequelOf } from "../../host/aftermath.js";
import { exampleNamed, openBattle } from "../../rules/battles.js";
import { RULESETS, rulesNamed } from "../../rules/index.js";
import { api } from "../app/api.js";
import { go } from "../app/route.js";
import { Absent } from "../home/Absent.js";
import { Choice } from "../home/Choice.js";
import { useDraft } from "../home/useDraft.js";
import { useLoaded } from "../ui/useLoaded.js";
import { emptyScenario } from "./draft.js";
import { Setup } from "./Setup.js";

const IMPORTED = "imported";
const IMPORTED_KEY = "broadside imported scenario";

export function OwnSetup(): JSX.Element {
  const { draft: id, change } = useDraft("the rules", at(RULESETS, 0).id);
  return (
    <main className="lobby-page">
      <div className="lobby-heading">
        <h1>Set up a battle</h1>
        <Choice label="Rules" options={RULESETS} value={id} onChange={change} />
      </div>
      <Setup key={id} address={`setup/${id}`} original={emptyScenario(rulesNamed(id))} />
    </main>
  );
}

export function setUpImported(scenario: Scenario): void {
  localStorage.setItem(IMPORTED_KEY, JSON.stringify(scenario));
  go("setup", IMPORTED, fileStem(scenario.title));
}

/** From a bundled scenario, or the last one that was imported. */
export function ScenarioSetup({ name }: { name: string }): JSX.Element {
  const scenario: Scenario | undefined =
    name === IMPORTED ? JSON.parse(localStorage.getItem(IMPORTED_KEY) ?? "null") : exampleNamed(name);
  if (!scenario) return <Absent message="There is no such scenario." />;
  return (
    <Prepared
      title="Set up a battle"
      note={`Starting from ${scenario.title}.`}
      address={`scenario/${name}`}
      scenario={scenario}
    />
  );
}

export function SequelSetup({ battle }: { battle: string }): JSX.Element | null {
  const { value, error } = useLoaded(
    useCallback(async () => {
      const fought = openBattle(await api.save(battle));
      return { sequel: sequelOf(fought), ownDice: fought.state.ships.some(({ ownDice }) => ownDice) };
    }, [battle]),
  );
  if (!value) return error ? <Absent message={error.message} /> : null;
  const { sequel, ownDice } = value;
  return (
    <Prepared
      title="The next battle"
      note={`The ships left after ${sequel.title}, with their damage and spent ammunition.`}
      address={`sequel/${battle}`}
      scenario={{ ...sequel, title: nextTitle(sequel.title) }}
      ownDice={ownDice}
    />
  );
}

/** "Ambush" is followed by "Ambush, part 2", and that by "Ambush, part 3". */
function nextTitle(title: string): string {
  const [, first = title, part = 1] = /^(.*), part (\d{1,4})$/s.exec(title) ?? [];
  const ending = `, part ${Number(part) + 1}`;
  return first.slice(0, LIMITS.name - ending.length) + ending;
}

interface PreparedProps {
  title: string;
  note: string;
  address: string;
  scenario: Scenario;
  ownDice?: boolean;
}

function Prepared({ title, note, address, scenario, ownDice }: PreparedProps): JSX.Element {
  return (
    <main className="lobby-page">
      <div className="lobby-heading">
        <div>
          <h1>{title}</h1>
          <p className="muted">{note}</p>
        </div>
        <span className="chip">{rulesNamed(scenario.rules).name}</span>
      </div>
      <Setup address={address} original={scenario} ownDice={ownDice} />
    </main>
  );
}
