import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { PlayersChange, PlayersView } from "../../host/campaign/api.js";
import { hrefTo } from "../app/route.js";
import { backend } from "../backend/index.js";
import { infoQuery, showChanged } from "../backend/queries.js";

const LOOK_EVERY_MS = 1500;

/** Gives the address of a token, once it is known where players reach Broadside. */
export function useAddressOf(): ((token: string) => string) | undefined {
  const { data: server } = useQuery(infoQuery);
  return server && ((token) => `${server.linkBase}/${hrefTo("seat", token)}`);
}

function playersQuery(campaign: string): { queryKey: string[]; queryFn(): Promise<PlayersView> } {
  return { queryKey: ["players", campaign], queryFn: () => backend.players(campaign) };
}

/** Players come and go, and ask for seats, while it is on show. */
export function usePlayers(campaign: string): UseQueryResult<PlayersView> {
  return useQuery({ ...playersQuery(campaign), refetchInterval: LOOK_EVERY_MS });
}

/** How many players wait to be let in. It looks again only while the campaign has a code. */
export function useRequestCount(campaign: string): number {
  const { data: players } = useQuery({
    ...playersQuery(campaign),
    refetchInterval: ({ state }) => (state.data?.code ? LOOK_EVERY_MS : false),
  });
  return players?.requests.length ?? 0;
}

export async function changePlayers(campaign: string, change: PlayersChange): Promise<void> {
  await showChanged(playersQuery(campaign).queryKey, await backend.changePlayers(campaign, change));
}
