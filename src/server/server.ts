import { once } from "node:events";
import type { Server } from "node:http";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { createAdaptorServer, type HttpBindings } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../base/errors.js";
import type { ServerInfo } from "../host/api.js";
import { NotFound, OUR_FAULT, Outdated, Refusal } from "../host/refusal.js";
import { Service } from "../host/service.js";
import { ForecastPool } from "../node/forecast-pool.js";
import { readOneFile } from "../node/one-file.js";
import { SavePool } from "../node/save-pool.js";
import { Addresses } from "./addresses.js";
import { Database } from "./database.js";
import { forecastRoutes } from "./forecast-routes.js";
import { listen } from "./listener.js";
import {
  battleRoutes,
  bodyOf,
  campaignRoutes,
  LARGEST_BODY,
  libraryRoutes,
  limitedTo,
  packRoutes,
  safekeepingRoutes,
} from "./routes.js";
import { SharingSwitch } from "./sharing.js";
import { acceptSockets } from "./sockets.js";
import { SqlStore } from "./sql-store.js";
import { gameMasterToken, isSameToken } from "./tokens.js";

export interface ServerOptions {
  /** 0 takes any free port. */
  port: number;
  data: string;
  lan?: boolean;
  publicUrl?: string;
  /** Replaces the game master's token, so that the old link stops working. */
  newToken?: boolean;
  /** How often battles that nobody has open leave memory. */
  sweepMs?: number;
}

export interface RunningServer {
  port: number;
  token: string;
  /** The game master's link. The token is in the fragment, which a browser never sends. */
  url: string;
  linkBase: string;
  close(): Promise<void>;
}

const PAGE = fileURLToPath(new URL("../../dist/web", import.meta.url));

const OWN_FILES_ONLY = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", "data:", "blob:"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    baseUri: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

export async function startServer({
  data,
  lan = false,
  publicUrl,
  newToken,
  sweepMs = 30_000,
  ...options
}: ServerOptions): Promise<RunningServer> {
  const addresses = new Addresses(lan, publicUrl);
  const app = new Hono<{ Bindings: HttpBindings }>();
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  const port = await listen(server, options.port, lan);

  let database: Database;
  let token: string;
  try {
    database = new Database(data);
    token = gameMasterToken(database, newToken);
  } catch (error) {
    server.close();
    throw error;
  }
  if (database.damagedCopy) {
    console.error(
      `The database was damaged, and all that could be read has been kept. Battles that lost anything are marked as damaged; campaigns, ships in the library and links may be missing. The file as it was found is ${database.damagedCopy}.`,
    );
  }
  // One core is left for the tables, unless that would halve the speed of a forecast.
  const cores = availableParallelism();
  const pool = new ForecastPool({ workers: cores > 2 ? cores - 1 : cores, expectsMore: true });
  const saves = new SavePool();
  const service = new Service({
    store: new SqlStore(database),
    forecaster: (start, request) => pool.forecast(start, request),
    runHeat: (heat) => pool.runHeat(heat),
    checkSave: (text) => saves.checkSave(text),
  });
  const sockets = acceptSockets(server, addresses, service, (shown) => isSameToken(shown, token));
  const sharing = new SharingSwitch(server, port, addresses, sockets);
  const info = (): ServerInfo => ({ ...addresses.info(port), liveBattles: service.liveBattles });

  app
    .use(OWN_FILES_ONLY, async (context, next) => {
      const objection = addresses.objection(context.env.incoming);
      return objection ? context.json({ error: objection }, 403) : next();
    })
    .use("/api/*", async (context, next) => {
      context.header("Cache-Control", "no-store");
      if (isSameToken(context.req.header("authorization") ?? "", `Bearer ${token}`)) return next();
      return context.json(
        { error: 'This needs the game master\'s link, which "broadside serve" prints when it starts.' },
        401,
      );
    })
    .get("/api/info", (context) => context.json(info()))
    .put("/api/sharing", limitedTo(LARGEST_BODY), async (context) => {
      await sharing.set(await bodyOf(context), context.env.incoming);
      return context.json(info());
    })
    .route("/api/battles", battleRoutes(service, saves))
    .route("/api", forecastRoutes(service))
    .route("/api/packs", packRoutes())
    .route("/api/campaigns", campaignRoutes(service))
    .route("/api", safekeepingRoutes(service))
    .route("/api/library", libraryRoutes(service.library))
    .get("/broadside.html", (context) =>
      context.body(readOneFile(), 200, {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Disposition": 'attachment; filename="broadside.html"',
      }),
    )
    .get(
      "/*",
      serveStatic({ root: PAGE, onFound: (_, context) => context.header("Cache-Control", "no-cache") }),
    )
    .notFound((context) => context.json({ error: "There is nothing at this address." }, 404))
    .onError((error, context) => {
      if (error instanceof InputError) return context.json({ error: error.message }, statusOf(error));
      console.error(error);
      return context.json({ error: OUR_FAULT }, 500);
    });

  const sweeper = setInterval(() => service.sweep(), sweepMs).unref();

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    clearInterval(sweeper);
    sockets.close();
    server.close();
    server.closeAllConnections();
    await Promise.all([once(server, "close"), pool.close(), service.close()]);
    await saves.close();
    database.compact();
    database.close();
  }

  return {
    port,
    token,
    url: `http://localhost:${port}/#/key/${token}`,
    linkBase: addresses.info(port).linkBase,
    close: () => (closing ??= close()),
  };
}

function statusOf(error: InputError): 400 | 404 | 409 | 507 {
  if (error instanceof NotFound) return 404;
  if (error instanceof Outdated) return 409;
  return error instanceof Refusal && error.code === "not saved" ? 507 : 400;
}
