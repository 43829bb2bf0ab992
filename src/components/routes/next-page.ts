import type { Marks } from "../course/progress.ts";

/**
 * The first unfinished page from the furthest one worked on; past the end, the first that was skipped. Work from
 * before `since` is no sign of where the learner is, so a route that was just chosen starts at its beginning.
 */
export function nextPage<Page extends { path: string }>(
  pages: Page[],
  marks: Marks,
  since = 0,
): Page | undefined {
  const furthest = pages.findLastIndex(({ path }) => marks.has(path) && (marks.get(path)?.at ?? 0) >= since);
  return [...pages.slice(Math.max(0, furthest)), ...pages].find(({ path }) => !marks.get(path)?.done);
}
