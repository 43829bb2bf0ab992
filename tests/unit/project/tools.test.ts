import * as fc from "fast-check";
import { expect, test } from "vitest";
import { differsOnlyAt } from "../../../src/graders/asked-lines.ts";
import { MAX_GREP_CHARACTERS, MAX_WRITTEN_CHARACTERS } from "../../../src/worlds/project/tools.ts";
import { open } from "./open.ts";

const FILES = new Map([
  ["shop/prices.py", "VAT = 20\r\nFEE = 20\r\n"],
  ["tests/test_prices.py", "def test_nothing():\n    pass\n"],
]);

test("only load_file shows a file's line ends, and the model is not offered it", async () => {
  const { call, tools } = await open(FILES);
  expect(await call("load_file", { path: "./shop//prices.py" })).toBe("VAT = 20\r\nFEE = 20\r\n");
  expect(await call("read_file", { path: "shop/prices.py" })).toBe("1: VAT = 20\n2: FEE = 20");
  expect(tools.schemas.map((schema) => schema.function.name)).not.toContain("load_file");
});

test("each change is reported once, with the call that made it", async () => {
  const { tools, project } = await open(FILES);
  const path = "shop/prices.py";
  const after = "VAT = $&\r\nFEE = 20\r\n";
  expect(await tools.call("edit_file", { path: `/${path}`, old: "VAT = 20", new: "VAT = $&" })).toEqual({
    text: `Edited ${path}.`,
    changes: [{ path, before: FILES.get(path), after }],
  });
  expect((await tools.call("delete_file", { path })).changes).toEqual([{ path, before: after, after: null }]);
  await tools.call("write_file", { path, content: FILES.get(path) });
  expect(project.changedPaths()).toEqual([]);
});

test.each([
  ["edit_file", { path: "shop/prices.py", old: "20", new: "21" }, "more than once"],
  ["edit_file", { path: "shop/prices.py", old: "20\nFEE", new: "" }, "is not in"],
  ["edit_file", { path: "shop/prices.py", old: "", new: "x" }, "is empty"],
  ["edit_file", { path: "shop/prices.py", old: "VAT" }, '"new"'],
  ["write_file", { path: "../up.py", content: "" }, "outside the project"],
  ["write_file", { path: "shop", content: "" }, "is a folder"],
  ["write_file", { path: "shop/prices.py/x", content: "" }, "is a file"],
  ["write_file", { path: "a".repeat(300), content: "" }, "cannot be a file's name"],
  ["write_file", { path: "big", content: "x".repeat(MAX_WRITTEN_CHARACTERS + 1) }, "characters in all"],
  ["delete_file", { path: "gone.py" }, "no such file"],
  ["shell", {}, "no tool named"],
])("%s refuses a bad call, and changes nothing (%#)", async (name, args, cause) => {
  const { call, project } = await open(FILES);
  const result = await call(name, args);
  expect(result).toMatch(/^ERROR: /);
  expect(result).toContain(cause);
  expect(project.history).toEqual([]);
});

test("grep is capped by characters, within a line and in all", async () => {
  const { call } = await open(new Map([["scratch/log", `hit ${"x".repeat(5000)}\n`.repeat(40)]]));
  const result = await call("grep", { pattern: "hit", path: "scratch" });
  expect(result.length).toBeLessThan(MAX_GREP_CHARACTERS + 100);
  expect(result).toMatch(/more characters\]\n.*more matches not shown$/s);
});

test("an edit may change the line that it names, and no other", () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 8 }),
    fc.nat(),
    fc.nat(),
    fc.constantFrom("\n", "\r\n"),
    (count, named, changed, end) => {
      const lines = Array.from({ length: count }, (_, at) => `v${at} = f(a, ${at})`);
      const after = lines.with(changed % count, "other = 1");
      const misspaced = lines[named % count]?.replace(", ", ",") ?? "";
      expect(differsOnlyAt(lines.join(end) + end, after.join(end) + end, [misspaced])).toBe(
        named % count === changed % count,
      );
    },
  );
  fc.assert(property, { seed: 1 });
});
