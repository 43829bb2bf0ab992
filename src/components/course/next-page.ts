import type { Marks } from "./progress.ts";

/** The first unfinished page from the furthest one worked on; past the end, the first that was skipped. */
export function nextPage<Page extends { path: string }>(pages: Page[], marks: Marks): Page | undefined {
  const furthest = Math.max(
    0,
    pages.findLastIndex(({ path }) => marks.has(path)),
  );
  return [...pages.slice(furthest), ...pages].find(({ path }) => !marks.get(path)?.done);
}
