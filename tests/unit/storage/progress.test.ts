import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { everything, fillDisk, newProfile, openTab, plant, score, type Tab } from "./tabs.ts";

const SAMPLE = readFileSync("tests/formats/progress.v1.json", "utf8");
const fileOf = (json: unknown) => new Blob([JSON.stringify(json)]);

function sampleWith(change: (json: ReturnType<typeof JSON.parse>) => unknown): Blob {
  const json = JSON.parse(SAMPLE);
  change(json);
  return fileOf(json);
}

let tab: Tab;
beforeEach(async () => {
  newProfile();
  tab = await openTab();
});

test.each([
  ["as exported", SAMPLE],
  ["with a BOM and CRLF line ends", `\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}\r\n\r\n`],
])("the sample of version 1 imports %s", async (_, text) => {
  expect(await tab.importProgress(new Blob([text]))).toEqual({
    added: 6,
    merged: 0,
    unchanged: 0,
    saved: true,
  });
  expect((await tab.drafts.get("debrief/01"))?.text).toBe(
    "The result never reached the model — so it asked again.",
  );
  expect(await tab.listBestScores("01")).toMatchObject([{ passed: 20, solved: true }]);
  expect(await tab.listAttempts("01")).toHaveLength(1);
});

test.each<[string, Blob, RegExp]>([
  ["an empty file", new Blob([" \n"]), /is empty/],
  ["a file cut short", new Blob([SAMPLE.slice(0, -40)]), /not valid JSON/],
  ["UTF-16", new Blob([Buffer.from(`\uFEFF${SAMPLE}`, "utf16le")]), /not UTF-8/],
  ["another program's JSON", fileOf({ version: 1 }), /not a Harness Lab progress file/],
  ["deep nesting", new Blob(["[".repeat(1e5), "]".repeat(1e5)]), /not a Harness Lab progress file/],
  [
    "an oversized file",
    new Blob(Array(101).fill(new Blob([new Uint8Array(1e6)]))),
    /101 MB.*limit is 100 MB/,
  ],
  ["a newer file", sampleWith((json) => json.version++), /newer version/],
  ["a newer record", sampleWith((json) => json.collections["help-seen"]["01"].version++), /newer version/],
  [
    "a collection that is never exported",
    sampleWith((json) => Object.assign(json.collections, { traces: {} })),
    /"traces"/,
  ],
  [
    "a damaged last record",
    sampleWith((json) => delete json.collections["help-seen"]["01"].value.hints),
    /"01" in "help-seen"/,
  ],
])("%s is refused with the cause, and changes nothing", async (_, file, cause) => {
  await tab.markHelpSeen("01", { hints: 1 });
  const before = await everything(tab);
  await expect(tab.importProgress(file)).rejects.toThrow(cause);
  expect(await everything(tab)).toEqual(before);
});

test("an import never overwrites a newer release's record", async () => {
  await plant(tab, "help-seen/01", { version: 99, value: "later" });
  await expect(tab.importProgress(new Blob([SAMPLE]))).rejects.toThrow(/newer version/);
  expect(await everything(tab)).toEqual({ "help-seen/01": { version: 99, value: "later" } });
});

test("an import that fills the disk half way stores nothing, and says so", async () => {
  fillDisk((path) => path.startsWith("help-seen/"));
  expect(await tab.importProgress(new Blob([SAMPLE]))).toMatchObject({ saved: false });
  expect(await everything(await openTab())).toEqual({});
});

test("an export counts the damaged records that it leaves out, and holds only progress", async () => {
  await tab.markLesson("start", { done: true });
  await plant(tab, "drafts/problem/01", "rubbish");
  await plant(tab, "settings/key", { version: 1, value: "sk-secret" });
  const { file, records, unreadable } = await tab.exportProgress();
  expect([records, unreadable]).toEqual([1, 1]);
  expect(await file.text()).not.toContain("sk-secret");
});

const key = fc.constantFrom("01", "02", "__proto__", "<b>é/😀");
const work = fc.array(fc.record({ key, text: fc.string({ unit: "binary", maxLength: 8 }), n: fc.nat(20) }), {
  maxLength: 4,
});
type Work = typeof work extends fc.Arbitrary<infer T> ? T : never;

async function browserWith(done: Work): Promise<void> {
  await tab.startOver();
  for (const { key, text, n } of done) {
    await tab.drafts.set(key, { text, editedAt: n, writer: "w", rivals: [] });
    await tab.recordAttempt({ score: score({ passed: n, solved: n >= 18 }), source: text });
    await tab.markHelpSeen(key, { hints: n });
    await tab.markLesson(key, { done: n > 10, passed: [text] });
  }
}

async function achievements(): Promise<Set<string>> {
  const found = [
    ...(await tab.drafts.entries()).flatMap(([key, draft]) =>
      [draft, ...draft.rivals].map(({ text }) => [key, text]),
    ),
    ...(await tab.attempts.entries()),
    ...(await tab.lessonProgress.entries()).flatMap(([key, { done, passed }]) =>
      [...passed, done || null].map((mark) => mark && [key, mark]),
    ),
  ];
  return new Set(found.filter(Boolean).map((item) => JSON.stringify(item)));
}

test("property: an import keeps all that either side had, and a second one changes nothing", async () => {
  await fc.assert(
    fc.property(work, work, async (there, here) => {
      await browserWith(there);
      const [theirs, original, { file }] = [
        await achievements(),
        await everything(tab),
        await tab.exportProgress(),
      ];
      await tab.startOver();
      await tab.importProgress(file);
      expect(await everything(tab)).toEqual(original);

      await browserWith(here);
      const ours = await achievements();
      await tab.importProgress(file);
      expect(await achievements()).toEqual(new Set([...ours, ...theirs]));
      const [best] = await tab.listBestScores();
      expect(best?.passed ?? -1).toBe(Math.max(-1, ...[...there, ...here].map(({ n }) => n)));
      expect(await tab.importProgress(file)).toMatchObject({ added: 0, merged: 0 });
    }),
    { seed: 8, numRuns: 40 },
  );
});

test("property: a file with any one value replaced is imported sound, or refused with no change", async () => {
  let values = 0;
  JSON.parse(SAMPLE, (_, value) => {
    values++;
    return value;
  });
  await fc.assert(
    fc.property(fc.nat(values - 1), fc.jsonValue({ maxDepth: 2 }), async (place, replacement) => {
      await tab.startOver();
      let seen = 0;
      const file = fileOf(JSON.parse(SAMPLE, (_, value) => (seen++ === place ? replacement : value)));
      const outcome = await tab.importProgress(file).catch((error: unknown) => error);
      if (outcome instanceof Error) {
        expect(outcome).toBeInstanceOf(tab.RefusedImport);
        expect(await everything(tab)).toEqual({});
      } else
        expect(await tab.exportProgress()).toMatchObject({
          unreadable: 0,
          records: (outcome as { added: number }).added,
        });
    }),
    { seed: 8, numRuns: 200 },
  );
});
