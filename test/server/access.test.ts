import { once } from "node:events";
import { request } from "node:http";
import { syncBuiltinESMExports } from "node:module";
import { Server } from "node:net";
import os from "node:os";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { ambush, openTable } from "../support/battles.js";
import { Client } from "../support/client.js";
import { testServer } from "../support/server.js";

/** Always to the test's own server on loopback: only the headers say otherwise. */
async function ask({ port }, headers, method = "GET", path = "/api/info") {
  const [response] = await once(
    request({ host: "127.0.0.1", port, method, path, headers }).end(),
    "response",
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    text: (await response.toArray()).join(""),
  };
}

async function socketStatus({ port }, headers) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/live`, { headers }).on("error", () => {});
  const status = await new Promise((resolve) => {
    socket
      .on("open", () => resolve(200))
      .on("unexpected-response", (_, { statusCode }) => resolve(statusCode));
  });
  socket.terminate();
  return status;
}

/** The page, the routes and the socket must all agree. */
async function expectStatus(server, headers, status) {
  const withKey = { ...headers, Authorization: `Bearer ${server.token}` };
  const statuses = [
    (await ask(server, withKey, "GET", "/")).status,
    (await ask(server, withKey)).status,
    await socketStatus(server, withKey),
  ];
  expect(statuses, JSON.stringify(headers)).toEqual([status, status, status]);
}

/** Pretends to be a laptop on a home network, and keeps the server on loopback whatever it asks for. */
function onHomeNetwork() {
  const { listen } = Server.prototype;
  const listening = vi.spyOn(Server.prototype, "listen").mockImplementation(function (port) {
    return listen.call(this, port, "127.0.0.1");
  });
  const card = (address) => [{ address, family: "IPv4", internal: false }];
  vi.spyOn(os, "networkInterfaces").mockReturnValue({
    docker: card("172.17.0.1"),
    wifi: card("192.168.1.20"),
  });
  vi.spyOn(os, "hostname").mockReturnValue("Laptop");
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  return () => listening.mock.lastCall[1];
}

describe("Host and Origin", () => {
  test("by default it listens on loopback, and answers only to loopback's names", async () => {
    const boundTo = onHomeNetwork();
    const server = await testServer();
    expect(boundTo()).toBe("127.0.0.1");
    expect(await server.api("GET", "info")).toMatchObject({
      linkBase: `http://localhost:${server.port}`,
      reachable: false,
    });
    for (const name of ["localhost", "LOCALHOST", "127.0.0.1", "[::1]"])
      await expectStatus(server, { Host: `${name}:${server.port}` }, 200);
    for (const Host of ["other.test", "localhost.other.test", "192.168.1.20", "laptop"])
      await expectStatus(server, { Host }, 403);
    await expectStatus(server, { Host: "other.test", "X-Forwarded-Host": "localhost" }, 403);
    expect((await ask(server, { Host: "other.test" })).text).toContain("--lan or --public-url");
  });

  test("a page from anywhere else is refused, even with the key", async () => {
    const server = await testServer();
    const Host = `localhost:${server.port}`;
    await expectStatus(server, { Host, Origin: `http://${Host}` }, 200);
    for (const Origin of [
      "http://other.test",
      "null",
      `http://localhost:${server.port + 1}`,
      `http://${Host}.test`,
    ])
      await expectStatus(server, { Host, Origin }, 403);
  });

  test("--lan admits the machine's own addresses and name, and links to the home network's", async () => {
    const boundTo = onHomeNetwork();
    const server = await testServer({ lan: true });
    const Host = `192.168.1.20:${server.port}`;
    expect(boundTo()).toBe("0.0.0.0");
    expect(await server.api("GET", "info")).toMatchObject({ linkBase: `http://${Host}`, reachable: true });
    await expectStatus(server, { Host, Origin: `http://${Host}` }, 200);
    await expectStatus(server, { Host: `laptop.local:${server.port}` }, 200);
    await expectStatus(server, { Host: `192.168.1.21:${server.port}` }, 403);
    await expectStatus(server, { Host, Origin: "http://192.168.1.21" }, 403);
  });

  test("--public-url admits a proxy, whether or not it rewrites Host, and stays on loopback", async () => {
    const boundTo = onHomeNetwork();
    const server = await testServer({ publicUrl: "https://Table.test/friday/" });
    expect(boundTo()).toBe("127.0.0.1");
    expect(await server.api("GET", "info")).toMatchObject({
      linkBase: "https://table.test/friday",
      reachable: true,
    });
    for (const Host of ["table.test", `127.0.0.1:${server.port}`])
      await expectStatus(server, { Host, Origin: "https://table.test" }, 200);
    await expectStatus(server, { Host: "table.test", Origin: "https://other.test" }, 403);
    await expectStatus(server, { Host: "table.test", Origin: "http://table.test" }, 403);
    await expectStatus(server, { Host: "sub.table.test" }, 403);
  });

  test.each(["table.test", "ftp://table.test", "https://table.test/#x"])(
    "--public-url %s is refused",
    (publicUrl) => expect(testServer({ publicUrl })).rejects.toThrow("needs an address like https://"),
  );

  test("the page may load only its own files, and nothing outside its folder is served", async () => {
    const server = await testServer();
    expect((await ask(server, {}, "GET", "/")).headers["content-security-policy"]).toContain(
      "default-src 'self'",
    );
    for (const path of ["/../index.js", "/%2e%2e/index.js", "/..%2findex.js"])
      expect((await ask(server, {}, "GET", path)).status).toBeOneOf([400, 404]);
  });
});

