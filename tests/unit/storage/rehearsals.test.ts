import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import type { Rehearsal } from "../../../src/storage/progress/rehearsals.ts";
import { newProfile, openTab, score, type Tab } from "./tabs.ts";

const SECOND = 1000;
const RIGHT = { picked: { step: 1, cause: "cut" }, rightStep: true, rightCause: true };

const begin = (tab: Tab, drawn: string[] = []) =>
  tab.beginRehearsal({ round: "coding", seed: 1, timed: true, drawn }, 0);

beforeEach(newProfile);

test("the clock runs through a reload, counts once for two tabs, and waits while no page is open", async () => {
  const [one, other] = [await openTab(), await openTab()];
  const id = await begin(one);
  for (const [tab, second] of [
    [one, 10],
    [other, 14],
    [one, 20],
    [other, 80],
    [one, 9000],
    [one, 9010],
  ] as const)
    await tab.advance(id, undefined, second * SECOND);
  const rehearsal = (await other.rehearsals.get(id)) as Rehearsal;
  expect(rehearsal.elapsed).toBe(90 * SECOND);
  expect(other.elapsedAt(rehearsal, 9015 * SECOND)).toBe(95 * SECOND);
  // The computer's own clock was put back.
  expect(other.elapsedAt(rehearsal, 0)).toBe(90 * SECOND);
});

test("a stage is cleared once, the last one ends the rehearsal, and nothing changes afterwards", async () => {
  const tab = await openTab();
  const id = await begin(tab);
  for (const [place, second] of [
    [0, 30],
    [0, 31],
    [1, 70],
    [2, 80],
  ] as const)
    await tab.advance(id, tab.clearStage(place, 2), second * SECOND);
  await tab.advance(id, tab.switchClock, 90 * SECOND);
  expect(await tab.rehearsals.get(id)).toMatchObject({
    cleared: [30 * SECOND, 70 * SECOND],
    elapsed: 70 * SECOND,
    state: "ended",
    everUntimed: false,
  });
});

test("a drill takes one answer, and reading its verdict costs no time", async () => {
  const tab = await openTab();
  const id = await begin(tab, ["a", "b"]);
  await tab.advance(id, tab.answerDrill(0, RIGHT), 10 * SECOND);
  await tab.advance(id, tab.answerDrill(0, { ...RIGHT, rightStep: false }), 11 * SECOND);
  await tab.advance(id, tab.leaveDrill(0), 50 * SECOND);
  await tab.advance(id, tab.answerDrill(1, RIGHT), 55 * SECOND);
  await tab.advance(id, tab.leaveDrill(0), 56 * SECOND);
  expect((await tab.rehearsals.get(id))?.state).toBe("reading");
  await tab.advance(id, tab.leaveDrill(1), 60 * SECOND);
  expect(await tab.rehearsals.get(id)).toMatchObject({
    answers: [
      { ...RIGHT, at: 10 * SECOND },
      { ...RIGHT, at: 15 * SECOND },
    ],
    state: "ended",
  });
});

test("a rehearsal solves no problem, moves with an export, and goes with Start over", async () => {
  const here = await openTab();
  const id = await begin(here);
  const rehearsal = (await here.rehearsals.get(id)) as Rehearsal;
  const owner = here.ownerOf(rehearsal);
  await here.recordAttempt({ owner, score: score({ problem: "coding-1" }), source: "mine" });
  expect(await here.listBestScores()).toEqual([]);
  const { file } = await here.exportProgress();

  newProfile();
  const there = await openTab();
  await there.importProgress(file);
  expect(await there.listRehearsals()).toEqual([rehearsal]);
  expect(await there.listAttempts(owner)).toMatchObject([{ source: "mine" }]);
  expect(await there.listBestScores()).toEqual([]);

  await there.advance(id, there.clearStage(0, 4), SECOND);
  await there.importProgress(file);
  expect((await there.rehearsals.get(id))?.cleared).toEqual([SECOND]);

  await there.startOver();
  await there.advance(id);
  expect(await there.listRehearsals()).toEqual([]);
});

test("an import keeps the copy that got further, whichever side it is on", async () => {
  const { rehearsals } = await openTab();
  const copies = fc.record({
    cleared: fc.array(fc.constant(1), { maxLength: 4 }),
    answers: fc.constant([]),
    state: fc.constantFrom("running", "ended"),
    elapsed: fc.nat(3),
  }) as unknown as fc.Arbitrary<Rehearsal>;
  const merge = (one: Rehearsal, other: Rehearsal) => rehearsals.definition.merge?.(one, other);
  fc.assert(
    fc.property(copies, copies, (one, other) => {
      expect(merge(one, other)).toEqual(merge(other, one));
      expect(merge(one, other)?.cleared).toHaveLength(Math.max(one.cleared.length, other.cleared.length));
    }),
    { seed: 1 },
  );
});
