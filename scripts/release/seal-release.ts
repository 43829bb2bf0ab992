import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import {
  isPage,
  RELEASE_PLACEHOLDER,
  type Release,
  SERVICE_WORKER,
} from "../../src/workers/offline/release.ts";
import { filesUnder, hashOfFiles } from "./site-files.ts";

const WORKER_SOURCE = fileURLToPath(new URL("../../src/workers/offline/service-worker.ts", import.meta.url));

/** Pagefind writes these ready-made interfaces, but Starlight bundles its own. */
const UNUSED = /^pagefind\/pagefind-.*(ui|highlight)\./;

/** Saved by the first page that needs them: see `src/workers/browser/wheels.ts`. */
const isWheel = (path: string) => path.startsWith("generated/wheels/");

const isPython = (path: string) => path.startsWith("generated/pyodide/");

/** Names the built site in `folder` by its content, and writes the service worker that keeps it offline. */
export function sealRelease(folder: string, base: string): Release {
  // Python goes first: a page that is already fetching it shares the download, and the rest waits behind it.
  const paths = filesUnder(folder)
    .filter((path) => !UNUSED.test(path))
    .sort((a, b) => +isPython(b) - +isPython(a));
  const release: Release = { id: hashOfFiles(folder, paths), files: {} };

  for (const path of paths.filter((path) => !isWheel(path))) {
    const file = join(folder, path);
    if (isPage(path))
      writeFileSync(file, readFileSync(file, "utf8").replaceAll(RELEASE_PLACEHOLDER, release.id));
    const address = encodeURI(path.replace(/(^|\/)index\.html$/, "$1"));
    release.files[address] = isPage(path)
      ? ""
      : `sha256-${createHash("sha256").update(readFileSync(file)).digest("base64")}`;
  }

  buildSync({
    entryPoints: [WORKER_SOURCE],
    outfile: join(folder, SERVICE_WORKER),
    bundle: true,
    minify: true,
    define: { RELEASE: JSON.stringify(release), "import.meta.env.BASE_URL": JSON.stringify(base) },
  });
  writeFileSync(join(folder, "release.json"), JSON.stringify({ version: 1, id: release.id, base }));
  return release;
}
