// The game master's screen.

import { type JSX, useState } from "react";
import type { ShipId } from "../../engine/state.js";
import type { ShipView } from "../../view/board.js";
import type { RollView } from "../../view/roll.js";
import { ChatLog } from "../aftermath/ChatLog.js";
import { Debrief } from "../aftermath/Debrief.js";
import { ReplayDeck } from "../aftermath/ReplayDeck.js";
import { gameMasterKey, hrefTo } from "../app/route.js";
import { Fleet } from "../fleet/Fleet.js";
import { InputGuard } from "../live/InputGuard.js";
import { Live, useControls, useLive } from "../live/Live.js";
import { Log } from "../log/Log.js";
import { Briefing } from "../mission/Briefing.js";
import { Mission } from "../mission/Mission.js";
import { PoolPanel } from "../mission/PoolPanel.js";
import { BattleRulings } from "../overruling/BattleRulings.js";
import { Helm } from "../overruling/Helm.js";
import { Overruling } from "../overruling/Overruling.js";
import { QuickModifiers } from "../overruling/QuickModifiers.js";
import { Cue, ModifierRuling, PoolRuling } from "../overruling/QuickRulings.js";
import { RollRuling } from "../overruling/RollRuling.js";
import { ShipRulings } from "../overruling/ShipRulings.js";
import { ShipSheet } from "../overruling/ShipSheet.js";
import { Plot } from "../plot/Plot.js";
import { RollControlsContext } from "../prompt/RollControls.js";
import { useAim } from "../prompt/useAim.js";
import { usePrompt } from "../prompt/usePrompt.js";
import { Offers } from "../spending/Offers.js";
import { DiceStage } from "../stage/DiceStage.js";
import { PlaybackSettings } from "../stage/PlaybackSettings.js";
import { usePlayback } from "../stage/usePlayback.js";
import { Logo } from "../ui/Logo.js";
import { Deck } from "./Deck.js";
import { Outlook } from "./Outlook.js";
import { RefereeDock } from "./RefereeDock.js";
import { isRoomy } from "./roomy.js";
import { Tools } from "./Tools.js";
import { useSelection } from "./useSelection.js";
import { WhoseTurn } from "./WhoseTurn.js";

export function Battle({ id }: { id: string }): JSX.Element {
  return (
    <Live token={gameMasterKey()} battle={id}>
      <Overruling>
        <RollControlsContext value={QuickModifiers}>
          <Table id={id} />
        </RollControlsContext>
      </Overruling>
    </Live>
  );
}

function Table({ id }: { id: string }): JSX.Element {
  const { title, briefing, board, prompts, log } = useLive().screen;
  const playback = usePlayback(log);
  const { invitations, revision, campaign } = useControls();
  const online = invitations.filter((invitation) => invitation.online);
  const [prompt, choosePrompt] = usePrompt(
    prompts,
    online.flatMap(({ requests }) => requests),
  );
  const [selected, select] = useSelection(prompt?.ship);
  const aim = useAim(prompt);
  function pick(ship: ShipId): void {
    select(ship);
    aim.point(ship);
  }
  const home = campaign?.title ?? "Your battles";
  const [isReplaying, setReplaying] = useState(false);
  const [dialog, setDialog] = useState<JSX.Element>();
  const close = (): void => setDialog(undefined);
  const overruleRoll = (roll: RollView): void => setDialog(<RollRuling roll={roll} onClose={close} />);
  const showChatLog = (): void => setDialog(<ChatLog id={id} onClose={close} />);

  const crewNote = (ship: ShipView, crew: number): JSX.Element | false =>
    online.some(({ seat }) => seat.type === "crew" && seat.ship === ship.id && seat.crew === crew) && (
      <span className="online">online</span>
    );

  if (isReplaying) return <ReplayDeck id={id} onLeave={() => setReplaying(false)} />;
  return (
    <>
      <title>{`${title} · Broadside`}</title>
      <Deck
        board={board}
        heading={
          <>
            <a href={campaign ? hrefTo("campaign", campaign.id) : hrefTo()} aria-label={home} title={home}>
              <Logo size={24} />
            </a>
            <h1>{title}</h1>
          </>
        }
        turn={<WhoseTurn board={board} waitingFor={prompts.map(({ who }) => who)} />}
        tools={<Tools id={id} onReplay={() => setReplaying(true)} />}
        mission={<Mission board={board} ModifierControl={ModifierRuling} ArrivalControl={Cue} />}
        pools={<PoolPanel board={board} ModifierControl={ModifierRuling} PoolControl={PoolRuling} />}
        offers={<Offers />}
        ships={
          <>
            <Fleet
              board={board}
              selected={selected}
              onSelect={pick}
              crewNote={crewNote}
              ModifierControl={ModifierRuling}
              actionsFor={(ship) => (
                <>
                  <Helm ship={ship} onEdit={() => setDialog(<ShipSheet ship={ship.id} onClose={close} />)} />
                  <ShipRulings battle={id} ship={ship} onOpen={setDialog} onClose={close} />
                </>
              )}
            />
            <BattleRulings battle={id} selected={selected} onOpen={setDialog} onClose={close} />
            {!board.outcome && <Outlook id={id} revision={revision} />}
          </>
        }
        plot={
          <>
            <Plot
              board={board}
              playing={playback.playing}
              selected={selected}
              onPick={pick}
              targetable={aim.targetable}
            />
            <DiceStage playback={playback} board={board} />
          </>
        }
        log={
          <Log
            lines={log}
            preface={<Briefing board={board} text={briefing} isOpen={board.round <= 1 && isRoomy()} />}
            footer={<PlaybackSettings settings={playback.settings} />}
            board={board}
            actionsFor={(roll) => (
              <button type="button" className="button quiet small" onClick={() => overruleRoll(roll)}>
                Overrule
              </button>
            )}
          >
            <button type="button" className="button quiet small" onClick={showChatLog}>
              Copy for chat
            </button>
          </Log>
        }
        dock={
          <InputGuard subject={prompt ? prompt.subject : `revision ${revision}`}>
            {board.outcome ? (
              <Debrief key={revision} id={id} onReplay={() => setReplaying(true)} onChatLog={showChatLog} />
            ) : (
              <RefereeDock prompt={prompt} aim={aim} onChoose={choosePrompt} onAdjust={overruleRoll} />
            )}
          </InputGuard>
        }
      />
      {dialog}
    </>
  );
}
