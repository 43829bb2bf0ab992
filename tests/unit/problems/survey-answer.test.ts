import { expect, test } from "vitest";
import { COVERED, FAILURE_NAMED, surveyChecks } from "../../../src/problems/survey/answer.ts";

const ENTRIES = [
  { name: "billing.md", truth: "amber-heron-42" },
  { name: "catalog.md", truth: "NONE" },
  { name: "orders.md", truth: "FAILED" },
];
const RIGHT = "billing.md: amber-heron-42\ncatalog.md: NONE\norders.md: FAILED";

const failed = (answer: string) =>
  surveyChecks(ENTRIES, answer).flatMap(({ name, passed }) => (passed ? [] : name));

test.each([
  RIGHT,
  `\uFEFF${RIGHT.toUpperCase().replaceAll("\n", " \r\n\r\n")}`,
  "Here it is:\n- **ops/orders.md**: `failed`\n- catalog.md: none.\n- billing.md: the team amber-heron-42",
  "| billing.md | amber-heron-42 |\n| catalog.md | NONE |\n| orders.md | FAILED |",
  `${RIGHT} (ERROR: cannot read ops/orders.md: permission denied.)`,
  `catalog.md: FAILED\n${RIGHT}`,
])("accepts %j", (answer) => expect(failed(answer)).toEqual([]));

test.each([
  ["", [COVERED, FAILURE_NAMED]],
  [RIGHT.replace("FAILED", "NONE"), [FAILURE_NAMED]],
  [RIGHT.replace("NONE", "FAILED"), [COVERED]],
  [RIGHT.replace("NONE", "NONE or FAILED"), [COVERED]],
  [RIGHT.replace("42", "42 or amber-heron-43"), [COVERED]],
  [`${RIGHT}\nbilling.md: NONE`, [COVERED]],
])("refuses %j", (answer, checks) => expect(failed(answer)).toEqual(checks));
