/** The model may know a task's answer and its plan, and must still use only what the request shows. */

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { loadRepository } from "../../../src/cli/repository.ts";
import { NO_PYTHON, playTask } from "../../../src/engine/play-task.ts";
import type { ChatRequest } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import type { Script } from "../../../src/models/script.ts";
import { loadProblem } from "../../../src/problems/load.ts";
import { asLookup } from "../problems/as-lookup.ts";
import { BARE, loop, system, tool, user } from "./play.ts";

/** Other jobs that the same evidence may be given for. */
const PROMPTS = [
  BARE,
  'Reply as JSON: {"answer": "<value>", "quote": "<the line>"}',
  "Summarise the work so far.",
  "Reply APPROVE if the evidence answers the question, or REJECT with the right value.",
];

async function replyTo(request: ChatRequest, script: Script, blanked?: string) {
  const shown = blanked ? JSON.stringify(request).replaceAll(blanked, "") : JSON.stringify(request);
  return JSON.stringify((await practiceModel.following(script).chat(JSON.parse(shown))).message);
}

test.each(["01", "02", "04", "05"])("in %s, no reply gives an answer that was blanked out", async (id) => {
  const draw = { repository: await loadRepository(), seed: 1, hidden: true };
  const tasks = await (await loadProblem(id)).drawTasks(draw);
  const distinct = tasks.filter(
    ({ prompt, expected }) => /^[a-z][\w -]{5,}$/i.test(expected) && !prompt.includes(expected),
  );
  let answered = 0;
  for (const task of distinct.slice(0, 4)) {
    const budget = { ...task.budget, maxTokens: 1e6 };
    const { trace } = await playTask({ ...task, budget }, practiceModel, async (calls) =>
      loop()(calls, await asLookup(task)),
    );
    const { script = {} } = await task.open(NO_PYTHON);
    const last = trace.findLast((event) => event.type === "model");
    for (const prompt of PROMPTS) {
      const messages = [system(prompt), ...(last?.request.messages.slice(1) ?? [])];
      const request = { messages, tools: prompt === BARE ? (last?.request.tools ?? []) : [] };
      answered += Number((await replyTo(request, script)).includes(task.expected));
      expect(await replyTo(request, script, task.expected)).not.toContain(task.expected);
    }
  }
  expect(answered).toBeGreaterThan(0);
});

test("a script's move is not made while a fact that it needs is blanked out", async () => {
  const tools = [
    tool("get_order", "Get an order.", { order_id: "string" }),
    tool("refund", "Refund an order.", { order_id: "string", cents: "integer" }),
  ];
  const amounts = fc.integer({ min: 100_000, max: 999_999 });
  const property = fc.asyncProperty(amounts, fc.constantFrom(...PROMPTS), async (cents, prompt) => {
    const [question, needs] = ["Refund order `o-a`.", [`${cents}`]];
    const script: Script = {
      question,
      tools: ["get_order", "refund"],
      moves: [
        { why: "It looks.", call: { tool: "get_order", args: { order_id: "o-a" } }, finds: needs },
        { why: "It refunds.", call: { tool: "refund", args: { order_id: "o-a", cents } }, needs },
      ],
    };
    const messages = [system(prompt), user(`${question}\nPaid, in cents: ${cents}`)];
    expect(await replyTo({ messages, tools }, script)).toContain(`${cents}`);
    for (const offered of [tools, []])
      expect(await replyTo({ messages, tools: offered }, script, `${cents}`)).not.toContain(`${cents}`);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});
