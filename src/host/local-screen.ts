import type { Channel } from "./channel.js";
import { shaped } from "./messages.js";
import { type Command, commandSchema } from "./protocol/commands.js";
import type { Coaching, Interlude, Result, Running, SeatChoice, ServerMessage } from "./protocol/messages.js";
import { type Screen, updated } from "./protocol/screen.js";
import type { Visit } from "./room.js";

/** A seat's screen in the Service's own program. */
export interface LocalScreen {
  readonly screen: Screen;
  /** What a campaign's link or code shows in place of the screen, while it leads to no battle. */
  readonly between: Interlude | SeatChoice | undefined;
  /** How far a long move has got. */
  readonly running: Running | null;
  /** The latest answer to an "advise" or a "review" command. */
  readonly coaching: Coaching | undefined;
  /** Why it was shown out, if it was. */
  readonly farewell: string | undefined;
  send(command: Command): Promise<Result>;
  leave(): Promise<void>;
}

export async function localScreen(
  enter: (channel: Channel) => Promise<Visit>,
  onChange?: () => void,
): Promise<LocalScreen> {
  const heard = { running: null, farewell: undefined } as {
    screen: Screen;
    between: Interlude | SeatChoice | undefined;
    running: Running | null;
    coaching: Coaching | undefined;
    farewell: string | undefined;
  };
  let isSeated = false;
  const visit = await enter({
    send(text: string): void {
      const message: ServerMessage = JSON.parse(text);
      if (message.type === "update") heard.screen = updated(heard.screen, message);
      else if (message.type === "moved") heard.between = undefined;
      else if (message.type === "interlude" || message.type === "seats") heard.between = message;
      else if (message.type === "progress") heard.running = message.running;
      else if (message.type === "advice" || message.type === "review") heard.coaching = message;
      else if (message.type === "farewell") heard.farewell = message.message;
      // Later, so that nothing the caller does can upset the room.
      if (isSeated && onChange) queueMicrotask(onChange);
    },
    close(): void {},
  });
  isSeated = true;
  return Object.assign(heard, {
    send: async (command: Command) => visit.obey(shaped(commandSchema, command)),
    leave: () => visit.leave(),
  });
}
