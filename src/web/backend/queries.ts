import {
  QueryClient,
  type QueryKey,
  queryOptions,
  type UseMutationResult,
  useMutation,
} from "@tanstack/react-query";
import { backend } from "./index.js";

export const queryClient = new QueryClient({
  defaultOptions: {
    // The backend is near, so it answers with the internet off, and to ask again beats showing what may be old.
    queries: { networkMode: "always", retry: false, gcTime: 0, refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
});

export const infoQuery = queryOptions({ queryKey: ["info"], queryFn: backend.info });
export const battlesQuery = queryOptions({ queryKey: ["battles"], queryFn: backend.battles });
export const libraryQuery = queryOptions({ queryKey: ["library"], queryFn: backend.library });
export const campaignsQuery = queryOptions({ queryKey: ["campaigns"], queryFn: backend.campaigns });
export const binQuery = queryOptions({ queryKey: ["bin"], queryFn: backend.bin });

/** Shows what a change replied with. A request that set out before the change would bring the old data back. */
export async function showChanged(queryKey: QueryKey, data: unknown): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, data);
}

export function retryFailedQueries(): void {
  void queryClient.refetchQueries({ type: "active", predicate: ({ state }) => state.status === "error" });
}

/** One mutation for all of a component's buttons, which share a place to show a failure. */
export function useAction(): UseMutationResult<unknown, Error, () => Promise<unknown>> {
  return useMutation({ mutationFn: (work) => work() });
}
