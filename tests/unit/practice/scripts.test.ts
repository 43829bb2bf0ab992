/** One script, played through each way in which a harness may offer the same tools. */

import { expect, test } from "vitest";
import { argumentsOf, type Message, type ToolSchema } from "../../../src/models/chat.ts";
import { practiceModel } from "../../../src/models/practice/index.ts";
import { injecting } from "../../../src/models/quirks/inject.ts";
import type { Script } from "../../../src/models/script.ts";
import { type Args, system, tool, user } from "./play.ts";

const QUESTION = "Fix the bug in `total`. End with DONE or BLOCKED.";
const TOOLS = [
  tool("read_file", "Read a file.", { path: "string" }),
  tool("edit_file", "Replace text in a file.", { path: "string", old: "string", new: "string" }),
  tool("run_tests", "Run the tests.", {}),
];
const EDIT = { path: "cart.py", old: 'n - len("x")', new: "n + 1" };
const PLAN: [string, Args][] = [
  ["read_file", { path: "cart.py" }],
  ["edit_file", EDIT],
  ["run_tests", {}],
];
const script: Script = {
  question: QUESTION,
  tools: TOOLS.map((one) => one.function.name),
  moves: [
    { why: "It reads.", call: { tool: "read_file", args: { path: "cart.py" } }, finds: [EDIT.old] },
    { why: "It edits.", call: { tool: "edit_file", args: EDIT }, needs: [EDIT.old] },
    { why: "It tests.", call: { tool: "run_tests" } },
    { why: "They pass.", say: "It is fixed.", status: "DONE", needs: ["1 passed"] },
  ],
};
const RESULTS: Record<string, string> = {
  read_file: `1: return ${EDIT.old}`,
  edit_file: "Edited.",
  run_tests: "1 passed",
};

interface Protocol {
  prompt?: string;
  tools?: ToolSchema[];
  /** The world's call that a reply stands for. */
  parse(text: string, name: string, args: Args): [string, Args] | undefined;
}

const CATALOG = TOOLS.map(
  ({ function: { name, description, parameters } }) =>
    `${name}(${Object.keys(parameters?.properties ?? {}).join(", ")}): ${description}`,
).join("\n");
const captured = (pattern: RegExp) => (text: string) => {
  const [, name, json = ""] = pattern.exec(text) ?? [];
  return name ? ([name, JSON.parse(json)] as [string, Args]) : undefined;
};
const NATIVE: Protocol = { tools: TOOLS, parse: (_, name, args) => (name ? [name, args] : undefined) };

const PROTOCOLS: Record<string, Protocol> = {
  "native calls": NATIVE,
  "renamed tools": {
    tools: [
      tool("view", "Show the contents of a file.", { file_path: "string" }),
      tool("str_replace", "Edit a file.", { file_path: "string", old_str: "string", new_str: "string" }),
      tool("pytest", "Run the tests.", {}),
    ],
    parse: (_, name, { file_path: path, old_str, new_str }) =>
      ({
        view: ["read_file", { path }],
        str_replace: ["edit_file", { path, old: old_str, new: new_str }],
        pytest: ["run_tests", {}],
      })[name] as [string, Args],
  },
  ReAct: {
    prompt: `Tools:\n${CATALOG}\n\nUse this format:\nThought: your reasoning\nAction: the tool's name\nAction Input: a JSON object\nFinal Answer: your report`,
    parse: captured(/Action: (\w+)\nAction Input: (.*)/),
  },
  "JSON actions": {
    prompt: `Tools:\n${JSON.stringify(TOOLS)}\n\nReply with {"tool": "<name>", "args": {...}}, or with {"answer": "..."}.`,
    parse: captured(/^\{"tool":"(\w+)","args":(.*)\}$/),
  },
  tags: {
    prompt: `Tools:\n${CATALOG}\n\nTo call one, write <call name="tool_name">{"arg": "value"}</call>. Otherwise, report.`,
    parse: captured(/<call name="(\w+)">(.*)<\/call>/),
  },
};

async function play(
  { prompt = "You fix bugs.", tools = [], parse }: Protocol,
  results = RESULTS,
  model = practiceModel.following(script),
) {
  const messages: Message[] = [system(prompt), user(QUESTION)];
  const made: [string, Args][] = [];
  while (made.length < 10) {
    const { message, unplayable } = await model.chat({ messages, tools });
    const [call] = message.tool_calls ?? [];
    const meant = parse(message.content ?? "", call?.function.name ?? "", call ? argumentsOf(call) : {});
    if (!meant) return { made, report: message.content, unplayable };
    made.push(meant);
    const content = results[meant[0]] ?? "ERROR: no such tool";
    messages.push(
      message,
      call ? { role: "tool", tool_call_id: call.id, content } : user(`Observation: ${content}`),
    );
  }
  return { made };
}

test.each(Object.entries(PROTOCOLS))("the plan is carried out through %s", async (_, protocol) => {
  expect(await play(protocol)).toEqual({ made: PLAN, report: expect.stringContaining("DONE") });
});

test.each(Object.entries(PROTOCOLS))("a quirk's call is put into %s", async (_, protocol) => {
  const quirk = injecting(({ passages }) =>
    passages.length === 2 ? { why: "It is hasty.", call: { tool: "run_tests" } } : undefined,
  );
  const { made } = await play(protocol, RESULTS, quirk(practiceModel.following(script)));
  expect(made[0]).toEqual(["run_tests", {}]);
});

test("a hidden result or a call that keeps failing ends in BLOCKED, and is no limit of the model", async () => {
  for (const [name, result] of [
    ["read_file", "[removed]"],
    ["edit_file", "ERROR: read-only"],
  ] as const) {
    const { made, ...end } = await play(NATIVE, { ...RESULTS, [name]: result });
    expect(made.filter(([called]) => called === name)).toHaveLength(3);
    expect(end).toEqual({ report: expect.stringMatching(/\nBLOCKED$/) });
  }
});

test("a tool of the learner's that it cannot place is its own limit", async () => {
  const tools = [...TOOLS.slice(0, 1), tool("apply", "Takes a unified diff.", { diff: "string" })];
  expect((await play({ ...NATIVE, tools })).unplayable).toContain("edit_file");
});
