import { expect, test } from "vitest";
import { submittedProblems } from "../../../src/components/skills/skills.ts";
import { suggestions } from "../../../src/components/skills/suggestions.ts";
import { NO_HELP } from "../../../src/storage/progress/help-seen.ts";

const page = { kind: "problem", path: "problems/01", href: "/01/", label: "01" } as const;
const score = { problem: "01", repository: "r", passed: 9, total: 20, steps: 1, tokens: 1, at: 1 };

test.for([
  { model: "practice", solved: false, suggested: ["Finish 01"] },
  { model: "practice", solved: false, next: page, suggested: [] },
  { model: "practice", solved: true, suggested: ["Try 01 on a real model"] },
  { model: "real", solved: true, suggested: [] },
  { model: "real", solved: true, help: { hints: 1 }, suggested: ["Explain 01"] },
  { model: "real", solved: true, help: { solution: true }, suggested: ["Explain 01"] },
  { model: "real", solved: true, help: { hints: 1, debrief: true }, suggested: [] },
])("on $model, solved $solved, with $help: $suggested", ({ model, solved, help, next, suggested }) => {
  const submitted = submittedProblems(
    [page],
    [{ ...score, model, solved }],
    new Map([["01", { ...NO_HELP, ...help }]]),
  );
  expect(suggestions(submitted, next).map(({ label }) => label)).toEqual(suggested);
});
