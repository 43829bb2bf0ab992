import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { siteHandler } from "./site-handler.ts";

const SITE = new URL("../../dist/", import.meta.url);
const HOST = "127.0.0.1";
const USUAL_PORT = 4321;
const SPARE_PORTS = 20;
const USAGE = `Usage: harness-lab serve [--port N]

Serves the course on this computer only. The port is N, or PORT from the environment, or ${USUAL_PORT}.`;

async function listenOnFirstFree(server: Server, ports: number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, HOST), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`Port ${ports[0]} is in use. Stop what is using it, or choose another with --port.`);
}

function portsToTry(chosen: string | undefined): number[] {
  if (chosen === undefined) return Array.from({ length: SPARE_PORTS }, (_, index) => USUAL_PORT + index);
  if (!/^\s*\d+\s*$/.test(chosen) || Number(chosen) > 65_535)
    throw new Error(`The port must be a number from 0 to 65535, not "${chosen}".`);
  return [Number(chosen)];
}

/** Serves the built course until the process is ended. */
export async function serveCommand(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const ports = portsToTry(values.port ?? (process.env.PORT || undefined));
  const release = new URL("release.json", SITE);
  if (!existsSync(release)) throw new Error("The site has not been built. Run `npm run build` first.");
  const { base } = JSON.parse(readFileSync(release, "utf8")) as { base: string };

  const server = createServer(siteHandler(fileURLToPath(SITE), base));
  const port = await listenOnFirstFree(server, ports);
  if (ports[0] && port !== ports[0])
    console.log(
      `Port ${ports[0]} is in use. A browser keeps work by port, so work saved there will not show here.`,
    );
  console.log(`Harness Lab is at http://${HOST}:${port}${base}\nPress Ctrl+C to stop.`);
  await once(server, "close");
  return 0;
}
