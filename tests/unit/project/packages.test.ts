import { expect, test } from "vitest";
import { failingTests, isGreen } from "../../../src/graders/tests-pass.ts";
import { missingSomething } from "../../../src/problems/coding/coding-task.ts";
import { bundledPackages, withLine } from "../../../src/worlds/project/packages.ts";
import { occurrences } from "../../../src/worlds/project/tools.ts";
import { open } from "./open.ts";

const packages = await bundledPackages();

test("there are eight packages and forty bugs", () => {
  const reports = packages.flatMap(({ visible, hidden }) =>
    [...visible, ...hidden].map(({ report }) => report),
  );
  expect(packages.length).toBeGreaterThanOrEqual(8);
  expect(new Set(reports).size).toBeGreaterThanOrEqual(40);
});

test.each(packages)("$name passes, and fails with each bug and each partial fix", async (from) => {
  const tested = async (files: typeof from.files) => (await open(files)).project.test();
  expect(isGreen(await tested(from.files))).toBe(true);

  const outside = await tested(missingSomething(from).files?.(from.files) ?? from.files);
  expect(failingTests(outside)).toEqual([expect.stringContaining("test_reference.py")]);

  for (const bug of [...from.visible, ...from.hidden, from.afterthought]) {
    for (const [stage, line] of bug.versions.entries()) {
      const files = withLine(from.files, bug, line);
      expect.soft(occurrences(files.get(bug.path) ?? "", line), `${line} can be edited`).toBe(1);
      if (stage === bug.versions.length - 1) continue;
      const failingFiles = new Set(failingTests(await tested(files)).map((id) => id.split("::")[0]));
      expect.soft([...failingFiles], line).toEqual([bug.path.replace(/^\w+\//, "tests/test_")]);
    }
  }
});
