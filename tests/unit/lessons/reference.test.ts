import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HARNESS_API } from "../../../src/components/editor/harness-api.ts";
import { FAILURE_KINDS } from "../../../src/trace/events.ts";

const reference = readFileSync("src/content/docs/reference.mdx", "utf8");
const python = (file: string) => readFileSync(`src/workers/python/harness/${file}`, "utf8");
const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name);
const unnamed = (names: readonly string[]) =>
  names.filter((name) => !new RegExp(`[\`.]${name}\``).test(reference));

test("the reference names all that a harness can import", () => {
  const modules = globSync("[a-z]*.py", { cwd: "src/workers/python/harness" });
  const names = [
    ...captured(python("__init__.py"), /^ {4}"(\w+)",$/gm),
    ...modules.flatMap((file) => captured(python(file), /^(?:class|def|type) ([a-z]\w*)/gim)),
    ...captured(python("adapter.py"), /^ {4}(?:def )?([a-z]\w*)[:(]/gm),
  ];
  expect(names).toEqual(expect.arrayContaining(["user", "HarnessError", "CallApp", "dated_message"]));
  expect(unnamed(names)).toEqual([]);
});

test("the reference lists every kind of value that the editor explains, and every way to fail", () => {
  const listed = captured(reference, /<ApiList of=\{\{(.*)\}\}/g).flatMap((of) => captured(of, /(\w+):/g));
  expect(["harness", ...listed].sort()).toEqual(Object.keys(HARNESS_API).sort());
  expect(unnamed(FAILURE_KINDS)).toEqual([]);
});
