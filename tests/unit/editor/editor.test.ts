import { readFileSync } from "node:fs";
import { CompletionContext } from "@codemirror/autocomplete";
import { python } from "@codemirror/lang-python";
import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState, Text } from "@codemirror/state";
import { expect, test } from "vitest";
import { HARNESS_API, membersOf } from "../../../src/components/editor/harness-api.ts";
import { complete } from "../../../src/components/editor/harness-help.ts";
import { diagnosticFor } from "../../../src/components/editor/syntax-errors.ts";

test("a variable gets help by how it is bound, whatever its name", () => {
  const source = "def run(job):\n    out = llm.chat([])\n    for c in out.tool_calls:\n        text = c.name";
  expect(membersOf("job", source)).toBe(HARNESS_API.task);
  expect(membersOf("out", source)).toBe(HARNESS_API.response);
  expect(membersOf("c", source)).toBe(HARNESS_API.call);
  expect(membersOf("text", source)).toEqual([]);
  expect(membersOf("constructor", source)).toEqual([]);
});

test.each([
  ["_llm.py", ["llm", "response", "usage", "call"]],
  ["_tools.py", ["tools"]],
  ["_memory.py", ["memory"]],
  ["_user.py", ["user"]],
  ["_task.py", ["task", "budget"]],
] as const)("the help names exactly what %s offers", (file, kinds) => {
  const python = readFileSync(`src/workers/python/harness/${file}`, "utf8");
  const classes = python.match(/^class .*\n(?:(?: .*)?\n)+/gm)?.join("") ?? "";
  const offered = [...classes.matchAll(/^ {4}(?:def ([a-z]\w*)\(|([a-z]\w*): )/gm)].map(([, a, b]) => a ?? b);
  const described = kinds.flatMap((kind) => HARNESS_API[kind].map(({ name }) => name));
  expect(described.sort()).toEqual(offered.sort());
});

test("the help names exactly the keywords of llm.chat", () => {
  const source = readFileSync("src/workers/python/harness/_llm.py", "utf8");
  const keywords = /def chat\(.*?\*,\n(.*?)\*\*/s.exec(source)?.[1]?.match(/\w+(?=: )/g);
  expect(HARNESS_API.options.map(({ name }) => name)).toEqual(keywords);
});

/** What the editor offers to insert at the `|`. */
function offered(source: string): unknown[] {
  const begun = EditorState.create({ doc: source.replace("|", ""), extensions: python() });
  // A new state parses for only 20 ms, and leaves the rest to its view.
  ensureSyntaxTree(begun, begun.doc.length, Infinity);
  const { state } = begun.update({});
  const found = complete(new CompletionContext(state, source.indexOf("|"), false));
  return found?.options.map(({ apply }) => apply) ?? [];
}

test.each([
  ["llm.chat(messages, tool_c|)", "tool_choice="],
  ["r = llm.chat(messages, max|", "max_tokens="],
  ["llm.chat(\n    [f(a, b)],\n    tools=t,\n    resp|\n)", "response_format="],
  ["llm.co|", "count_tokens"],
  ["r = llm.chat(m)\nr.|", "finish_reason"],
  ["user.|", "approve"],
  ["from harness import llm, |", "user"],
  ["from harness import Prov|", "ProviderError"],
  ["try:\n    pass\nexcept (ProviderError, KeyError) as e:\n    e.|", "retry_after"],
])("%j completes to %s", (source, name) => expect(offered(source)).toContain(name));

test.each([
  "llm.chat(m|)",
  "llm.chat(messages, |)",
  "llm.chat(messages, stop=t|)",
  "llm.chat([a, t|])",
  "llm.chat(trim(messages, max|))",
  "llm.count_tokens(messages, t|)",
])("%j is no place for a keyword of llm.chat", (source) => expect(offered(source)).toEqual([]));

test("a syntax error marks the character that Python means", () => {
  const doc = Text.of(["pass", 'x = "😀" + “a”']);
  const marked = (line: number, column: number) => {
    const { from, to } = diagnosticFor(doc, { line, column, message: "" });
    return doc.sliceString(from, to);
  };
  expect(marked(2, 11)).toBe("“");
  expect(marked(1, 99)).toBe("pass");
  expect(marked(9, 1)).toBe("x");
});
