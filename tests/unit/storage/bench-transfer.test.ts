import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { packNamed } from "../../../src/bench/run/open.ts";
import { checkSaved } from "../../../src/bench/run/saved.ts";
import { everything, newProfile, openTab, type Tab } from "./tabs.ts";

const SAMPLE = readFileSync("tests/formats/progress-with-bench-run.v1.json", "utf8");

let tab: Tab;
beforeEach(async () => {
  newProfile();
  tab = await openTab();
});

/** Makes this the browser's only run, and exports it. */
async function having(name: string, records: number) {
  await tab.startOver();
  await tab.benchStore.commit({
    "run/run.json": name,
    [`run/memory/morgan/${name}-${records}.db`]: new Uint8Array([0, 255, records]),
    ...Object.fromEntries(Array.from({ length: records }, (_, at) => [`run/records/${at}.json`, name + at])),
  });
  return { ...(await tab.exportProgress()), stored: await everything(tab) };
}

test("the sample of version 1 gives a run that can be resumed", async () => {
  expect(await tab.importProgress(new Blob([SAMPLE]))).toMatchObject({ benchRun: "added" });
  await checkSaved(tab.benchStore, packNamed("quick"));
  expect(await tab.benchRun.keys()).toHaveLength(4);
});

test.each([
  ["no run", undefined, "added"],
  ["a run that has not begun", ["b", 0], "added"],
  ["the same run, further back", ["a", 1], "added"],
  ["the same run", ["a", 2], "unchanged"],
  ["the same run, further on", ["a", 3], "unchanged"],
  ["another run", ["b", 1], "kept"],
] as const)("an import into a browser with %s never mixes two runs", async (_, here, benchRun) => {
  const there = await having("a", 2);
  await tab.startOver();
  const before = here && (await having(here[0], here[1])).stored;
  expect(await tab.importProgress(there.file)).toMatchObject({ benchRun });
  expect(await everything(tab)).toEqual(benchRun === "added" ? there.stored : before);
});

test("a run that is being worked on is not replaced", async () => {
  const { file } = await having("a", 2);
  await having("a", 1);
  const unlock = await tab.benchStore.lock();
  expect(await tab.importProgress(file)).toMatchObject({ benchRun: "kept" });
  await unlock?.();
});

test("an export taken while another tab writes holds the run as it stood at one moment", async () => {
  await having("a", 0);
  const other = await openTab();
  const writing = (async () => {
    for (let count = 1; count <= 40; count++)
      await other.benchStore.commit({ [`run/records/${count}.json`]: "", "run/seal": String(count) });
  })();
  for (let exports = 0; exports < 3; exports++) {
    const { files } = JSON.parse(await (await tab.exportProgress()).file.text()).benchRun;
    const records = Object.keys(files).filter((path) => path.startsWith("run/records/"));
    expect(records).toHaveLength(Number(files["run/seal"] ?? 0));
  }
  await writing;
});

test.each([
  ['"base64": "', '"base64": "!', /"benchRun" has the wrong shape/],
  ['"run/run.json"', '"run/other.json"', /"benchRun" has the wrong shape/],
  ['"run/seals/', '"scores/', /"benchRun" has the wrong shape/],
  ['"version": 1,\n  "files"', '"version": 2,\n  "files"', /newer version/],
])("a run with %j changed is refused, and changes nothing", async (sound, spoilt, cause) => {
  await expect(tab.importProgress(new Blob([SAMPLE.replace(sound, spoilt)]))).rejects.toThrow(cause);
  expect(await everything(tab)).toEqual({});
});

test("a run too large for a progress file is left out, so that the rest can be imported", async () => {
  await tab.benchStore.commit({ "run/run.json": "a", "run/large": "x".repeat(100e6) });
  const { file, benchRun } = await tab.exportProgress();
  expect([benchRun, file.size < 1000]).toEqual(["too large", true]);
});
