import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import type { RunStore } from "../../bench/run/store.ts";
import { lockFolder } from "./folder-lock.ts";

const runPaths = z.array(z.string().check(z.regex(/^(?:run|scores)(?:\/(?!\.\.(?:\/|$))[^/\\]+)+$/)));
const planSchema = z.object({
  deletes: runPaths,
  /** Each is staged under its index. */
  writes: runPaths,
});
type Plan = z.infer<typeof planSchema>;

function parsePlan(text: string): Plan | undefined {
  try {
    return planSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A run as plain files. A commit stages its files, and counts from the moment that its plan is in place. */
export function folderStore(root: string): RunStore {
  const staging = join(root, "run", ".staging");
  const planFile = join(staging, "plan");

  /** Safe to repeat, so that the next runner can finish what a killed one began. */
  function carryOut({ deletes, writes }: Plan): void {
    for (const path of deletes.map((name) => join(root, name))) if (isFile(path)) rmSync(path);
    for (const [at, name] of writes.entries()) {
      const [staged, path] = [join(staging, String(at)), join(root, name)];
      if (!existsSync(staged)) continue;
      mkdirSync(dirname(path), { recursive: true });
      if (existsSync(path) && !isFile(path)) rmSync(path, { recursive: true });
      renameSync(staged, path);
    }
    rmSync(planFile, { force: true });
  }

  function finishLastCommit(): void {
    if (!existsSync(planFile)) return;
    const plan = isFile(planFile) ? parsePlan(readFileSync(planFile, "utf8")) : undefined;
    // A power cut can leave a plan empty. If half of it was carried out, the seals and the records disagree.
    if (plan) carryOut(plan);
    else rmSync(staging, { recursive: true });
  }

  return {
    // Never a Buffer: its `slice` shares bytes, so Python's writes would reach the copy that a replay restores.
    read: async (path) =>
      isFile(join(root, path)) ? new Uint8Array(readFileSync(join(root, path))) : undefined,

    async list(prefix) {
      if (!existsSync(join(root, prefix))) return [];
      return readdirSync(join(root, prefix), { recursive: true, encoding: "utf8" })
        .map((name) => prefix + name.replaceAll("\\", "/"))
        .filter((path) => !path.startsWith("run/.staging/") && isFile(join(root, path)))
        .sort();
    },

    async commit(changes) {
      finishLastCommit();
      mkdirSync(staging, { recursive: true });
      const plan: Plan = { deletes: [], writes: [] };
      for (const [path, content] of Object.entries(changes)) {
        if (content === null) plan.deletes.push(path);
        else writeFileSync(join(staging, String(plan.writes.push(path) - 1)), content);
      }
      // A single rename is atomic without a plan.
      if (plan.deletes.length + plan.writes.length > 1) {
        writeFileSync(`${planFile}.draft`, JSON.stringify(plan));
        renameSync(`${planFile}.draft`, planFile);
      }
      carryOut(plan);
    },

    async lock() {
      const unlock = await lockFolder(root);
      try {
        if (unlock) finishLastCommit();
        return unlock;
      } catch (error) {
        await unlock?.();
        throw error;
      }
    },
  };
}

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
