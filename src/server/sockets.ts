import type { IncomingMessage, Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { CONNECTION_LIMITS } from "../host/protocol/limits.js";
import type { Service } from "../host/service.js";
import { type Addresses, NOT_SHARED } from "./addresses.js";

export const SOCKET_LIMITS = {
  connections: 1000,
  /** Connections that have not yet shown a token. The oldest gives way, so that idlers cannot keep players out. */
  strangers: 400,
  helloMs: 10_000,
  heartbeatMs: 20_000,
  /** A screen this far behind is dropped, and catches up when it reconnects. */
  backlogBytes: 32_000_000,
} as const;

/** The WebSocket close code that asks a screen to try again later. */
const TRY_AGAIN_LATER = 1013;

export interface Sockets {
  /** Closes those that would now be turned away, and tells them that sharing has stopped. */
  dropUnwelcome(): void;
  close(): void;
}

/** Carries each WebSocket's messages to and from a Connection. */
export function acceptSockets(
  server: Server,
  addresses: Addresses,
  service: Service,
  isGameMaster: (token: string) => boolean,
): Sockets {
  // Up to this size an oversized message is refused in words; past it the socket closes with code 1009.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 10 * CONNECTION_LIMITS.messageBytes });
  const strangers = new Set<WebSocket>();
  const requests = new Map<WebSocket, IncomingMessage>();
  const silent = new WeakSet<WebSocket>();

  server.on("upgrade", (request, stream, head) => {
    const refuse = (status: string, reason: string): void => {
      stream.on("error", () => stream.destroy());
      stream.end(
        `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${reason}\n`,
        () => stream.destroy(),
      );
    };
    const objection = addresses.objection(request);
    if (objection) refuse("403 Forbidden", objection);
    else if (request.url !== "/live") refuse("404 Not Found", "Battles are at /live.");
    else if (sockets.clients.size >= SOCKET_LIMITS.connections)
      refuse("503 Service Unavailable", "Too many screens are connected.");
    else sockets.handleUpgrade(request, stream, head, converse);
  });

  function converse(socket: WebSocket, request: IncomingMessage): void {
    requests.set(socket, request);
    const send = (text: string): void =>
      socket.bufferedAmount > SOCKET_LIMITS.backlogBytes ? socket.terminate() : socket.send(text);
    const deadline = setTimeout(() => socket.terminate(), SOCKET_LIMITS.helloMs);
    const stopWaiting = (): void => {
      clearTimeout(deadline);
      strangers.delete(socket);
    };
    const connection = service.connect(
      { send, close: () => socket.close(1008) },
      { isGameMaster, onAdmitted: stopWaiting },
    );
    for (const oldest of [...strangers.add(socket)].slice(0, -SOCKET_LIMITS.strangers)) oldest.terminate();

    socket.on("message", (data) => {
      if (socket.readyState === socket.OPEN) connection.receive(data.toString());
    });
    socket.on("pong", () => silent.delete(socket));
    // The library closes a socket that breaks the protocol, with the reason. Without a listener it would throw.
    socket.on("error", () => {});
    socket.on("close", () => {
      requests.delete(socket);
      stopWaiting();
      connection.end();
    });
  }

  const heartbeat = setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  }, SOCKET_LIMITS.heartbeatMs).unref();

  return {
    dropUnwelcome(): void {
      for (const [socket, request] of requests)
        if (addresses.objection(request)) socket.close(TRY_AGAIN_LATER, NOT_SHARED);
    },
    close(): void {
      clearInterval(heartbeat);
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
