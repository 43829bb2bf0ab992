/** An endpoint that is slow, stalls, or answers with nothing. */

import { expect, onTestFinished, test, vi } from "vitest";
import { attemptNotes, type Unanswered } from "../../../src/models/real/choice.ts";
import { replySecondsOf } from "../../../src/models/real/known-models.ts";
import { Patience } from "../../../src/models/real/patience.ts";
import { findReply, keepReply, requestHash } from "../../../src/models/real/reply-cache.ts";
import { spendingToday } from "../../../src/models/real/spending.ts";
import type { Behaviour } from "../../provider-server/server.ts";
import { provider, question, recordsInMemory, USAGE } from "./fixture.ts";

const { server, connection, open } = await provider();

const STALLS: Record<string, Behaviour["intercept"]> = {
  "before its reply": () => new Promise(() => {}),
  "in the middle of the body": () => ({ status: 200, body: '{"choices": [', stalls: true }),
};

test.each(Object.entries(STALLS))("a server that stalls %s is tried once more", async (_where, intercept) => {
  server.set({ intercept });
  // On a busy machine, a request may be given up before the server has logged it.
  const sent = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => sent.mockRestore());
  const records = recordsInMemory();
  const model = open({ replySeconds: 0.5, parallel: 1 }, { records });
  const stop = new AbortController();
  const replies = [model.chat(question("a"), stop.signal)];
  await vi.waitFor(() => expect(model.statuses.at(-1)?.unanswered).toBeTruthy(), {
    interval: 1,
    timeout: 20_000,
  });
  replies.push(...["b", "c", "d"].map((text) => model.chat(question(text), stop.signal)));
  const [first] = await Promise.allSettled(replies);
  expect(first).toMatchObject({ reason: { kind: "stalled", message: expect.stringContaining("127.0.0.1") } });
  // The retry does not wait behind the queue, and the queue is then given up.
  const asked = sent.mock.calls.map(([, init]) => JSON.parse(String(init?.body)).messages[0].content);
  expect(asked.slice(0, 2)).toEqual(["a", "a"]);
  expect(asked.length).toBeLessThanOrEqual(3);
  expect(model.statuses.at(-1)?.unanswered).toBeNull();
  expect((await spendingToday(records)).tokens).toBeGreaterThan(0);
});

test("a wait is overdue after ten seconds, and any reply restarts the limit of those queued behind it", async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const seen: (Unanswered | null)[] = [];
  const patience = new Patience("llm.example", 60, (unanswered) => seen.push(unanswered));
  const answeredAfter = (seconds: number) =>
    patience
      .watch(
        (stalled) =>
          new Promise((resolve, reject) => {
            setTimeout(resolve, seconds * 1000, "answered");
            stalled.onabort = () => reject(stalled.reason);
          }),
      )
      .catch(() => `stalled at ${Date.now() / 1000}`);
  const endings = Promise.all([35, 70, 105, 1000].map(answeredAfter));
  await vi.advanceTimersByTimeAsync(9_999);
  expect(seen).toEqual([{ host: "llm.example", overdueSince: null }]);
  await vi.advanceTimersByTimeAsync(200_000);
  expect(await endings).toEqual(["answered", "answered", "answered", "stalled at 165"]);
  expect(seen.slice(1)).toEqual([{ host: "llm.example", overdueSince: 0 }, null]);
});

test("a local server is waited for longer", () => {
  expect(["https://llm.example/v1", server.baseUrl].map((baseUrl) => replySecondsOf({ baseUrl }))).toEqual([
    90, 300,
  ]);
});

test.each([null, "", " \n"])(
  "the reply %j is tried again, paid for, named and never cached",
  async (content) => {
    const blank = {
      status: 200,
      body: { choices: [{ message: { content }, finish_reason: "stop" }], usage: USAGE },
    };
    const options = { records: recordsInMemory() };
    server.set({ intercept: (count) => count <= 5 && blank });
    const unlucky = open({}, options);
    expect(await unlucky.chat(question())).toMatchObject({ blank: true, usage: USAGE });
    expect(unlucky.statuses.at(-1)).toMatchObject({ tokens: 3300, keptTokens: 0 });
    expect(attemptNotes(unlucky.statuses.at(-1))).toEqual([expect.stringMatching(/^1 reply was empty/)]);
    expect(await findReply(options.records, await requestHash(connection(), question()))).toBeUndefined();

    const lucky = open({}, options);
    expect((await lucky.chat(question())).message.content).toBe("Hello.");
    expect(attemptNotes(lucky.statuses.at(-1))).toEqual([]);
    expect((await spendingToday(options.records)).tokens).toBe(6600);
  },
);

test("a blank reply that is already in the cache is asked for again", async () => {
  const records = recordsInMemory();
  const reply = { message: { role: "assistant" as const, content: "" }, usage: USAGE, seconds: 1 };
  const hash = await requestHash(connection(), question());
  await keepReply(records, { hash, storedAt: 1, dropped: [], warnings: [], reply });
  expect((await open({}, { records }).chat(question())).message.content).toBe("Hello.");
});
