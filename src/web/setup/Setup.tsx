import "./setup.css";
import "../ui/action-bar.css";
import { type JSX, useMemo, useState } from "react";
import { fileStem } from "../../base/file-names.js";
import { LIMITS } from "../../base/limits.js";
import type { Scenario } from "../../engine/ruleset.js";
import type { NewBattle } from "../../host/api.js";
import { rulesNamed } from "../../rules/index.js";
import { isAlike } from "../../scenario/merge.js";
import { scenarioYaml } from "../../scenario/write.js";
import { useAction } from "../backend/queries.js";
import { Conflicts } from "../drafts/Conflicts.js";
import { DraftNotices } from "../drafts/DraftNotices.js";
import { useDraft } from "../drafts/useDraft.js";
import { AceNote } from "../forecast/AceNote.js";
import { Chances } from "../forecast/ForecastGlance.js";
import { ForecastPanel } from "../forecast/ForecastPanel.js";
import { useForecast } from "../forecast/useForecast.js";
import { fight } from "../home/fight.js";
import { Tick } from "../home/Tick.js";
import { download } from "../ui/download.js";
import { Failure } from "../ui/Failure.js";
import { sideVariables } from "../ui/sides.js";
import { Balancer, trialRun } from "./Balancer.js";
import { Basics, Settings } from "./Conditions.js";
import { check } from "./check.js";
import { battleOf, type Draft, withDistinctIds, withSide } from "./draft.js";
import { HouseRules } from "./house/HouseRules.js";
import { stancesToPlayers } from "./mission/alliances.js";
import { MissionPanel } from "./mission/MissionPanel.js";
import { followingRenames } from "./mission/names.js";
import { hasMission, withMissionOf, withoutMission } from "./mission/whole.js";
import { SidePanel } from "./SidePanel.js";

export interface SetupProps {
  /** What the draft is kept under. */
  address: string;
  start: Draft;
  /** The scenario of the battle that this one follows. */
  last?: Scenario;
  /** The battle or the campaign that it goes on from. */
  placing?: Pick<NewBattle, "follows" | "campaign" | "encounter">;
  /** Keeps it in its campaign for another day. */
  onPrepare?(battle: ReturnType<typeof battleOf>): Promise<unknown>;
}

export function Setup({ address, start, last, placing, onPrepare }: SetupProps): JSX.Element {
  const campaign = placing?.campaign;
  const cause = `The ${campaign ? "campaign" : "scenario"} has changed since you began this set-up.`;
  const rules = rulesNamed(start.rules);
  const drafting = useDraft(address, start);
  const { conflicts, isChanged, discard, restore } = drafting;
  const draft = useMemo(() => withDistinctIds(drafting.draft), [drafting.draft]);
  const [undo, setUndo] = useState<{ deed: string; before: Draft; after: Draft } | null>(null);
  const { scenario, faults, ofMission } = useMemo(() => check(draft), [draft]);
  // A mission's controls stay when its last key is cleared.
  const [isMission, setIsMission] = useState(false);
  if (!isMission && hasMission(draft)) setIsMission(true);
  const { forecast, running, error, retry, aces } = useForecast(scenario ? trialRun(scenario) : null);
  const action = useAction();

  /** A change that loses work gives its `deed`, and can be taken back until the next one. */
  function change(changed: Draft, deed?: string): void {
    const next = followingRenames(draft, changed);
    setUndo(deed ? { deed, before: draft, after: next } : null);
    drafting.change(next);
  }

  function setMission(on: boolean): void {
    if (!on && hasMission(draft)) change(withoutMission(draft), "removing the mission");
    setIsMission(on);
  }

  /** In a campaign the draft has then done its work, and the next encounter begins afresh. */
  function handOver(take: (battle: ReturnType<typeof battleOf>) => Promise<unknown>): void {
    if (!scenario) return;
    action.mutate(async () => {
      await take(battleOf(draft, scenario));
      if (campaign) drafting.finish(address);
    });
  }

  const canResume =
    last?.sides.some(({ objectives }) => objectives) && !draft.sides.some(({ objectives }) => objectives);
  const parts = { rules, draft, faults: ofMission, onChange: change };

  if (conflicts.length > 0)
    return (
      <Conflicts
        cause={cause}
        theirs={campaign ? "The campaign now" : "The scenario now"}
        conflicts={conflicts}
        onResolve={drafting.resolve}
      />
    );

  return (
    <>
      <DraftNotices drafting={drafting} cause={cause} />
      <div className="lobby-columns" style={sideVariables(stancesToPlayers(draft))}>
        <div className="stack">
          <Basics rules={rules} draft={draft} onChange={change}>
            <Tick
              label="A mission"
              hint="Objectives, allies, waves and orders, or a template such as an escape or an escort."
              checked={isMission}
              onChange={setMission}
            />
            {last && canResume && (
              <button
                type="button"
                className="button"
                onClick={() => change(withMissionOf(draft, last), "keeping the mission")}
              >
                Keep the last battle's mission
              </button>
            )}
          </Basics>
          {isMission && <MissionPanel {...parts} campaign={campaign} />}
          {draft.sides.map((side) => (
            <SidePanel key={side.id} {...parts} side={side} isMission={isMission} />
          ))}
          <div className="row">
            <button
              type="button"
              className="button"
              disabled={draft.sides.length >= LIMITS.sides}
              onClick={() => change(withSide(draft))}
            >
              + Add a side
            </button>
            {isChanged && (
              <button type="button" className="button quiet" onClick={discard}>
                Start over
              </button>
            )}
          </div>
          <HouseRules rules={rules} draft={draft} onChange={change} />
          <Settings rules={rules} draft={draft} onChange={change} />
        </div>
        <aside className="panel stack" aria-label="Forecast">
          <h2 className="eyebrow">Forecast</h2>
          <Failure message={error} onRetry={retry} />
          <AceNote forecast={forecast} aces={aces} />
          {scenario ? (
            <ForecastPanel forecast={forecast} running={running}>
              <Balancer scenario={scenario} draft={draft} onChange={change} />
            </ForecastPanel>
          ) : (
            <p className="muted">
              Once the battle is ready, the autopilot fights it over and over, and shows here who wins, how
              long it takes and what it costs.
            </p>
          )}
        </aside>
      </div>
      <footer className="action-bar">
        <Failure message={action.error?.message} />
        <p role="status" aria-busy={running} className={faults.length > 0 ? "to-do" : "muted"}>
          {faults.slice(0, 2).join(" ") || (forecast && <Chances forecast={forecast} />)}
          {scenario && running && (forecast ? " …" : "Forecasting…")}
        </p>
        {restore && (
          <button type="button" className="button" onClick={restore}>
            ↶ Undo starting over
          </button>
        )}
        {undo && !restore && isAlike(undo.after, draft) && (
          <button type="button" className="button" onClick={() => change(undo.before)}>
            ↶ Undo {undo.deed}
          </button>
        )}
        <button
          type="button"
          className="button"
          disabled={!scenario}
          onClick={() => scenario && download(`${fileStem(scenario.title)}.yaml`, scenarioYaml(scenario))}
        >
          Export YAML
        </button>
        {onPrepare && (
          <button
            type="button"
            className="button"
            disabled={!scenario || action.isPending}
            onClick={() => handOver(onPrepare)}
          >
            Save for later
          </button>
        )}
        <button
          type="button"
          className="button primary"
          disabled={!scenario || action.isPending}
          onClick={() => handOver((battle) => fight({ ...battle, ...placing }))}
        >
          Fight
        </button>
      </footer>
    </>
  );
}
