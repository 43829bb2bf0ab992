import { beforeEach, expect, test, vi } from "vitest";
import type { DraftState } from "../../../src/storage/drafts/open-draft.ts";
import { newProfile, openTab } from "./tabs.ts";

async function editor() {
  const tab = await openTab();
  let state: DraftState = { text: null, rivals: [] };
  const draft = new tab.OpenDraft("problem/01", (next) => {
    state = next;
  });
  await draft.loaded;
  const type = async (text: string) => {
    draft.edit(text);
    await draft.saved();
  };
  const versions = () => [state.text, ...state.rivals.map(({ text }) => text)];
  return { tab, draft, type, versions, rival: () => state.rivals[0] ?? expect.unreachable() };
}

beforeEach(newProfile);

test("fast typing is stored in order, and raises no conflict", async () => {
  const { draft, versions } = await editor();
  for (let length = 1; length <= 50; length++) {
    draft.edit("x".repeat(length));
    if (length % 3 === 0) await new Promise(setImmediate);
    expect(versions()).toEqual(["x".repeat(length)]);
  }
  await draft.saved();
  expect((await editor()).versions()).toEqual(["x".repeat(50)]);
});

test("an idle tab follows the other's edits, and offers back what was typed in it", async () => {
  const [a, b] = [await editor(), await editor()];
  await a.type("from a");
  await vi.waitFor(() => expect(b.versions()).toEqual(["from a"]), 20_000);
  await b.type("from b");
  await vi.waitFor(() => expect(a.versions()).toEqual(["from b", "from a"]), 20_000);
});

test("edits made unseen by each other both survive, until one is discarded", async () => {
  const [a, b] = [await editor(), await editor()];
  await Promise.all([a.type("from a"), b.type("from b")]);

  const later = await editor();
  const [shown, other] = later.versions();
  expect([shown, other].sort()).toEqual(["from a", "from b"]);
  await later.draft.switchTo(later.rival());
  expect(later.versions()).toEqual([other, shown]);
  await later.draft.discard(later.rival());
  expect((await editor()).versions()).toEqual([other]);
});

test("an open editor saves its text again when the database is cleared", async () => {
  const { tab, draft, type } = await editor();
  await type("still on screen");
  const [database] = await indexedDB.databases();
  await new Promise((resolve) => {
    indexedDB.deleteDatabase(database?.name ?? "").onsuccess = resolve;
  });
  await draft.saved();
  expect(tab.storageTrouble()).toBe("cleared");
  expect((await editor()).versions()).toEqual(["still on screen"]);
});

test("Start over in one tab empties the editor in another", async () => {
  const { type, versions } = await editor();
  await type("old work");
  await (await openTab()).startOver();
  await vi.waitFor(() => expect(versions()).toEqual([null]), 20_000);
});
