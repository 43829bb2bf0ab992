import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { RefusedRequest } from "../../../src/models/chat.ts";
import { complaintOf, type FaultKind, ProviderFault } from "../../../src/models/real/faults.ts";
import { Pace } from "../../../src/models/real/pace.ts";
import { testConnection } from "../../../src/models/real/test-connection.ts";
import { ERRORS, openaiError, paceLimit, startProvider, TEST_KEY } from "../../provider-server/server.ts";
import { provider, question } from "./fixture.ts";

const { server, purse, open } = await provider();
type ErrorName = keyof typeof ERRORS;

const FINAL: [ErrorName, FaultKind][] = [
  ["region", "forbidden"],
  ["projectMayNot", "forbidden"],
  ["ollamaOrigin", "forbidden"],
  ["unknownModel", "model"],
  ["retired", "retired"],
  ["quotaByType", "credit"],
  ["quotaByCode", "credit"],
  ["openRouterNoCredit", "credit"],
  ["geminiBadKey", "key"],
  ["anthropicWorkspace", "workspace"],
  ["aboveMinuteLimit", "too-large"],
  ["webPage", "address"],
  ["lmStudioWithoutV1", "address"],
  ["ollamaNoTools", "no-tools"],
  ["llamaCppWithoutJinja", "no-tools"],
  ["llamaCppContext", "context"],
];

const PASSING: [ErrorName, FaultKind][] = [
  ["slowDown", "pace"],
  ["geminiPace", "pace"],
  ["openRouterErrorInChoice", "pace"],
  ["serverError", "server"],
  ["badGateway", "server"],
  ["hangUp", "server"],
  ["emptyOk", "server"],
  ["brokenJsonOk", "server"],
  ["noChoices", "server"],
  ["openRouterErrorIn200", "server"],
];

test("every error that the server can play is tested", () => {
  const tested = [...[...FINAL, ...PASSING].map(([name]) => name), "contextLength", "groqToolUseFailed"];
  expect(tested.sort()).toEqual(Object.keys(ERRORS).sort());
});

test.each(FINAL)("%s is a %s fault, and is not retried", async (name, kind) => {
  server.set({ intercept: () => ERRORS[name] });
  await expect(open().chat(question())).rejects.toMatchObject({ name: "ProviderFault", kind });
  expect(server.chats).toHaveLength(1);
});

test.each(PASSING)("%s is retried, and is a %s fault only if it lasts", async (name, kind) => {
  server.set({ intercept: (count) => count <= 2 && ERRORS[name] });
  expect((await open().chat(question())).message.content).toBe("Hello.");
  server.reset({ intercept: () => ERRORS[name] });
  const fault = await open()
    .chat(question())
    .catch((error) => error);
  expect(fault).toMatchObject({ kind, message: expect.not.stringContaining("<") });
  expect(server.chats).toHaveLength(kind === "pace" ? 7 : 5);
});

test("a request longer than the model's context is the harness's to mend", async () => {
  await expect(open().chat(question("word ".repeat(130_000)))).rejects.toThrow(RefusedRequest);
});

test("a retired model names its replacement", async () => {
  server.set({ intercept: () => ERRORS.retired });
  const model = open({ model: "gpt-4o-mini" });
  await expect(model.chat(question())).rejects.toThrow(/gpt-6-luna/);
  expect(model.statuses.at(-1)?.retired).toBe("gpt-4o-mini");
});

test("no error shows the key, or a part of it", async () => {
  const key = "sk-wrong-0a1b2c3d4e5f6g7h8i9j";
  const refused = await open({ key })
    .chat(question())
    .catch((error) => error);
  expect(refused.kind).toBe("key");
  expect(inspect(refused, { depth: 9 })).not.toMatch(/sk-wrong|8i9j/);

  server.set({
    intercept: () => openaiError(400, `Bad header: Bearer ${TEST_KEY}, or ${TEST_KEY.slice(5, 20)}`),
  });
  const echoed = await open()
    .chat(question())
    .catch((error) => error);
  expect(echoed.message).toContain("Bad header: Bearer [key] or [key]");
  expect(inspect(echoed, { depth: 9 })).not.toContain(TEST_KEY.slice(8, 16));
});

test("a redirect is not followed", async () => {
  const other = await startProvider();
  onTestFinished(() => other.close());
  server.set({
    intercept: () => ({ status: 307, headers: { location: `${other.baseUrl}/chat/completions` } }),
  });
  await expect(open().chat(question())).rejects.toMatchObject({ kind: "address" });
  expect(other.requests).toEqual([]);
});

test("the wait is read from the header, or else from the message", () => {
  const waitOf = (message: string, headers = {}) =>
    complaintOf(429, { error: { message } }, new Headers(headers)).waitMs;
  expect(waitOf("Please try again in 20s.", { "retry-after": "3" })).toBe(3000);
  expect(waitOf("Please try again in 1m2.5s.")).toBe(62_500);
  expect(waitOf("Please try again in 820ms.")).toBe(820);
  expect(waitOf("Please retry after 6 seconds.")).toBe(6000);
  expect(waitOf("Slow down.")).toBeUndefined();
});

test("a wait is announced, and is left out of the reply's seconds", async () => {
  let refusedAt = 0;
  let retriedAt = 0;
  server.set({
    intercept(count) {
      if (count === 2) retriedAt = performance.now();
      else refusedAt = performance.now();
      return count === 1 && paceLimit(2, { retryAfter: true });
    },
  });
  const model = open();
  const reply = await model.chat(question());
  const reasons = model.statuses.map(({ waiting }) => waiting?.reason);
  expect([...new Set(reasons)]).toEqual([undefined, expect.stringMatching(/slow down/)]);
  expect(reasons.at(-1)).toBeUndefined();
  // Timers are never early, however busy the machine.
  expect(retriedAt - refusedAt).toBeGreaterThan(1990);
  expect(reply.seconds * 1000).toBeLessThan(performance.now() - refusedAt - 1990);
});

