import { readFileSync } from "node:fs";
import { Text } from "@codemirror/state";
import { expect, test } from "vitest";
import { HARNESS_API, membersOf } from "../../../src/components/editor/harness-api.ts";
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
  ["_task.py", ["task", "budget"]],
] as const)("the help names exactly what %s offers", (file, kinds) => {
  const python = readFileSync(`src/workers/python/harness/${file}`, "utf8");
  const classes = python.match(/^class .*\n(?:(?: .*)?\n)+/gm)?.join("") ?? "";
  const offered = [...classes.matchAll(/^ {4}(?:def ([a-z]\w*)\(|([a-z]\w*): )/gm)].map(([, a, b]) => a ?? b);
  const described = kinds.flatMap((kind) => HARNESS_API[kind].map(({ name }) => name));
  expect(described.sort()).toEqual(offered.sort());
});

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
