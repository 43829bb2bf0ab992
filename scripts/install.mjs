// Plain JavaScript: on a fresh clone this runs on the system's Node 20, before the project's own Node exists.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([folder, { version, optional }]) {
  const manifest = join(folder, "package.json");
  if (!existsSync(manifest)) return optional === true;
  return folder === "" || readJson(manifest).version === version;
}

const locked = Object.entries(readJson("package-lock.json").packages);
// npm writes this file last, so an install that was cut short lacks it.
const finished = existsSync("node_modules/.package-lock.json");

if (!finished || !locked.every(isInstalled)) {
  console.log("Installing the project's packages…");
  // The project's own Node is among the packages, so npm must not be running on it.
  const path = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const command = finished ? "install --no-save" : "ci";
  const { status } = spawnSync(
    `npm ${command} --include=dev --no-global --prefer-offline --no-audit --no-fund --loglevel=error`,
    {
      shell: true,
      stdio: "inherit",
      env: { ...process.env, PATH: path.join(delimiter) },
    },
  );
  process.exit(status ?? 1);
}
