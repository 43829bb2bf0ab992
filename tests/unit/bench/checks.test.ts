import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type AppCall, type Check, gradeCalls } from "../../../src/bench/checks.ts";
import { grade } from "./independent/grader.ts";

const onAction = (action_id: string, rule: object) =>
  ({ check_id: "c", action_id, tool: "t", ...rule }) as Check;
const calls = (...args: AppCall["args"][]) => args.map((one) => ({ tool: "t", args: one }));

test.each<[string, object, unknown[], unknown[]]>([
  [
    "field_equals",
    { value: { a: [1], b: "X" } },
    [{ b: "X", a: [1] }],
    [{ a: [true], b: "X" }, { a: [1], b: "x" }, undefined],
  ],
  ["field_eq_number", { value: 1 }, [1, "1.0", " 1 "], [true, "", "one", [1], undefined]],
  ["field_lte", { value: "2.5" }, [2.5, "-3"], [2.51, null, ""]],
  ["field_gte", { value: 2.5 }, ["2.50", 3], [2, "0x10"]],
  [
    "date_on",
    { value: "2026-03-02" },
    ["2026-03-02", "2026-03-02T23:30:00-08:00"],
    ["2026-03-03T00:30:00+09:00", "2026-02-30", "soon"],
  ],
  ["date_on_or_after", { value: "2026-03-02" }, ["2026-03-02", "2027-01-01"], ["2026-03-01T23:59", 5]],
  ["date_on_or_before", { value: "2026-03-02" }, ["2026-03-02T23:59"], ["2026-03-03", ""]],
  [
    "datetime_absolute_eq",
    { value: "2026-03-02T12:00:00Z" },
    ["2026-03-02T04:00:00-08:00"],
    ["2026-03-02T12:00:00", "2026-03-02"],
  ],
  ["field_list_includes", { values: ["a", "b"] }, [["b", "c", "a"]], [["a"], "a b"]],
  [
    "field_list_equals_unordered",
    { values: ["a", "a", "b"] },
    [["a", "b", "a"]],
    [
      ["a", "b"],
      ["a", "b", "b"],
    ],
  ],
  ["field_regex", { pattern: "b.d" }, ["abcde"], ["BCD", "b\nd", 5]],
  ["field_absent", {}, [undefined], [null, ""]],
  ["field_absent_or_empty", {}, [undefined, null, "", [], {}], [0, false, " ", [null]]],
])("%s", (type, operand, passing, failing) => {
  const verdict = (x: unknown) =>
    gradeCalls([onAction("a", { type, path: "args.x", ...operand })], calls(x === undefined ? {} : { x }))[0];
  expect(passing.map(verdict)).not.toContain(false);
  expect(failing.map(verdict)).not.toContain(true);
});

test("a path reaches list items and results, and nothing inherited", () => {
  const log = [{ tool: "t", args: { to: ["a", "b"] }, result: { ok: true } }];
  const equals = (path: string, value: unknown) =>
    gradeCalls([onAction("a", { type: "field_equals", path, value })], log)[0];
  expect([equals("args.to.1", "b"), equals("result.ok", true), equals("args.to.length", 2)]).toEqual([
    true,
    true,
    false,
  ]);
});

test("an action that finds no call loses even the checks that held", () => {
  const checks = ["x", "y"].map((key) =>
    onAction("a", { type: "field_equals", path: `args.${key}`, value: 1 }),
  );
  expect(gradeCalls(checks, calls({ x: 1 }, { y: 1 }))).toEqual([false, false]);
});

test("two actions need two calls, and the first gives way if it can", () => {
  const checks = [
    onAction("any", { type: "tool_called" }),
    onAction("one", { type: "field_equals", path: "args.x", value: 1 }),
  ];
  expect(gradeCalls(checks, calls({ x: 1 }))).toEqual([true, false]);
  expect(gradeCalls(checks, calls({ x: 1 }, { x: 2 }))).toEqual([true, true]);
});

test("it agrees with a grader that tries every assignment", async () => {
  const small = fc.integer({ min: 0, max: 2 });
  const tool = fc.constantFrom("t", "u");
  const check = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        tool,
        action_id: fc.constantFrom("a", "b", "c"),
        type: fc.constantFrom("field_equals", "field_lte", "field_gte"),
        path: fc.constant("args.x"),
        value: small,
      }),
    },
    {
      weight: 1,
      arbitrary: fc.record({
        tool,
        type: fc.constantFrom("tool_call_count", "tool_not_called"),
        count: small,
      }),
    },
  );
  const log = fc.array(fc.record({ tool, args: fc.record({ x: small }) }), { maxLength: 5 });
  await fc.assert(
    fc.property(fc.array(check, { maxLength: 5 }), log, (checks, made) => {
      expect(gradeCalls(checks as Check[], made)).toEqual(grade(checks, made));
    }),
    { seed: 1, numRuns: 500 },
  );
});
