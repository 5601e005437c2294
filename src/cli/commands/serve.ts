import { once } from "node:events";
import type { Command } from "commander";
import envPaths from "env-paths";
import { wholeOption } from "../options.js";
import { checkSqlite } from "../sqlite.js";
import { paint, print, warn } from "../terminal.js";

interface ServeOptions {
  port: number;
  data: string;
  lan?: boolean;
  publicUrl?: string;
  newToken?: boolean;
  open: boolean;
}

export function serveCommand(program: Command): void {
  program
    .command("serve")
    .description("open the game master's table in the browser")
    .addOption(
      wholeOption("--port <N>", "the port to listen on; 0 takes any free one", 0, 65_535).default(4747),
    )
    .option("--data <FOLDER>", "where battles and ships are kept", envPaths("broadside", { suffix: "" }).data)
    .option("--lan", "let phones on the local network connect")
    .option("--public-url <URL>", "the address of a TLS proxy or tunnel in front of this server")
    .option("--new-token", "replace the game master's link, so that the old one stops working")
    .option("--no-open", "do not open a browser")
    .action(serve);
}

async function serve(options: ServeOptions): Promise<void> {
  await checkSqlite();
  // Loaded here, so that the other commands start without SQLite and the web server.
  const { startServer } = await import("../../server/server.js");
  const server = await startServer(options);
  // The listeners stay, since npm passes Ctrl-C on a second time, which would end the process before all is stored.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void server.close());
  const players =
    options.lan || options.publicUrl
      ? `Players join at ${server.linkBase}, by the links under Invite.`
      : "To let players' phones join, turn on sharing under Invite.";
  print([
    `Broadside is at ${paint(server.url, "bold")}`,
    "That link is the game master's key: do not share it.",
    paint(players),
    paint(`Battles are kept in ${options.data}. Ctrl-C stops the server.`),
  ]);

  // Not awaited: some launchers last as long as the browser.
  if (options.open)
    void openBrowser(server.url).catch(() => warn("No browser could be opened. Copy the link into one."));
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open");
  // A missing launcher is an `error` event on the child, with which `once` rejects.
  const [code] = await once(await open(url), "exit");
  if (code) throw new Error(`The launcher exited with code ${code}.`);
}