test("a limit for the day is not waited for", async () => {
  server.set({ intercept: () => paceLimit(3600) });
  await expect(open().chat(question())).rejects.toThrow(/3600s/);
  expect(server.chats).toHaveLength(1);
});

test("a wait is announced once, however many requests join it", async () => {
  const waits: unknown[] = [];
  const pace = new Pace(4, (wait) => waits.push(wait?.reason));
  const limited = new ProviderFault("pace", "", { status: 429, message: "", labels: [], waitMs: 60_000 });
  const stop = new AbortController();
  const runs = [pace.run(() => Promise.reject(limited), stop.signal)];
  await vi.waitFor(() => expect(waits).toHaveLength(1));
  runs.push(pace.run(async () => {}, stop.signal));
  stop.abort();
  await Promise.allSettled(runs);
  expect(waits).toEqual([expect.stringMatching(/slow down/), undefined]);
});

test("a retry goes before the queue, even when there is no wait", async () => {
  const pace = new Pace(1, () => {}, 0);
  const sent: string[] = [];
  const send = async (name: string) => {
    if (sent.push(name) === 1) throw new ProviderFault("stalled", "");
  };
  await Promise.all(["a", "b", "c"].map((name) => pace.run(() => send(name))));
  expect(sent).toEqual(["a", "a", "b", "c"]);
});

test("a pace limit halves the requests that go at once", async () => {
  const firstWave = Promise.withResolvers<void>();
  server.set({
    latencyMs: 30,
    async intercept(count) {
      if (count === 16) firstWave.resolve();
      await firstWave.promise;
      if (count === 17) server.mostAtOnce = 0;
      return count <= 16 && paceLimit(0.2);
    },
  });
  const model = open();
  await Promise.all(Array.from({ length: 16 }, (_, index) => model.chat(question(`${index}`))));
  expect(server.chats).toHaveLength(32);
  expect(server.mostAtOnce).toBeLessThanOrEqual(9);
});

test("after a second refusal, requests keep to the rate that the provider states", async () => {
  server.set({ intercept: (count) => count <= 2 && paceLimit(0.001, { perMinute: 1 }) });
  const model = open();
  await model.chat(question("first"));
  const stop = new AbortController();
  const second = model.chat(question("second"), stop.signal);
  await vi.waitFor(
    () => expect(model.statuses.at(-1)?.waiting?.reason).toMatch(/pace that this account allows/),
    20_000,
  );
  stop.abort();
  await expect(second).rejects.toMatchObject({ name: "AbortError" });
  expect(server.chats).toHaveLength(3);
  expect(model.statuses.at(-1)?.waiting).toBeNull();
});

test("a local server gets one request at a time, and Stop aborts both it and the queue", async () => {
  server.set({ latencyMs: 600_000 });
  const stop = new AbortController();
  const model = open({ provider: "llamacpp" });
  const replies = Promise.allSettled(["a", "b", "c"].map((text) => model.chat(question(text), stop.signal)));
  await vi.waitFor(() => expect(server.chats).toHaveLength(1), 20_000);
  stop.abort();
  expect(await replies).toMatchObject(Array(3).fill({ reason: { name: "AbortError" } }));
  await vi.waitFor(() => expect(server.chats).toMatchObject([{ aborted: true }]), 20_000);
});

test("Test connection tells the causes apart", async () => {
  const outcomeOf = async (change = {}) => {
    const { outcome } = await testConnection(purse(change));
    return outcome && ("fault" in outcome ? outcome.fault.kind : "works");
  };
  const closed = await startProvider();
  const nobodyThere = closed.baseUrl;
  await closed.close();

  expect(await outcomeOf()).toBe("works");
  expect(server.requests.map(({ url }) => url)).toEqual(["/v1/models", "/v1/chat/completions"]);
  expect(await outcomeOf({ model: "" })).toBeUndefined();
  expect(await outcomeOf({ key: "sk-wrong" })).toBe("key");
  expect(await outcomeOf({ key: "sk-wrong", model: "" })).toBe("key");
  expect(await outcomeOf({ key: "" })).toBe("no-key");
  expect(await outcomeOf({ model: "gpt-4o-minny" })).toBe("model");
  expect(await outcomeOf({ baseUrl: server.baseUrl.replace("/v1", "") })).toBe("address");
  expect(await outcomeOf({ baseUrl: nobodyThere })).toBe("unreachable");
  server.set({ quirks: ["ignoresTools"] });
  expect(await outcomeOf()).toBe("no-tools");
  server.set({ quirks: ["callsAsText"] });
  expect((await testConnection(purse())).outcome).toMatchObject({
    fault: { message: expect.stringContaining("--jinja") },
  });
  server.set({ quirks: ["needsNoReasoning"], workspace: "wrkspc_1" });
  expect(await outcomeOf()).toBe("workspace");
  expect(await outcomeOf({ workspace: "wrkspc_1" })).toBe("works");
  server.reset({ intercept: () => ERRORS.quotaByCode });
  expect(await outcomeOf()).toBe("credit");
});

test("Test connection reads shutdown dates and prices from the list", async () => {
  const pricing = { prompt: "0.0000003", completion: "0.0000012" };
  server.set({ models: ["plain", { id: "going", shutdown_date: "2027-03-01", pricing }] });
  expect((await testConnection(purse({ model: "" }))).models).toEqual([
    { id: "plain", shutdownDate: null },
    { id: "going", shutdownDate: "2027-03-01", price: { input: 0.3, output: 1.2 } },
  ]);
});
