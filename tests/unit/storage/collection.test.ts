import { beforeEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { everything, fillDisk, newProfile, openTab, plant, type Tab } from "./tabs.ts";

const counters = (tab: Tab) => new tab.Collection({ name: "counters", version: 1, schema: z.number() });

beforeEach(newProfile);

test("two tabs that update one record at once lose no update, and hear of each other", async () => {
  const [a, b] = [counters(await openTab()), counters(await openTab())];
  const heard = vi.fn();
  b.onChange(heard);
  await a.set("other", 0);
  await vi.waitFor(() => expect(heard).toHaveBeenCalledWith(["other"]), 20_000);
  await Promise.all([a, b, a, b, a, b].map((tab) => tab.update("n", (n = 0) => n + 1)));
  expect(await a.get("n")).toBe(6);
});

test.each([
  null,
  "text",
  { version: 1 },
  { version: "1", value: 1 },
  { version: 0, value: 1 },
  { version: 1, value: "x" },
])("the damaged record %j leaves the others readable, and can be replaced", async (damaged) => {
  const tab = await openTab();
  const numbers = counters(tab);
  await Promise.all([numbers.set("a", 1), plant(tab, "counters/b", damaged), numbers.set("c", 3)]);
  expect(await numbers.entries()).toEqual([
    ["a", 1],
    ["c", 3],
  ]);
  expect(await numbers.set("b", 2)).toBe(true);
  expect(await numbers.get("b")).toBe(2);
});

test("an earlier version is migrated, and a later one is never overwritten", async () => {
  const tab = await openTab();
  const later = new tab.Collection({
    name: "counters",
    version: 2,
    schema: z.object({ n: z.number() }),
    migrate: (n) => ({ n }),
  });
  await counters(tab).set("a", 5);
  await later.update("a", (old) => old && { n: old.n + 1 });

  expect(await counters(tab).set("a", 0)).toBe(false);
  expect(tab.storageTrouble()).toBe("newer");
  expect(await later.get("a")).toEqual({ n: 6 });
});

test("a mistake in an update reaches its caller and is not blamed on the browser", async () => {
  const tab = await openTab();
  const broken = () => {
    throw new Error("my mistake");
  };
  await expect(counters(tab).update("a", broken)).rejects.toThrow("my mistake");
  expect(await counters(tab).set("a", 1)).toBe(true);
  expect(tab.storageTrouble()).toBeNull();
});

test("without IndexedDB, records last in memory and the trouble is reported", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = await openTab();
  const numbers = counters(tab);
  expect(
    await Promise.all([
      numbers.set("a", 1),
      numbers.update("a", (n = 0) => n + 1),
      numbers.set("b", 1),
      numbers.delete("b"),
    ]),
  ).not.toContain(true);
  expect(await numbers.entries()).toEqual([["a", 2]]);
  expect(tab.storageTrouble()).toBe("refused");
});

test("what a full disk turned away is saved once there is room", async () => {
  const tab = await openTab();
  const numbers = counters(tab);
  await numbers.set("a", 1);
  fillDisk();
  expect(await numbers.update("a", (n = 0) => n + 1)).toBe(false);
  expect([await numbers.get("a"), tab.storageTrouble()]).toEqual([2, "full"]);

  vi.restoreAllMocks();
  await numbers.set("b", 1);
  expect(tab.storageTrouble()).toBeNull();
  expect(await counters(await openTab()).get("a")).toBe(2);
});

test("two copies on one origin keep their records apart, even through Start over", async () => {
  const first = await openTab();
  vi.stubEnv("BASE_URL", "/a-fork/");
  const second = await openTab();
  await counters(first).set("a", 1);
  expect(await everything(second)).toEqual({});

  await counters(second).set("a", 2);
  await second.startOver();
  expect(await everything(second)).toEqual({});
  expect(await counters(first).get("a")).toBe(1);
});
