import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { BASE_PATH } from "./base-path.ts";

export interface StaticSite {
  /** Ends with the base path. */
  url: string;
  close(): void;
}

/** Serves the build as GitHub Pages does: plain files under the base path, with no special headers. */
export async function serveStatic(): Promise<StaticSite> {
  const files = sirv("dist", { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(BASE_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}
