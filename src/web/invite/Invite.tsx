import "./invite.css";
import type { JSX } from "react";
import type { GuestSeat } from "../../host/seat.js";
import type { Board } from "../../view/board.js";
import { backend } from "../backend/index.js";
import { useAction } from "../backend/queries.js";
import { useControls, useLive } from "../live/Live.js";
import { useOverrule } from "../overruling/Overruling.js";
import { Dialog } from "../ui/Dialog.js";
import { Failure } from "../ui/Failure.js";
import { InviteTv } from "./InviteTv.js";
import { LinkCards } from "./LinkCards.js";
import { SeatCode } from "./SeatCode.js";
import { Sharing } from "./Sharing.js";
import { isSameSeat, type SeatOffer, seatsAt } from "./seats.js";

export function Invite({ onClose }: { onClose(): void }): JSX.Element {
  const { wire } = useLive();
  const spectator = async (): Promise<string | undefined> =>
    (await wire.send({ type: "invite", seat: { type: "spectator" } })).token;
  return backend.browserBackups ? (
    <InviteTv invite={spectator} onClose={onClose} />
  ) : (
    <InviteSeats onClose={onClose} />
  );
}

function InviteSeats({ onClose }: { onClose(): void }): JSX.Element {
  const { screen, wire } = useLive();
  const { invitations, revoked, campaign } = useControls();
  const overrule = useOverrule();
  const action = useAction();
  const free = seatsAt(screen.board).filter(
    (offer) => ![...invitations, ...revoked].some(({ seat }) => isSameSeat(seat, offer.seat)),
  );
  const crew = free.filter(({ isLikely, seat }) => isLikely && seat.type === "crew");

  const invite = (offers: readonly SeatOffer[]): void =>
    action.mutate(async () => {
      for (const { seat } of offers) await wire.send({ type: "invite", seat });
      const { ships, arrivals } = onAutopilot(
        screen.board,
        offers.map(({ seat }) => seat),
      );
      if (ships.length + arrivals.length > 0)
        await overrule({ type: "control", ships, arrivals, autopilot: false });
    });
  const button = (label: string, offers: readonly SeatOffer[], style = "button small"): JSX.Element => (
    <button
      key={label}
      type="button"
      className={style}
      disabled={action.isPending}
      onClick={() => invite(offers)}
    >
      {label}
    </button>
  );

  return (
    <Dialog title="Invite players" onClose={onClose} wide>
      <div className="stack">
        <Sharing />
        <p className="muted">
          Each seat has its own link. It needs no account, and shows only what that side knows.
          {campaign?.isLatest && " The party's links last for the whole campaign."}
        </p>
        {campaign?.isLatest && <SeatCode campaign={campaign.id} />}
        <div className="row">
          {crew.length > 1 && button("Invite the whole crew", crew, "button small primary")}
          {free.filter(({ isLikely }) => isLikely).map((offer) => button(`+ ${offer.name}`, [offer]))}
          <select
            aria-label="Another seat"
            value=""
            onChange={({ target }) => invite(free.filter((_, place) => place === Number(target.value)))}
          >
            <option value="">Another seat…</option>
            {free.map(({ name }, place) => (
              <option key={place} value={place}>
                {name}
              </option>
            ))}
          </select>
        </div>
        <Failure message={action.error?.message} />
        <LinkCards
          links={[...invitations, ...revoked.map((link) => ({ ...link, revoked: true }))]}
          onRevoke={({ token }) => action.mutate(() => wire.send({ type: "revoke", token }))}
          onRestore={({ token }) => action.mutate(() => wire.send({ type: "restore", token }))}
          onReplace={({ seat }) => action.mutate(() => wire.send({ type: "invite", seat }))}
        />
      </div>
    </Dialog>
  );
}

/** A ship on autopilot would never ask its guest anything. */
function onAutopilot(board: Board, seats: readonly GuestSeat[]): { ships: number[]; arrivals: string[] } {
  const hasSideSeat = (side: number): boolean => seats.some((seat) => "side" in seat && seat.side === side);
  const hasSeat = (ship: number): boolean => seats.some((seat) => "ship" in seat && seat.ship === ship);
  return {
    ships: board.ships.flatMap(({ id, side, control }) =>
      control?.autopilot && (hasSeat(id) || hasSideSeat(side)) ? id : [],
    ),
    arrivals: board.arrivals.flatMap(({ name, side, control }) =>
      control?.autopilot && hasSideSeat(side) ? name : [],
    ),
  };
}
