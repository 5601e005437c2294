import { type JSX, useEffect, useState } from "react";
import { at } from "../../base/lists.js";
import { listed, percent, roughly } from "../../base/words.js";
import type { Scenario } from "../../engine/ruleset.js";
import { musteredState } from "../../engine/setup.js";
import { enemiesOf } from "../../engine/stances.js";
import type { SideId } from "../../engine/state.js";
import { NEAR_ENOUGH, valueIn } from "../../forecast/balance.js";
import { leverOf } from "../../forecast/levers.js";
import { viewpointOf } from "../../forecast/series.js";
import { deadlinesIn, wavesIn } from "../../forecast/timings.js";
import type { Adjustable, Balance, BalanceTrial } from "../../forecast/types.js";
import type { BalanceRequest } from "../../host/api.js";
import { rulesNamed } from "../../rules/index.js";
import { backend } from "../backend/index.js";
import { Failure } from "../ui/Failure.js";
import type { Draft } from "./draft.js";

/** Always the same dice, so that two forecasts differ only by what was changed. A new title changes nothing. */
export function trialRun(scenario: Scenario): Pick<BalanceRequest, "scenario" | "battles" | "seed"> {
  return { scenario: { ...scenario, title: undefined }, battles: 1000, seed: 1 };
}

interface BalancerProps {
  scenario: Scenario;
  draft: Draft;
  onChange(draft: Draft, deed: string): void;
}

/** What may be changed, each under its words. The most numerous enemy comes first. */
function adjustablesIn(scenario: Scenario, ours: SideId): Map<string, Adjustable> {
  const enemies = enemiesOf(musteredState(rulesNamed(scenario.rules), scenario), ours)
    .flatMap((side) => at(scenario.sides, side).ships)
    .filter(({ arrives }) => arrives !== "on cue")
    .sort((one, other) => (other.count ?? 1) - (one.count ?? 1));
  return new Map<string, Adjustable>([
    ...enemies.map(({ name }) => [`How many of ${name}`, { ship: name }] as const),
    ...wavesIn(scenario).map(
      (wave) =>
        [`The arrival of ${listed(wave.map(({ name }) => name))}`, { arrival: at(wave, 0).name }] as const,
    ),
    ...deadlinesIn(scenario).map(
      (deadline, place, all) =>
        [
          all.length > 1 ? `Deadline ${place + 1}, in round ${deadline}` : "The deadline",
          { deadline },
        ] as const,
    ),
  ]);
}

/** The keys that differ, so that the rest of a row stays as it was typed. */
function changesIn<T extends object>(before: T | undefined, after: T | undefined): Partial<T> {
  const changes = Object.entries(after ?? {}).filter(([key, value]) => value !== before?.[key as keyof T]);
  return Object.fromEntries(changes) as Partial<T>;
}

/** Finds the count or round that gives the players the chance that the game master wants. */
export function Balancer({ scenario, draft, onChange }: BalancerProps): JSX.Element {
  const ours = viewpointOf(scenario.sides);
  const adjustables = adjustablesIn(scenario, ours);
  const labels = [...adjustables.keys()];
  const [chosen, setChosen] = useState("");
  const [win, setWin] = useState(70);
  const label = adjustables.has(chosen) ? chosen : (labels[0] ?? "");
  const adjustable = adjustables.get(label) ?? {};
  const { balance, failure, running, start, stop } = useBalance({
    ...trialRun(scenario),
    ...adjustable,
    win: win / 100,
  });

  function field(trial: BalanceTrial): void {
    const balanced = leverOf(scenario, adjustable).scenarioAt(valueIn(trial), trial.competence);
    const sides = draft.sides.map((side, place) => {
      const [before, after] = [at(scenario.sides, place), at(balanced.sides, place)];
      const ships = side.ships.map((row, index) => ({
        ...row,
        spec: { ...row.spec, ...changesIn(before.ships[index], after.ships[index]) },
      }));
      return { ...side, ...changesIn(before, after), ships };
    });
    onChange({ ...draft, sides }, "balancing");
  }

  return (
    <section className="chart balancer" aria-label="Balance the fight">
      <h3>Balance the fight</h3>
      <label className="field">
        <span>
          Chance for {scenario.sides[ours]?.name}: <b>{win}%</b>
        </span>
        <input
          type="range"
          min={5}
          max={95}
          step={5}
          value={win}
          onChange={({ target }) => setWin(target.valueAsNumber)}
        />
      </label>
      <div className="row">
        <label className="field">
          <span>By changing</span>
          <select value={label} onChange={({ target }) => setChosen(target.value)}>
            {labels.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <button type="button" className="button" onClick={running ? stop : start}>
          {running ? "Stop" : "Balance"}
        </button>
      </div>
      <Failure message={failure} />
      <div aria-live="polite">
        {running && <p className="muted">Trying different numbers…</p>}
        {balance && <Trials balance={balance} onUse={field} />}
      </div>
    </section>
  );
}

function Trials({ balance, onUse }: { balance: Balance; onUse(trial: BalanceTrial): void }): JSX.Element {
  const { counts, finer, target, least, most } = balance;
  const best = finer ?? counts.find(({ label }) => label === balance.label);
  return (
    <ul className="trials">
      {[...counts, ...(finer ? [finer] : [])].map((trial) => {
        const text = trial.label;
        return (
          <li key={text}>
            <span>
              {text} {trial === best && <span className="chip good">Nearest</span>}
            </span>
            <b>{roughly(trial.winRate)}</b>
            <button
              type="button"
              className={trial === best ? "button small primary" : "button small"}
              aria-label={`Use ${text}`}
              onClick={() => onUse(trial)}
            >
              Use
            </button>
          </li>
        );
      })}
      {Math.abs((finer ?? balance).winRate - target) > NEAR_ENOUGH && (
        <li className="chart-note">
          No number from {least} to {most} comes near {percent(target)}. Try changing something else.
        </li>
      )}
    </ul>
  );
}

interface Balancing {
  balance?: Balance;
  failure?: string;
  running: boolean;
  start(): void;
  stop(): void;
}

/** A search belongs to the request that it was started for: any change cancels it, and clears its result. */
function useBalance(request: BalanceRequest): Balancing {
  const content = JSON.stringify(request);
  const [search, setSearch] = useState<{ content: string; balance?: Balance; failure?: string } | null>(null);
  if (search && search.content !== content) setSearch(null);
  const running = search?.content === content && !search.balance && !search.failure;

  useEffect(() => {
    if (!running) return;
    const job = new AbortController();
    const follow = async (): Promise<void> => {
      for await (const { result } of backend.balance(JSON.parse(content), job.signal))
        setSearch({ content, balance: result });
    };
    follow().catch((error: Error) => job.signal.aborted || setSearch({ content, failure: error.message }));
    return () => job.abort();
  }, [running, content]);

  return { ...search, running, start: () => setSearch({ content }), stop: () => setSearch(null) };
}
