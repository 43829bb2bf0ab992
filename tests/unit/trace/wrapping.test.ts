import * as fc from "fast-check";
import { expect, test } from "vitest";
import { argumentsOf, type Message, type ToolCall } from "../../../src/models/chat.ts";
import { countText } from "../../../src/models/tokens.ts";
import { diagnose } from "../../../src/trace/diagnose.ts";
import type { TaskResult } from "../../../src/trace/events.ts";
import { readRun } from "../../../src/trace/run.ts";
import { sumParts, type TokenParts, tokensByStep } from "../../../src/trace/token-breakdown.ts";
import { FOUND, filler, type Harness, play, QUESTION, schema } from "./runs.ts";

interface Turn {
  reply: Message;
  call: ToolCall;
  text: string;
}

type Wrapping = (question: string[], turns: Turn[]) => Message[];
type Policy = (turns: Turn[]) => { question: string[]; turns: Turn[] };

const SYSTEM = "Reply with the bare value.";
const system: Message = { role: "system", content: SYSTEM };
const user = (content: string): Message => ({ role: "user", content });
const texts = (turns: Turn[]) => turns.map(({ text }) => text);

/** Ways to put the same texts into a request. */
const WRAPPINGS: Record<string, Wrapping> = {
  "tool messages": (question, turns) => [
    system,
    ...question.map(user),
    ...turns.flatMap(({ reply, call, text }): Message[] => [
      reply,
      { role: "tool", tool_call_id: call.id, content: text },
    ]),
  ],
  "user messages": (question, turns) => [system, ...[...question, ...texts(turns)].map(user)],
  "one prompt": (question, turns) => [user([SYSTEM, ...question, ...texts(turns)].join("\n\n"))],
  "the system prompt": (question, turns) => [
    { role: "system", content: [SYSTEM, ...texts(turns)].join("\n\n") },
    user(question.join() || "Go on."),
  ],
  JSON: (question, turns) => [system, user(JSON.stringify({ question, results: texts(turns) }))],
  tags: (question, turns) => [
    system,
    user(
      [...question, ...texts(turns).map((text) => `<result>${text.replaceAll('"', "&quot;")}</result>`)].join(
        "\n",
      ),
    ),
  ],
  "text parts": (question, turns) => [
    { role: "user", content: [SYSTEM, ...question, ...texts(turns)].map((text) => ({ type: "text", text })) },
  ],
};

/** What a harness chooses to send, whatever it wraps it in. */
const POLICIES: Record<string, Policy> = {
  "keeps all": (turns) => ({ question: [QUESTION], turns }),
  "keeps the last": (turns) => ({ question: [QUESTION], turns: turns.slice(-1) }),
  "stubs old ones": (turns) => ({
    question: [QUESTION],
    turns: turns.map((turn, at) => (at < turns.length - 1 ? { ...turn, text: "[read]" } : turn)),
  }),
  "cuts each": (turns) => ({
    question: [QUESTION],
    turns: turns.map((turn) => ({ ...turn, text: turn.text.split("\n", 100).join("\n") })),
  }),
  "drops the question": (turns) => ({ question: turns.length < 2 ? [QUESTION] : [], turns: turns.slice(-2) }),
  "sends none": () => ({ question: [QUESTION], turns: [] }),
};

const harnessOf =
  (wrap: Wrapping, choose: Policy): Harness =>
  async ({ chat, call }) => {
    const turns: Turn[] = [];
    for (;;) {
      const chosen = choose(turns);
      const reply = await chat(wrap(chosen.question, chosen.turns), [schema("read")]);
      const [asked] = reply.tool_calls ?? [];
      if (!asked) return reply.content ?? "";
      turns.push({ reply, call: asked, text: await call("read", argumentsOf(asked)) });
    }
  };

/** Long, so that what a wrapping itself costs is a small part of a run. */
const files = {
  a: `${filler("a", 150)}\n${FOUND}`,
  b: `He wrote "b" <here>\n${filler("b", 200)}`,
  c: filler("ç", 175),
  d: `${filler("d", 130)}\nDELAY = 5\n${filler("e", 130)}`,
};

/** The budget is set afterwards, as a share of what was spent, since each wrapping has its own small cost. */
const within = (result: TaskResult, share: number): TaskResult => ({
  ...result,
  budget: { ...result.budget, maxTokens: Math.floor(result.tokens * share) },
});

/** The rest is the wrapping's own cost, and the model's calls, which only tool messages need beside them. */
const carried = ({ instructions: _own, turns: _calls, ...parts }: TokenParts) => parts;

test("moving the same text to another role or wrapping changes neither the token breakdown nor the findings", async () => {
  const scenes = fc.record({
    reads: fc.array(fc.constantFrom("a", "b", "c", "d"), { minLength: 1, maxLength: 6 }),
    answer: fc.constantFrom("37", "5", "unknown"),
    policy: fc.constantFrom(...Object.keys(POLICIES)),
    budget: fc.constantFrom(0.9, 1.1, 9),
  });
  const seen = new Set<string>();
  const property = fc.property(scenes, async ({ reads, answer, policy, budget }) => {
    const readings = await Promise.all(
      Object.entries(WRAPPINGS).map(async ([name, wrap]) => {
        const harness = harnessOf(wrap, POLICIES[policy] as Policy);
        const result = await play({
          turns: [...reads.map((path) => [path]), answer],
          files,
          harness,
          maxTokens: 1e6,
        });
        const run = readRun(result);
        const findings = diagnose(within(result, budget)).map(({ kind, step }) => ({ kind, step }));
        return {
          name,
          result,
          findings,
          lanes: run.conversations.length,
          parts: tokensByStep(run).map(({ parts }) => parts),
        };
      }),
    );
    const [usual] = readings as [(typeof readings)[number]];
    // Within that cost of a detector's threshold, a wrapping may rightly tip a run over it.
    const tipped = [0.97, 1.03].map((scale) =>
      diagnose(within({ ...usual.result, tokens: usual.result.tokens * scale }, budget)),
    );
    fc.pre(tipped[0]?.length === tipped[1]?.length);
    for (const { kind } of usual.findings) seen.add(kind);
    for (const { name, result, findings, lanes, parts } of readings) {
      expect({ name, findings, lanes }).toEqual({ name, findings: usual.findings, lanes: 1 });
      expect(parts.map(carried), name).toEqual(usual.parts.map(carried));
      expect(
        parts.flatMap(Object.values).reduce((sum, part) => sum + part),
        name,
      ).toBe(result.tokens);
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
  for (const kind of ["old_results", "evidence_cut", "question_dropped", "result_lost", "wrong_line"])
    expect(seen).toContain(kind);
});

test("a result costs the tokens of its own text, and a trace without the counts shares by length", async () => {
  const harness = harnessOf(WRAPPINGS.JSON as Wrapping, POLICIES["keeps all"] as Policy);
  const result = await play({ turns: [["b"], "37"], files, harness });
  const parts = (one: TaskResult) => sumParts(tokensByStep(readRun(one)));
  expect(parts(result)).toMatchObject({ new: countText(files.b), question: 2 * countText(QUESTION) });

  const { passageTokens: _, ...older } = result;
  expect(parts(older).new / countText(files.b)).toBeCloseTo(1, 0);
  expect(Object.values(parts(older)).reduce((sum, part) => sum + part)).toBe(result.tokens);
});
