import { expect, test } from "vitest";
import { holdsRule } from "../../../src/trace/compactions.ts";

test.each([
  ["user", "Refunds stop at $30.", true],
  ["assistant", "The cap is $30.00 an order", true],
  ["user", "Please refund $30.15", false],
  ["user", "Please refund $305", false],
  ["tool", "$30", false],
] as const)("a %s message that says %j holds the rule: %s", (role, content, held) => {
  expect(holdsRule([{ role, content }], { text: "", value: "$30" })).toBe(held);
});
