import { getCollection } from "astro:content";
import { address } from "../address.ts";
import { LEARNING_ORDER, LOOK_UP_PATHS } from "./learning-order.ts";

export interface CoursePage {
  /** Under the base path, with no slash at either end. Progress is kept under it. */
  path: string;
  href: string;
  label: string;
  kind: "lesson" | "problem" | "tool";
}

const TOOL_LABELS = { "memory-bench": "The memory bench", settings: "Settings" };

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

/** The pages that exist, in learning order. One that the order does not name yet comes last, under "More". */
export async function coursePages() {
  const existing = await existingPages();
  const pick = (paths: readonly string[]) => paths.flatMap((path) => existing.get(path) ?? []);
  const named = new Set<string>([...LEARNING_ORDER.flatMap(({ paths }) => paths), ...LOOK_UP_PATHS]);
  const more = { chapter: "More", paths: [...existing.keys()].filter((path) => !named.has(path)).sort() };
  const chapters = [...LEARNING_ORDER, more]
    .map(({ chapter, paths }) => ({ chapter, pages: pick(paths) }))
    .filter(({ pages }) => pages.length > 0);
  return { chapters, inOrder: chapters.flatMap(({ pages }) => pages), lookUp: pick(LOOK_UP_PATHS) };
}
