/** Builds the site on real pytest. With `--fetch-only`, it only downloads the archive and prints its path. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadRepository } from "../src/cli/repository.ts";
import { PYTEST_ID, PYTEST_RELEASE } from "../src/repo/pytest-release.ts";

const { version, sha256 } = PYTEST_RELEASE;
const ARCHIVE = `.cache/pytest-${version}.tar.gz`;
const REQUIREMENTS = ".cache/pytest-requirements.txt";

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function isFetched(): boolean {
  return existsSync(ARCHIVE) && createHash("sha256").update(readFileSync(ARCHIVE)).digest("hex") === sha256;
}

function fetchArchive(): void {
  const python = ["python3", "python"].find(
    (name) => spawnSync(name, ["-m", "pip", "--version"]).status === 0,
  );
  if (!python) stop(`Fetching pytest needs Python with pip. Install it, or put the archive at ${ARCHIVE}.`);
  mkdirSync(".cache", { recursive: true });
  rmSync(ARCHIVE, { force: true });
  // pip runs a source distribution's build backend, so it must check the hash first.
  writeFileSync(REQUIREMENTS, `pytest==${version} --hash=sha256:${sha256}\n`);
  const download = ["download", "--no-deps", "--no-binary", "pytest", "--require-hashes", "--dest", ".cache"];
  spawnSync(python, ["-m", "pip", ...download, "-r", REQUIREMENTS], { stdio: ["ignore", 2, 2] });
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
