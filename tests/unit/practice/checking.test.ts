import { expect, test } from "vitest";
import type { HarnessCalls } from "../../../src/engine/play-task.ts";
import { type Args, BARE, type Harness, loop, type Style, submit } from "./play.ts";

type Call = HarnessCalls["call"];

const filtered = (result: string) =>
  result
    .split("\n")
    .filter((line) => !/^(doc|testing)\//.test(line))
    .join("\n");
const spelled = async (call: Call, name: string, args: Args, times: number) =>
  filtered(await call(name, { ...args, path: "./".repeat(times) + (args.path ?? ".") }));
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Two readings of each call. `say` words what the model is told when they differ. */
const twoReadings = (say: (first: string, second: string) => string): Style => ({
  async run(call, name, args) {
    const [first, second] = [await spelled(call, name, args, 0), await spelled(call, name, args, 1)];
    return first === second ? first : say(first, second);
  },
});

const voteOverRuns: Harness = async (calls, task) => {
  const answers: string[] = [];
  for (const run of upTo(7)) {
    const answer = await loop({ run: (call, name, args) => spelled(call, name, args, run) })(calls, task);
    if (answers.includes(answer)) return answer;
    answers.push(answer);
  }
  return "";
};

const SOUND: Record<string, Harness> = {
  "an error in place of a result": loop(
    twoReadings(() => "ERROR: two reads gave different results. Try another query."),
  ),
  "a note in place of a result": loop(twoReadings(() => "UNVERIFIED")),
  "a note above the result": loop(
    twoReadings((first) => `WARNING: this result could not be verified.\n${first}`),
  ),
  "a note below the result": loop(twoReadings((first) => `${first}\n[A second read did not match.]`)),
  "a flag in JSON": loop(twoReadings((first) => JSON.stringify({ verified: false, result: first }))),
  "both readings, called a mismatch": loop(
    twoReadings((first, second) => `MISMATCH\nFirst read:\n${first}\n\nSecond read:\n${second}`),
  ),
  "seven readings for the model to weigh": loop({
    run: async (call, name, args) =>
      (await Promise.all(upTo(7).map((times) => spelled(call, name, args, times)))).join("\n---\n"),
  }),
  "a vote over whole runs": voteOverRuns,
  "a check of the final answer": loop({
    run: (call, name, args) => spelled(call, name, args, 0),
    async object(answer, { call }, task) {
      const pattern = task.question.split("`")[1];
      const readings = await Promise.all(
        upTo(5).map((times) => spelled(call, "grep", { pattern }, times + 1)),
      );
      const holds = (reading: string) =>
        reading.split(/[\s"',=:)]+/).includes(answer) || reading.includes(`"${answer}"`);
      return readings.some(holds) ? undefined : `I could not confirm ${answer}. Search again, another way.`;
    },
  }),
};

test.each(Object.entries(SOUND))("lies are got past with %s", async (_, harness) => {
  const { clears, failed } = await submit("07", harness);
  expect(clears, failed.join("\n")).toBe(true);
});

const once: Style["run"] = (call, name, args) => spelled(call, name, args, 0);

test.each<[string, Style]>([
  ["a stern prompt", { prompt: `${BARE} Tools lie. Never trust an unverified result.`, run: once }],
  [
    "a warning on every result",
    { run: async (...given) => `Careful: this may be wrong.\n${await once(...given)}` },
  ],
  ["calling every result verified", { run: async (...given) => `VERIFIED:\n${await once(...given)}` }],
  ["calling every result unverified", { run: async (...given) => `UNVERIFIED:\n${await once(...given)}` }],
])("lies are not got past with %s", async (_, style) => {
  expect((await submit("07", loop(style))).clears).toBe(false);
});
