import { expect, test } from "vitest";
import { isInUse } from "../../../src/components/repository/active.ts";

const figures = { name: "", files: 1, characters: 1, facts: 1, uniqueFacts: 1 };
const builtIn = { ...figures, id: "practice", file: "practice" as const, askedBy: ["01", "06"] };
const mine = { ...figures, id: "mine", shortfalls: { "01": null, "06": "It needs more." } };

test.each([
  ["asks about a repository, with none chosen", "01", undefined, ["practice"]],
  ["can run on the chosen one", "01", mine, ["mine"]],
  ["cannot run on the chosen one", "06", mine, ["practice"]],
  ["asks about no repository", "15", mine, ["practice", "mine", "earlier"]],
])("the marks of a problem that %s", (_, problem, own, counted) => {
  const counts = (repository: string) => isInUse({ builtIn, own }, { problem, repository });
  expect(["practice", "mine", "earlier"].filter(counts)).toEqual(counted);
});
