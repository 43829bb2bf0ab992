import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { BASE_PATH } from "../../scripts/base-path.ts";
import { generatedHashes } from "../../scripts/release/hash-generated.ts";
import { sealRelease } from "../../scripts/release/seal-release.ts";
import { filesUnder } from "../../scripts/release/site-files.ts";
import { siteHandler } from "../../src/cli/site-handler.ts";
import { RELEASE_PLACEHOLDER, SERVICE_WORKER } from "../../src/workers/offline/release.ts";

export const BUILT_RELEASE: string = JSON.parse(readFileSync("dist/release.json", "utf8")).id;

/** A host like GitHub Pages: browsers may reuse any file for ten minutes, and a deploy removes the old files. */
export async function pagesHost() {
  const scratch = mkdtempSync(join(tmpdir(), "harness-lab-"));
  const sites = new Map([[BASE_PATH, siteHandler("dist", BASE_PATH)]]);
  const requests: string[] = [];
  const network = { reaches: (_url: string): boolean | Promise<boolean> => true };

  const server = createServer(async (request, response) => {
    const url = request.url ?? "";
    if (!(await network.reaches(url))) return void request.socket.destroy();
    requests.push(url);
    response.setHeader("cache-control", "max-age=600");
    const serve = [...sites].find(([base]) => url.startsWith(base))?.[1];
    serve ? serve(request, response) : response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Publishes the build again with strings replaced in its names and text, which is far quicker than building. */
  function publish(base: string, replacements: [string, string][]): string {
    const folder = mkdtempSync(join(scratch, "site-"));
    const rewrite = (text: string) =>
      replacements.reduce((result, [from, to]) => result.replaceAll(from, to), text);
    for (const path of filesUnder("dist").filter(
      (name) => name !== SERVICE_WORKER && name !== "release.json",
    )) {
      const [from, to] = [join("dist", path), join(folder, rewrite(path))];
      mkdirSync(dirname(to), { recursive: true });
      if (!/\.(html|js|css)$/.test(path)) cpSync(from, to);
      else
        writeFileSync(to, rewrite(readFileSync(from, "utf8")).replaceAll(BUILT_RELEASE, RELEASE_PLACEHOLDER));
    }
    sites.set(base, siteHandler(folder, base));
    return sealRelease(folder, base).id;
  }

  return {
    origin,
    url: origin + BASE_PATH,
    requests,
    network,
    /** A release in which every script, style and generated file but Python has a new address. Gives its id. */
    deploy(): string {
      const { pyodide: _, ...changed } = generatedHashes("public/generated");
      const hashes = Object.values(changed).map((hash): [string, string] => [hash, `next${hash}`]);
      return publish(BASE_PATH, [["_astro/", "_astro/next/"], ...hashes]);
    },
    /** A second copy of the course on this origin. */
    fork: (base: string) =>
      publish(base, [
        [BASE_PATH, base],
        [`\`${BASE_PATH.slice(0, -1)}\``, `\`${base.slice(0, -1)}\``],
      ]),
    close() {
      server.close().closeAllConnections();
      rmSync(scratch, { recursive: true });
    },
  };
}

export type PagesHost = Awaited<ReturnType<typeof pagesHost>>;
