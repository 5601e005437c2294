import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { CampaignChange, CampaignView } from "../../host/campaign/api.js";
import { backend } from "../backend/index.js";
import { queryClient, showChanged } from "../backend/queries.js";
import { useRefresh } from "../drafts/useRefresh.js";

export interface CampaignProps {
  campaign: CampaignView;
}

export function useCampaign(id: string): UseQueryResult<CampaignView> {
  const query = useQuery({ queryKey: ["campaign", id], queryFn: () => backend.campaign(id) });
  useRefresh(query.refetch);
  return query;
}

export async function changeCampaign(id: string, change: CampaignChange): Promise<void> {
  await showChanged(["campaign", id], await backend.changeCampaign(id, change));
  void queryClient.invalidateQueries({ queryKey: ["players", id] });
}
