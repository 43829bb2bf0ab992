import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_CAP, type ModelChoice } from "../../../src/models/real/choice.ts";
import { forecastCost, formatUsd, submitForecast } from "../../../src/models/real/cost.ts";
import type { Records } from "../../../src/models/real/records.ts";
import { findReply, keepReply, MAX_BUCKET_CHARACTERS } from "../../../src/models/real/reply-cache.ts";
import { HOLD_MS, spendingToday, takeHold } from "../../../src/models/real/spending.ts";
import { testConnection } from "../../../src/models/real/test-connection.ts";
import { countUsage } from "../../../src/models/tokens.ts";
import { announce } from "../../../src/storage/store/notices.ts";
import { modelFor } from "../../../src/workers/model-for.ts";
import { ERRORS } from "../../provider-server/server.ts";
import { plainLoop, provider, question, recordsInMemory, USAGE } from "./fixture.ts";

const { server, connection, purse, open } = await provider();
/** 1,000 tokens in and 100 out on gpt-4o-mini. */
const STEP_USD = 0.00021;
const PAID = { model: "gpt-4o-mini" };
const questions = (count: number) => Array.from({ length: count }, (_, index) => question(`${index}`));

function setDay(day: string): void {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${day}T12:00`) });
  onTestFinished(() => void vi.useRealTimers());
}

test("an unchanged step is free and marked, and keeps its usage for the budget", async () => {
  const records = recordsInMemory();
  const first = await open(PAID, { records }).chat(question());
  const model = open(PAID, { records });
  expect(first.costUsd).toBeCloseTo(STEP_USD, 9);
  expect(await model.chat(question())).toEqual({ ...first, usage: USAGE, cached: true, costUsd: 0 });
  expect(server.chats).toHaveLength(1);
  expect(model.statuses.at(-1)).toMatchObject({
    fresh: 0,
    cached: 1,
    costUsd: 0,
    today: { spent: first.costUsd, cap: 1 },
  });
});

test("another request, model or endpoint misses the cache, and so does a run without it", async () => {
  const records = recordsInMemory();
  await open({}, { records }).chat(question());
  await open({}, { records }).chat(question("Other"));
  await open(PAID, { records }).chat(question());
  await open({}, { records, cachedSince: Number.POSITIVE_INFINITY }).chat(question());
  expect(server.chats).toHaveLength(4);
  await expect(open({ baseUrl: `${server.baseUrl}/other` }, { records }).chat(question())).rejects.toThrow();
});

test("equal requests at once are paid for once", async () => {
  const model = open();
  await Promise.all([model.chat(question()), model.chat(question())]);
  expect(server.chats).toHaveLength(1);
});

test("the cache is bounded, and drops the oldest", async () => {
  const records = recordsInMemory();
  const reply = {
    message: { role: "assistant" as const, content: "x".repeat(1000) },
    usage: USAGE,
    seconds: 1,
  };
  for (let n = 0; n < 100; n++)
    await keepReply(records, { hash: `ab${n}`, storedAt: n, dropped: [], warnings: [], reply });
  expect(JSON.stringify(await records.get("replies-ab")).length).toBeLessThan(MAX_BUCKET_CHARACTERS + 200);
  expect(await findReply(records, "ab0")).toBeUndefined();
  expect(await findReply(records, "ab99")).toBeDefined();
});

test("many requests at once never pass the cap, which a cached step ignores and a new day resets", async () => {
  setDay("2026-12-25");
  const options = { records: recordsInMemory(), cap: { ...DEFAULT_CAP, usd: 0.003 } };
  const model = open(PAID, options);
  const results = await Promise.allSettled(questions(30).map((request) => model.chat(request)));
  const { usd } = await spendingToday(options.records);
  expect(usd).toBeCloseTo(server.chats.length * STEP_USD, 9);
  // It stops only when the dearest reply, 2,048 tokens, and the margin no longer fit.
  expect(usd).toBeGreaterThan(0.003 - 0.00134);
  expect(usd).toBeLessThanOrEqual(0.003);
  expect(results.find(({ status }) => status === "rejected")).toMatchObject({
    reason: { kind: "cap", message: expect.stringContaining("$0.003") },
  });

  expect(
    (await open(PAID, options).chat({ messages: server.chats[0]?.body.messages, tools: [] })).cached,
  ).toBe(true);
  await expect(open(PAID, options).chat(question("new"))).rejects.toMatchObject({ kind: "cap" });
  setDay("2026-12-26");
  await open(PAID, options).chat(question("new"));
});

test("where the price is unknown the cap counts tokens, and a local model has none", async () => {
  const cap = { usd: 0, tokens: 4000 };
  await expect(plainLoop(open({}, { cap }))).rejects.toThrow(
    "daily cap of 4,000 tokens (2,200 tokens used today)",
  );
  expect((await plainLoop(open({ provider: "ollama" }, { cap }))).answer).toBe("42");
});

test("a fault waits for the replies in flight, which are then in the cache", async () => {
  const allSent = Promise.withResolvers<void>();
  server.set({
    latencyMs: 100,
    async intercept(count) {
      if (count === 4) allSent.resolve();
      await allSent.promise;
      return count === 1 && ERRORS.quotaByCode;
    },
  });
  const records = recordsInMemory();
  const run = async () => {
    const [model, engine] = [open({}, { records }), new AbortController()];
    await Promise.all(questions(4).map((request) => model.chat(request, engine.signal))).finally(() =>
      engine.abort(),
    );
  };
  await expect(run()).rejects.toMatchObject({ kind: "credit" });
  await run();
  expect(server.chats).toHaveLength(5);
});

test("resuming a run without the cache pays only for what is left", async () => {
  const choice: ModelChoice = { kind: "real", useCache: false, connection: connection(), cap: DEFAULT_CAP };
  server.set({ intercept: (count) => count === 3 && ERRORS.quotaByCode });
  const resumesFrom = Date.now();
  await expect(plainLoop(await modelFor(choice))).rejects.toMatchObject({ kind: "credit" });
  await plainLoop(await modelFor({ ...choice, resumesFrom }));
  expect(server.chats).toHaveLength(4);
  await plainLoop(await modelFor(choice));
  expect(server.chats).toHaveLength(7);
});

test("the records of version 1 still open, and a damaged one reads as empty", async () => {
  setDay("2026-12-25");
  const sample = JSON.parse(
    readFileSync(new URL("../../formats/records/model.v1.json", import.meta.url), "utf8"),
  );
  const records: Records = { get: async (name) => sample[name].value, update: async () => {} };
  expect((await spendingToday(records)).usd).toBe(0.25);
  expect((await findReply(records, "ab01"))?.reply.message.content).toBe("42");
  sample.spending.value = sample["replies-ab"].value = { version: 1, entries: 7 };
  expect((await spendingToday(records)).usd).toBe(0);
  expect(await findReply(records, "ab01")).toBeUndefined();
});

test("the forecast", () => {
  const tokens = { likelyTokens: 100_000, greatestTokens: 750_000 };
  expect(Object.values(forecastCost(connection(PAID), tokens) ?? {}).map(formatUsd)).toEqual([
    "$0.0173",
    "$0.45",
  ]);
  const problem = { parTokens: 20_000, tasks: 20, maxTokens: 10_000 };
  expect(submitForecast(problem, 15_000)).toMatchObject({ likelyTokens: 5000, greatestTokens: 185_000 });
  expect(submitForecast(problem, 25_000).likelyTokens).toBe(1000);
  expect(forecastCost(connection(), tokens)).toBeUndefined();
  expect([0, 0.00001, 0.05, 1].map(formatUsd)).toEqual(["$0.00", "under $0.0001", "$0.05", "$1.00"]);
});

test.each([1.3, 1.9])(
  "two tabs stop short of the cap on a server that counts %d times our tokens",
  async (ratio) => {
    server.set({
      async answer(request) {
        const message = { role: "assistant" as const, content: "42" };
        const prompt_tokens = Math.ceil(countUsage(request, message).prompt_tokens * ratio);
        return { message, usage: { prompt_tokens, completion_tokens: 1 } };
      },
    });
    const options = { records: recordsInMemory(), cap: { usd: 0, tokens: 100_000 } };
    const tabs = [open({}, options), open({}, options)];
    await Promise.allSettled(
      Array.from({ length: 12 }, (_, n) => tabs[n % 2]?.chat(question(`${n} ${"word ".repeat(15_000)}`))),
    );
    const { tokens, holds } = await spendingToday(options.records);
    expect(tokens).toBeGreaterThan(100_000 - 33_000);
    expect(tokens).toBeLessThanOrEqual(100_000);
    expect(holds).toEqual([]);
  },
);

test("what a closed tab had set aside lapses", async () => {
  setDay("2026-12-25");
  const { records, connection: paid } = purse(PAID);
  const hold = async (id: string) => (await takeHold(records, id, paid, DEFAULT_CAP, 0.6)).outcome;
  expect([await hold("closed"), await hold("open")]).toEqual(["held", "crowded"]);
  vi.advanceTimersByTime(HOLD_MS);
  expect(await hold("open")).toBe("held");
});

test("Test connection keeps to the cap, and is counted", async () => {
  const none = await testConnection({ ...purse(PAID), cap: { usd: 0, tokens: 0 } });
  expect(none.outcome).toMatchObject({ fault: { kind: "cap" } });
  expect(server.chats).toEqual([]);
  const some = purse(PAID);
  await testConnection(some);
  expect((await spendingToday(some.records)).usd).toBeCloseTo(STEP_USD, 9);
});

test("Ollama's cloud models are not free", async () => {
  server.set({ models: ["big:120b-cloud", "big:cloud"] });
  for (const model of ["big:120b-cloud", "big:cloud"]) {
    const hosted = open({ provider: "ollama", model }, { cap: { usd: 0, tokens: 0 } });
    await expect(hosted.chat(question())).rejects.toMatchObject({ kind: "cap" });
  }
});

test.each([{ prompt_tokens_details: { cache_write_tokens: 800 } }, { cache_creation_input_tokens: 800 }])(
  "a write to the provider's cache costs a quarter more: %j",
  async (written) => {
    server.set({ answer: async () => ({ message: { content: "42" }, usage: { ...USAGE, ...written } }) });
    expect((await open(PAID).chat(question())).costUsd).toBeCloseTo(STEP_USD + (200 * 0.15) / 1e6, 9);
  },
);

test.each(["erased", "key-forgotten"] as const)(
  "a run sends nothing more after the notice %s",
  async (type) => {
    server.set({ latencyMs: 600_000 });
    const model = await modelFor({
      kind: "real",
      useCache: false,
      connection: connection(),
      cap: DEFAULT_CAP,
    });
    const reply = model.chat(question());
    await vi.waitFor(() => expect(server.chats).toHaveLength(1), 20_000);
    announce({ type });
    await expect(reply).rejects.toThrow("nothing more was sent");
    await expect(model.chat(question("next"))).rejects.toThrow("nothing more was sent");
    expect(server.chats).toHaveLength(1);
  },
);
