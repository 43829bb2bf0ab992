/** A stand-in for the network between a host and the browser. It sees what workers fetch, too. */
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";

export interface Line {
  bitsPerSecond: number;
  /** Added to each request. */
  latencyMs: number;
  /** Whether the host compresses what it sends, as most do. `npm start` does not. */
  gzips: boolean;
}

export const LOOPBACK: Line = { bitsPerSecond: Number.POSITIVE_INFINITY, latencyMs: 0, gzips: false };

/** Small enough that downloads share the line evenly. */
const CHUNK_BYTES = 2 ** 15;

/** By path, so that only a first fetch waits for gzip. */
const compressed = new Map<string, Buffer>();

export interface Link {
  /** The site's address by way of the link. */
  url: string;
  /** Each body that was sent. */
  fetched: { path: string; bytes: number }[];
}

export async function overLink<T>(site: string, line: Line, visit: (link: Link) => Promise<T>): Promise<T> {
  const fetched: Link["fetched"] = [];
  let freeAt = 0;

  async function carry(bytes: number): Promise<void> {
    // A timer that fired late must not cost the line its capacity.
    freeAt = Math.max(freeAt, performance.now() - 10) + (bytes * 8000) / line.bitsPerSecond;
    if (freeAt > performance.now()) await pause(freeAt - performance.now());
  }

  const server = createServer(async ({ url: path = "/", headers }, response) => {
    const [answer] = await Promise.all([fetch(new URL(path, site)), pause(line.latencyMs)]);
    let body: Buffer = Buffer.from(await answer.arrayBuffer());
    for (const name of ["content-type", "cache-control", "etag"])
      response.setHeader(name, answer.headers.get(name) ?? "");
    if (headers["if-none-match"] === answer.headers.get("etag")) return void response.writeHead(304).end();
    if (line.gzips) {
      body = compressed.get(path) ?? gzipSync(body);
      compressed.set(path, body);
      response.setHeader("content-encoding", "gzip");
    }
    response.writeHead(answer.status, { "content-length": body.length });
    fetched.push({ path, bytes: body.length });
    for (let at = 0; at < body.length && !response.destroyed; at += CHUNK_BYTES) {
      const chunk = body.subarray(at, at + CHUNK_BYTES);
      await carry(chunk.length);
      response.write(chunk);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = Object.assign(new URL(site), { port: (server.address() as AddressInfo).port }).href;
  return visit({ url, fetched }).finally(() => server.close().closeAllConnections());
}
