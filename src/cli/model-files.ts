import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { lock } from "proper-lockfile";
import type { Records } from "../models/real/records.ts";

/** Outlasts the ten seconds after which a killed process's lock counts as stale. */
const LOCK_RETRIES = { retries: 300, minTimeout: 5, maxTimeout: 50 };

export function recordsFolder(env: NodeJS.ProcessEnv): string {
  return env.HARNESS_LAB_CACHE || join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "harness-lab");
}

/** The reply cache and the day's spending, as a JSON file each. */
export async function recordsInFolder(folder: string): Promise<Records> {
  const refuse = (error: Error): never => {
    throw new Error(
      `Cannot keep replies and spending in ${folder}: ${error.message}. Set HARNESS_LAB_CACHE to another folder.`,
    );
  };
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch(refuse);
  const fileOf = (name: string) => join(folder, `${name}.json`);
  const get = (name: string): Promise<unknown> =>
    readFile(fileOf(name), "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
  const update: Records["update"] = async (name, change) => {
    const file = fileOf(name);
    // A lock goes stale while a laptop sleeps. That is no reason to end the process, as the default would.
    const release = await lock(file, { realpath: false, retries: LOCK_RETRIES, onCompromised() {} });
    try {
      await writeFile(`${file}.new`, JSON.stringify(change(await get(name))));
      await rename(`${file}.new`, file);
    } finally {
      await release().catch(() => {});
    }
  };
  const oneAtATime = pLimit(1);
  return { get, update: (name, change) => oneAtATime(update, name, change).catch(refuse) };
}
