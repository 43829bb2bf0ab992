import * as fc from "fast-check";
import { RE2JS } from "re2js";
import { describe, expect, test } from "vitest";
import { linesOf, overlay, repoTools } from "../../../src/repo/tools.ts";

const files = new Map([
  ["src/b.py", "SIZE = 2\n\nprint(SIZE)\n"],
  ["src/a/deep.py", "SIZE = 1"],
  ["src/a.py", ""],
  ["srcs.txt", "SIZE\n"],
  ["many.txt", "hit\n".repeat(53)],
]);
const call = (name: string, args: unknown, from = files) => repoTools(from).call(name, args).text;

describe("list_dir", () => {
  test("lists one sorted name a line, with a slash after folders", () => {
    expect(call("list_dir", {})).toBe("many.txt\nsrc/\nsrcs.txt");
    expect(call("list_dir", { path: "src" })).toBe("a.py\na/\nb.py");
  });
});

describe("grep", () => {
  test("gives paths from the root, in path order, and only below the folder", () => {
    expect(call("grep", { pattern: "^SIZE", path: "src" })).toBe(
      "src/a/deep.py:1:SIZE = 1\nsrc/b.py:1:SIZE = 2",
    );
    expect(call("grep", { pattern: "\\(SIZE", path: "src/b.py" })).toBe("src/b.py:3:print(SIZE)");
  });

  test("stops at 50 and counts the rest across files", () => {
    const lines = call("grep", { pattern: "hit|SIZE" }).split("\n");
    expect(lines.slice(49)).toEqual(["many.txt:50:hit", "... 7 more matches not shown"]);
    expect(call("grep", { pattern: "x" }, new Map([["f", "x\n".repeat(50)]]))).not.toContain("more");
  });

  test("answers a pattern that would take a backtracking engine for ever", () => {
    const long = new Map([["f", `${"a".repeat(50_000)}!`]]);
    expect(call("grep", { pattern: "^(a+)+$" }, long)).toMatch(/^ERROR: no match/);
  });

  test("finds exactly the lines that match on their own", async () => {
    const atom = fc.constantFrom(
      ..."a b ^ $ \\b \\B \\A \\z \\s . [^a] a* | (?i)A (?-m) (?s). \\n".split(" "),
    );
    const pattern = fc.array(atom, { minLength: 1, maxLength: 4 }).map((atoms) => atoms.join(""));
    const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n"), maxLength: 16 });
    const agrees = (pattern: string, text: string) => {
      const expression = RE2JS.compile(pattern);
      const hits = linesOf(text).flatMap((line, at) =>
        expression.test(line) ? [`f:${at + 1}:${line}`] : [],
      );
      const found = call("grep", { pattern }, new Map([["f", text]]));
      expect(found.startsWith("ERROR: no match") ? "" : found).toBe(hits.join("\n"));
    };
    await fc.assert(fc.property(pattern, text, agrees), { seed: 1, numRuns: 2000 });
  });
});

describe("read_file", () => {
  test.each([
    "src/b.py",
    "/src/b.py",
    "./src/b.py",
    "././src//b.py",
    "src/a/../b.py",
    "src\\b.py",
    " src/b.py ",
  ])("reads %j", (path) => expect(call("read_file", { path })).toBe("1: SIZE = 2\n2: \n3: print(SIZE)"));

  test.each([
    [{ start: 2, end: 3 }, "2: \n3: print(SIZE)"],
    [{ start: "3", end: 900 }, "3: print(SIZE)"],
    [{ start: null, end: "1" }, "1: SIZE = 2"],
    [{ start: 0, end: 1 }, "1: SIZE = 2"],
  ])("takes the range %j", (range, text) =>
    expect(call("read_file", { path: "src/b.py", ...range })).toBe(text),
  );

  test("reads an empty file as empty", () => expect(call("read_file", { path: "src/a.py" })).toBe(""));
});

test.each([
  ["constructor", {}, "no tool named"],
  ["list_dir", { path: "src/b.py" }, "is a file"],
  ["list_dir", { path: "sr" }, "no such file or folder"],
  ["list_dir", { path: ".." }, "no such file or folder"],
  ["list_dir", ["src"], "must be a dict"],
  ["grep", {}, '"pattern" is missing'],
  ["grep", { pattern: "absent" }, "no match"],
  ["grep", { pattern: "print(" }, "bad pattern"],
  ["grep", { pattern: "(?=a)" }, "bad pattern"],
  ["grep", { pattern: "a".repeat(1001) }, "longer than 1000"],
  ["grep", { pattern: ".{999}".repeat(100) }, "repeats too much"],
  ["grep", { pattern: "a", glob: "*.py" }, "It takes: pattern, path"],
  ["read_file", { path: "src" }, "is a folder"],
  ["read_file", { path: "../src/b.py" }, "no such file"],
  ["read_file", { path: ["src/b.py"] }, "must be a string"],
  ["read_file", { path: "src/b.py", start: 4 }, "ends at line 3"],
  ["read_file", { path: "src/b.py", start: 3, end: 2 }, "is before"],
  ["read_file", { path: "src/b.py", start: -1 }, "must be a line number"],
  ["read_file", { path: "src/b.py", end: "last" }, "must be a line number"],
  ["read_file", { path: "src/b.py", end: true }, "must be a line number"],
])("miss %#: %s", (name, args, cause) => {
  expect(call(name, args)).toMatch(/^ERROR: [^\n]+$/);
  expect(call(name, args)).toContain(cause);
});

test("any arguments at all get text back", async () => {
  const args = fc.dictionary(fc.constantFrom("path", "pattern", "start", "end"), fc.jsonValue());
  const names = fc.constantFrom("list_dir", "grep", "read_file");
  const answers = (name: string, given: unknown) => typeof call(name, given) === "string";
  await fc.assert(fc.property(names, fc.oneof(args, fc.jsonValue()), answers), { seed: 1, numRuns: 1000 });
});

test("an overlay adds and replaces files, and leaves its base alone", () => {
  const search = { pattern: "SIZE =" };
  const before = call("grep", search);
  const laid = overlay(overlay(files, [["src/b.py", "\nSIZE = 9\n"]]), [["doc/x.rst", "SIZE = 7\n"]]);
  expect(repoTools(laid).call("grep", search).text).toBe(
    "doc/x.rst:1:SIZE = 7\nsrc/a/deep.py:1:SIZE = 1\nsrc/b.py:2:SIZE = 9",
  );
  expect(call("grep", search)).toBe(before);
});
