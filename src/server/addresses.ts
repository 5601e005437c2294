import { hostname, networkInterfaces } from "node:os";
import { InputError } from "../base/errors.js";
import { quoted } from "../base/words.js";
import type { ServerInfo } from "../host/api.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** The names by which this server may be reached. Any other is a web page trying to borrow the user's browser. */
export class Addresses {
  readonly #publicUrl: URL | undefined;

  constructor(
    private readonly lan: boolean,
    publicUrl?: string,
  ) {
    this.#publicUrl = publicUrl === undefined ? undefined : parsedPublicUrl(publicUrl);
  }

  get listenOn(): string {
    return this.lan ? "0.0.0.0" : "127.0.0.1";
  }

  info(port: number): Omit<ServerInfo, "liveBattles"> {
    const [lanAddress] = this.lan ? lanAddresses() : [];
    const linkBase =
      this.#publicUrl?.href.replace(/\/$/, "") ?? `http://${lanAddress ?? "localhost"}:${port}`;
    return { linkBase, reachable: this.#publicUrl !== undefined || lanAddress !== undefined };
  }

  /** Why a request with these headers is turned away, if it is. */
  objection(host: string = "", origin?: string): string | undefined {
    const url = URL.parse(`http://${host}`);
    if (
      !url ||
      /[@/\\?#]/.test(host) ||
      !(this.#isThisMachine(url.hostname) || url.hostname === this.#publicUrl?.hostname)
    ) {
      return "Broadside is not served under this host name. Start it with --lan or --public-url to allow it.";
    }
    const isOwnPage =
      origin === undefined ||
      origin === this.#publicUrl?.origin ||
      (origin === url.origin && this.#isThisMachine(url.hostname));
    return isOwnPage ? undefined : "Broadside takes requests only from its own page.";
  }

  #isThisMachine(name: string): boolean {
    if (LOOPBACK.includes(name)) return true;
    const machine = hostname().toLowerCase();
    return this.lan && [machine, `${machine}.local`, ...lanAddresses()].includes(name);
  }
}

/** Home networks' addresses first, ahead of those of containers and VPNs. */
function lanAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((a, b) => isHome(b) - isHome(a));
}

function parsedPublicUrl(typed: string): URL {
  const url = URL.parse(typed);
  if (url && /^https?:$/.test(url.protocol) && !url.search && !url.hash && !url.username) return url;
  throw new InputError(`--public-url needs an address like https://table.example.org, not ${quoted(typed)}.`);
}
