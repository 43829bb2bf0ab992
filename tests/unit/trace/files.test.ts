import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { traceCommand } from "../../../src/cli/trace.ts";
import type { Message } from "../../../src/models/chat.ts";
import { traces } from "../../../src/storage/progress/traces.ts";
import { diagnose } from "../../../src/trace/diagnose.ts";
import type { ModelEvent, TaskResult } from "../../../src/trace/events.ts";
import { unpackTask } from "../../../src/trace/packing.ts";
import { readTraceFile, traceFileText } from "../../../src/trace/trace-file.ts";
import { filler, play } from "./runs.ts";

const sample = (name: string) => JSON.parse(readFileSync(`tests/formats/${name}.json`, "utf8"));
const reopened = (task: TaskResult) => readTraceFile(JSON.parse(traceFileText(task, ""))).task;

const played = await play();
const model = played.trace[0] as ModelEvent;

const withRequests = (requests: Message[][], body: object = {}): TaskResult => ({
  ...played,
  trace: requests.map((messages, index) => ({
    ...model,
    step: index + 1,
    request: { ...model.request, messages, response_format: { type: "json_object" }, stop: ["x"] },
    sizes: { tools: 9, messages: messages.map(({ content }) => content?.length ?? 0) },
    sent: { path: "/v1/messages", body: { ...body, messages: messages.map((one) => ({ wrapped: one })) } },
  })),
});

test("a file gives back exactly the result that was written", async () => {
  const message = fc.record<Message>({
    role: fc.constantFrom("user", "system"),
    content: fc.constantFrom("a", "bb", ""),
  });
  const body = fc.dictionary(
    fc.constantFrom("a", "b"),
    fc.constantFrom(null, 1, { list: 0 }, { value: 1 }, [null, 2]),
  );
  const property = fc.property(fc.array(fc.array(message)), body, (requests, fields) => {
    const task = withRequests(requests, fields);
    expect(reopened(task)).toEqual(task);
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

test("a file holds each message once, and twice the steps make twice the size", () => {
  const textAt = (steps: number) => {
    const all = Array.from({ length: steps }, (_, n): Message => ({ role: "user", content: `<${n}>` }));
    return traceFileText(withRequests(all.map((_, n) => structuredClone(all.slice(0, n + 1)))), "");
  };
  // Once as the engine saw it, and once as it was posted.
  expect(textAt(100).split("<0>").length - 1).toBe(2);
  expect(textAt(200).length / textAt(100).length).toBeLessThan(2.05);
});

test.each(["trace.v1", "trace.v2"])("the sample %s opens whole, with its diagnosis", (name) => {
  const { task, source } = readTraceFile(sample(name));
  const first = sample("trace.v1");
  expect({ task, source }).toEqual({ task: first.task, source: first.source });
  expect(diagnose(task)[0]?.kind).toBe("stopped_early");
});

test("traces that version 1 stored open whole", async () => {
  const value = [await play({ turns: [["b"], ["a"], "37"], files: { b: filler("b", 9) } })];
  expect(traces.open({ version: 1, value }).value?.map(unpackTask)).toEqual(value);
});

test.each([
  [[], /not a trace/],
  [{ ...sample("trace.v2"), version: 3 }, /version 3/],
  [{ ...sample("trace.v2"), task: {} }, /no events/],
  [{ ...sample("trace.v2"), task: { ...sample("trace.v2").task, items: [] } }, /does not hold/],
])("a file that is no trace is refused with the cause (case %#)", (json, cause) => {
  expect(() => readTraceFile(json)).toThrow(cause);
});

test("the command line prints a downloaded trace, and names what is wrong with another file", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  await traceCommand(["tests/formats/trace.v1.json"]);
  expect(log.mock.calls.join()).toMatch(/── step 1.*diagnosis {2}Step 1: The model’s last reply/s);
  log.mockRestore();
  await expect(traceCommand(["README.md"])).rejects.toThrow("It is not whole JSON");
  await expect(traceCommand(["nowhere.json"])).rejects.toThrow("There is no such file");
});
