import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { siteHandler } from "../src/cli/site-handler.ts";
import { BASE_PATH } from "./base-path.ts";

export interface StaticSite {
  /** Ends with the base path. */
  url: string;
  close(): void;
}

/** Serves the build as GitHub Pages does: plain files under the base path, with no special headers. */
export async function serveStatic(): Promise<StaticSite> {
  const server = createServer(siteHandler("dist", BASE_PATH));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}
