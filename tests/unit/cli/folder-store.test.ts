import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { lockFolder } from "../../../src/cli/bench/folder-lock.ts";
import { folderStore } from "../../../src/cli/bench/folder-store.ts";

const root = mkdtempSync(join(tmpdir(), "bench-store-"));
afterAll(() => rmSync(root, { recursive: true }));

test("a commit that is cut short is finished by the next runner", async () => {
  const folder = mkdtempSync(join(root, "a"));
  const store = folderStore(folder);
  await store.commit({ "run/old": "1" });
  // A file in the way stops the commit between its two renames.
  writeFileSync(join(folder, "run/b"), "");
  await expect(store.commit({ "run/old": null, "run/a": "2", "run/b/c": "3" })).rejects.toThrow();
  expect(readdirSync(join(folder, "run")).sort()).toEqual([".staging", "a", "b"]);
  rmSync(join(folder, "run/b"));
  await (await folderStore(folder).lock())?.();
  expect(await store.list("run/")).toEqual(["run/a", "run/b/c"]);
  expect(await store.read("run/b/c")).toStrictEqual(new TextEncoder().encode("3"));
});

test.each([process.platform, "darwin"] as const)(
  "the lock of %s holds while its process is paused, and dies with it",
  async (platform) => {
    const code = `const { lockFolder } = await import("./src/cli/bench/folder-lock.ts");
    await lockFolder(process.argv[1], process.argv[2]); console.log("held"); setInterval(() => {}, 1000);`;
    const holder = spawn(process.execPath, ["--input-type=module", "-e", code, root, platform]);
    await once(holder.stdout, "data");
    holder.kill("SIGSTOP");
    const second = await lockFolder(root, platform);
    holder.kill("SIGKILL");
    await once(holder, "exit");
    expect(second).toBeUndefined();
    const unlock = await lockFolder(root, platform);
    expect(unlock).toBeDefined();
    await unlock?.();
  },
);
