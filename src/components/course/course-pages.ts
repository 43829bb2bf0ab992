import { getCollection } from "astro:content";
import { address } from "../address.ts";
import { CHAPTER_NAMES, CHAPTERS, type Chapter, LOOK_UP_PATHS } from "./chapters.ts";

export interface CoursePage {
  /** Under the base path, with no slash at either end. Progress is kept under it. */
  path: string;
  href: string;
  label: string;
  kind: "lesson" | "problem" | "rehearsal" | "tool";
}

const TOOL_LABELS = {
  "memory-bench": "The memory bench",
  interview: "Rehearse an interview",
  skills: "Your skills",
  settings: "Settings",
};

async function existingPages(): Promise<Map<string, CoursePage>> {
  const page = (kind: CoursePage["kind"], path: string, label: string) =>
    [path, { kind, path, label, href: address(`${path}/`) }] as const;
  const [lessons, problems] = await Promise.all([
    getCollection("docs", ({ id }) => id !== "404"),
    getCollection("problems"),
  ]);
  return new Map([
    ...lessons.map(({ id, data }) => page("lesson", id, data.title)),
    ...problems.map(({ id, data }) => page("problem", `problems/${id}`, `${id} ${data.title}`)),
    ...Object.entries(TOOL_LABELS).map(([path, label]) => page("tool", path, label)),
  ]);
}

/** Each problem follows its lesson, or ends the chapter when that lesson is in another. */
async function pathsOf(chapter: Chapter): Promise<string[]> {
  const lessons: readonly string[] = CHAPTERS[chapter];
  const problems = await getCollection("problems", ({ data }) => data.chapter === chapter);
  const after = Map.groupBy(problems, ({ data }) =>
    lessons.includes(data.lesson) ? data.lesson : undefined,
  );
  const problemsAfter = (lesson?: string) =>
    (after.get(lesson) ?? []).map(({ id }) => `problems/${id}`).sort();
  return [...lessons.flatMap((lesson) => [lesson, ...problemsAfter(lesson)]), ...problemsAfter()];
}

/** The pages that exist, in learning order. A lesson that no chapter names yet comes last, under "More". */
export async function coursePages() {
  const existing = await existingPages();
  const pick = (paths: readonly string[]) => paths.flatMap((path) => existing.get(path) ?? []);
  const order = await Promise.all(
    CHAPTER_NAMES.map(async (chapter) => ({ chapter, paths: await pathsOf(chapter) })),
  );
  const named = new Set<string>([...order.flatMap(({ paths }) => paths), ...LOOK_UP_PATHS]);
  const more = { chapter: "More", paths: [...existing.keys()].filter((path) => !named.has(path)).sort() };
  const chapters = [...order, more]
    .map(({ chapter, paths }) => ({ chapter, pages: pick(paths) }))
    .filter(({ pages }) => pages.length > 0);
  return { chapters, inOrder: chapters.flatMap(({ pages }) => pages), lookUp: pick(LOOK_UP_PATHS) };
}
