import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";

const workflow: { jobs: Record<string, { steps: { uses?: string }[] }> } = parse(
  readFileSync(".github/workflows/pages.yml", "utf8"),
);
const used = Object.values(workflow.jobs).flatMap(({ steps }) => steps.flatMap(({ uses }) => uses ?? []));

// Earlier versions run on a Node that GitHub has retired.
test.each([
  ["actions/configure-pages", 6],
  ["actions/upload-pages-artifact", 5],
  ["actions/deploy-pages", 5],
])("the Pages workflow uses %s, at v%i or later", (action, least) => {
  const majors = used.filter((one) => one.startsWith(`${action}@`)).map((one) => /@v(\d+)/.exec(one)?.[1]);
  expect(majors).not.toEqual([]);
  for (const major of majors) expect(Number(major)).toBeGreaterThanOrEqual(least);
});
