/** A group that cannot be fetched is left out, and what needs it says so. All the rest still builds. */
import { cpSync, globSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { releaseOf, WHEELS, type Wheel } from "../../src/engine/wheels.ts";
import { hasHash, pipDownload, pythonWithPip } from "../pip.ts";

const CACHE = ".cache/wheels";
const OUTPUT = "public/generated/wheels";
const FOR_PYODIDE = "--only-binary :all: --python-version 3.14 --platform pyemscripten_2026_0_wasm32";

const isMissing = ({ file, sha256 }: Wheel) => !hasHash(`${CACHE}/${file}`, sha256);

/** Returns why it failed, if it did. */
function fetchWheels(wheels: Wheel[]): string | undefined {
  if (wheels.length === 0) return undefined;
  const python = pythonWithPip();
  if (!python) return "there is no Python with pip. Install it";
  for (const { file } of wheels) rmSync(`${CACHE}/${file}`, { force: true });
  const releases = wheels.map((wheel) => ({ ...wheel, ...releaseOf(wheel) }));
  pipDownload(python, releases, [...FOR_PYODIDE.split(" "), "--quiet", "--retries", "1", "--dest", CACHE]);
  return wheels.some(isMissing) ? "pip could not fetch its wheels. Mend what it says above" : undefined;
}

const served = new Set<string>();
for (const [group, wheels] of Object.entries(WHEELS)) {
  const cause = fetchWheels(wheels.filter(isMissing));
  if (cause) console.warn(`Building without ${group}: ${cause}, and build again.`);
  for (const { file, sha256 } of cause ? [] : wheels) {
    served.add(file);
    if (!hasHash(`${OUTPUT}/${file}`, sha256)) cpSync(`${CACHE}/${file}`, `${OUTPUT}/${file}`);
  }
}
for (const path of globSync(`${OUTPUT}/*`)) if (!served.has(basename(path))) rmSync(path);
