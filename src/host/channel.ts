import type { ServerMessage } from "./protocol/messages.js";

/** The way to one open screen, however it is reached. */
export interface Channel {
  send(text: string): void;
  close(): void;
}

export function tell(channel: Channel, message: ServerMessage): void {
  channel.send(JSON.stringify(message));
}

export function farewell(channel: Channel, message: string): void {
  tell(channel, { type: "farewell", message });
  channel.close();
}
