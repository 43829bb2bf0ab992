/** Builds the site on real pytest. With `--fetch-only`, it only downloads the archive and prints its path. */
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadRepository } from "../src/cli/repository.ts";
import { PYTEST_ID, PYTEST_RELEASE } from "../src/repo/pytest-release.ts";
import { hasHash, pipDownload, pythonWithPip } from "./pip.ts";

const { version, sha256 } = PYTEST_RELEASE;
const ARCHIVE = `.cache/pytest-${version}.tar.gz`;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

const isFetched = () => hasHash(ARCHIVE, sha256);

function fetchArchive(): void {
  const python = pythonWithPip();
  if (!python) stop(`Fetching pytest needs Python with pip. Install it, or put the archive at ${ARCHIVE}.`);
  rmSync(ARCHIVE, { force: true });
  // pip runs a source distribution's build backend, so it must check the hash first.
  pipDownload(python, [{ name: "pytest", version, sha256 }], ["--no-binary", "pytest", "--dest", ".cache"]);
  if (!isFetched())
    stop(`pip did not fetch pytest ${version} with the SHA-256 ${sha256}. See its output above.`);
}

const { values } = parseArgs({ options: { "fetch-only": { type: "boolean" } } });
if (!isFetched()) fetchArchive();

const { id } = await loadRepository(ARCHIVE);
if (id !== PYTEST_ID) stop(`Set filesHash in src/repo/pytest-release.ts to "${id}".`);

if (values["fetch-only"]) console.log(ARCHIVE);
else {
  const env = { ...process.env, COURSE_REPOSITORY: ARCHIVE };
  process.exitCode = spawnSync("npm run build", { shell: true, stdio: "inherit", env }).status ?? 1;
}
