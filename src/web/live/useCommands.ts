import { useMutation } from "@tanstack/react-query";
import type { Command } from "../../host/protocol/commands.js";
import { useIsConnected, useLive } from "./Live.js";
import { Refused } from "./wire.js";

export interface Commands {
  send(command: Command, onDone?: () => void): void;
  busy: boolean;
  failure: string | undefined;
}

const ANSWERS: readonly Command["type"][] = ["answer", "plan", "dice", "delegate"];

/** Sends commands and keeps the last refusal. A stale one goes unreported: the screen has already moved on. */
export function useCommands(): Commands {
  const { wire } = useLive();
  const isConnected = useIsConnected();
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ command, onDone }: { command: Command; onDone?(): void }) =>
      wire.send(command).then(onDone, unlessStale),
  });

  function failure(): string | undefined {
    if (!(isConnected && error instanceof Refused && error.code === "offline")) return error?.message;
    // Had an answer arrived, its prompt would be gone, and this message with it.
    const wasAnswer = variables && ANSWERS.includes(variables.command.type);
    return wasAnswer ? "Connected again. Your answer was not sent, so send it now." : undefined;
  }
  return { send: (command, onDone) => mutate({ command, onDone }), busy: isPending, failure: failure() };
}

function unlessStale(error: unknown): void {
  if (!(error instanceof Refused && error.code === "stale")) throw error;
}
