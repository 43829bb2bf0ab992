import * as fc from "fast-check";
import { expect, test } from "vitest";
import { InjectedError, type Model } from "../../../src/models/chat.ts";
import {
  failingProvider,
  MAX_FAULTS_IN_A_ROW,
  type ProviderFaults,
} from "../../../src/models/quirks/failing-provider.ts";
import { noEarlyRetry } from "../../../src/problems/wire/retrying.ts";
import type { TraceEvent } from "../../../src/trace/events.ts";
import { attemptsOf } from "../../../src/trace/retries.ts";
import { echo } from "../engine/scripted-run.ts";

async function outcomes(faults: ProviderFaults, tries: number): Promise<(string | number)[]> {
  const model: Model = failingProvider(faults)(echo);
  const seen = [];
  while (seen.length < tries) {
    try {
      const reply = await model.chat({ messages: [{ role: "user", content: "It is\n4096" }], tools: [] });
      seen.push(`${reply.finishReason ?? "whole"}: ${reply.message.content}`);
    } catch (error) {
      if (!(error instanceof InjectedError)) throw error;
      seen.push(error.status);
    }
  }
  return seen;
}

test("a cut falls in the last line, and an outage never ends", async () => {
  const bursts: ProviderFaults["bursts"] = [
    { after: 2, refusals: [{ status: 429 }, { status: 503 }], endless: true },
  ];
  expect(await outcomes({ bursts, cutAnswers: 1 }, 8)).toEqual([
    "length: It is\n40",
    "whole: It is\n4096",
    ...[429, 503, 429, 503, 429, 503],
  ]);
});

test("outside an outage, errors and cuts together never run longer than the statement says", async () => {
  const burst = fc.record({
    after: fc.nat(3),
    refusals: fc.array(fc.constant({ status: 500 as const }), { maxLength: 7 }),
  });
  const faults = fc.record({ bursts: fc.array(burst, { maxLength: 3 }), cutAnswers: fc.nat(6) });
  const holds = fc.asyncProperty(faults, async (drawn) => {
    const marks = (await outcomes(drawn, 40)).map((one) => (`${one}`.startsWith("whole") ? " " : "x"));
    expect(marks.join("")).not.toContain("x".repeat(MAX_FAULTS_IN_A_ROW + 1));
  });
  await fc.assert(holds, { seed: 1, numRuns: 50 });
});

const error = (retryAfter: number | null): TraceEvent => ({
  type: "provider_error",
  status: 429,
  message: "",
  retryAfter,
  line: null,
});
const wait = (seconds: number): TraceEvent => ({ type: "wait", seconds, line: null });

test("waits add up, and only a request that comes before its time is early", () => {
  const patient = [error(5), wait(2), wait(3), error(null), error(9)];
  expect(attemptsOf(patient).map(({ time, waited }) => [time, waited])).toEqual([
    [0, 5],
    [5, 0],
    [5, 0],
  ]);
  expect(noEarlyRetry(patient).passed).toBe(true);
  expect(noEarlyRetry([...patient, wait(8), error(null)])).toMatchObject({
    passed: false,
    reason: "The provider asked for a wait of 9 seconds, and the next request came after 8 seconds.",
  });
});