describe("tokens", () => {
  test("neither loopback nor a seat's token opens any route", async () => {
    const server = await testServer();
    const { id, gameMaster, stored } = await openTable(server);
    const seatToken = await gameMaster.invite({ type: "side", side: 0 });
    const before = await stored();
    const routes = `GET info, GET battles, POST battles, GET battles/${id}, PATCH battles/${id}, DELETE battles/${id},
      POST battles/${id}/copy, POST forecast, POST balance, GET library, POST library, PUT library/1, DELETE library/1`;
    for (const [method, path] of routes.split(/,\s+/).map((route) => route.split(" "))) {
      for (const headers of [{}, { Authorization: "Bearer " }, { Authorization: `Bearer ${seatToken}` }]) {
        const { status, text } = await ask(server, headers, method, `/api/${path}`);
        expect([status, text], `${method} ${path}`).toEqual([
          401,
          expect.stringContaining("game master's link"),
        ]);
      }
    }
    expect(await stored()).toEqual(before);
    expect(await server.api("GET", "battles")).toHaveLength(1);
  });

  test("a socket needs a token, and a seat's opens only its own battle", async () => {
    const server = await testServer();
    const { id, gameMaster } = await openTable(server);
    const other = await server.api("POST", "battles", { scenario: ambush() });
    const seatToken = await gameMaster.invite({ type: "spectator" });
    for (const [token, battle, words] of [
      ["", id, "not valid"],
      [server.token.slice(0, -1), id, "not valid"],
      [seatToken, other.id, "another battle"],
      [seatToken, "no such battle", "another battle"],
      [server.token, "no such battle", "no such battle"],
    ]) {
      const { received, farewell } = await Client.connect(server.port, token, battle);
      expect([received.length, farewell]).toEqual([1, expect.stringContaining(words)]);
    }
  });

  test("the game master's token outlives a restart, until --new-token replaces it", async () => {
    const first = await testServer();
    expect(Buffer.from(first.token, "base64url").length).toBeGreaterThanOrEqual(16);
    await first.close();
    const second = await testServer({ data: first.data });
    expect(second.token).toBe(first.token);
    await second.close();
    const third = await testServer({ data: first.data, newToken: true });
    expect((await ask(third, { Authorization: `Bearer ${first.token}` })).status).toBe(401);
  });
});
