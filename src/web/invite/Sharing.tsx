import "./sharing.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { JSX } from "react";
import { dotted } from "../../base/words.js";
import type { ServerInfo } from "../../host/api.js";
import { backend } from "../backend/index.js";
import { infoQuery, showChanged } from "../backend/queries.js";
import { Failure } from "../ui/Failure.js";
import { Toggle } from "../ui/Toggle.js";

/** The switch that lets phones on the local network in, and the address that their links use. */
export function Sharing(): JSX.Element | null {
  const { data: server } = useQuery(infoQuery);
  const change = useMutation({
    mutationFn: backend.share,
    onSuccess: (info) => showChanged(infoQuery.queryKey, info),
  });
  if (!server) return null;
  const { on, address, addresses } = server.sharing;

  return (
    <section className="sharing" aria-label="Sharing" data-reachable={server.reachable}>
      <div className="row">
        <Toggle label="Share on this network" on={on} onChange={(wanted) => change.mutate({ on: wanted })} />
        {on && addresses.length > 1 && (
          <select
            aria-label="Address in the links"
            value={address}
            onChange={({ target }) => change.mutate({ on, address: target.value })}
          >
            {addresses.map((each) => (
              <option key={each.adapter + each.address} value={each.address}>
                {dotted(each.address, each.adapter, each.virtual && "virtual")}
              </option>
            ))}
          </select>
        )}
      </div>
      <p className="muted" role="status">
        {adviceOn(server)}
      </p>
      <Failure message={change.error?.message} />
    </section>
  );
}

function adviceOn({ linkBase, reachable, sharing: { on, addresses } }: ServerInfo): string {
  if (!on && reachable) return `Players join at ${linkBase}, with sharing on or off.`;
  if (!on)
    return "These links open only on this computer. Share them with phones on a network that you trust.";
  if (!reachable) return "This computer is on no network. Join the players' Wi-Fi, then open Invite again.";
  const remedy = addresses.length > 1 ? ", or pick another address" : "";
  return `Phones on the same Wi-Fi join at ${linkBase}. If one cannot, let Broadside through the firewall${remedy}.`;
}
