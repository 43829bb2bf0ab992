import { isCount } from "../../basics/is-count.ts";
import { Collection } from "../store/collection.ts";
import { isFlag, isTextList, shape } from "../store/shape.ts";

export interface LessonProgress {
  /** The lesson is finished. */
  done: boolean;
  /** The ids of its exercises and questions that were got right. */
  passed: string[];
  /** When it was last open, in milliseconds since 1970. */
  visitedAt: number;
}

function join(a: LessonProgress, b: LessonProgress): LessonProgress {
  return {
    done: a.done || b.done,
    passed: [...new Set([...a.passed, ...b.passed])].sort(),
    visitedAt: Math.max(a.visitedAt, b.visitedAt),
  };
}

/** By the lesson's id. */
export const lessonProgress = new Collection<LessonProgress>({
  name: "lessons",
  version: 1,
  schema: shape<LessonProgress>({ done: isFlag, passed: isTextList, visitedAt: isCount }),
  merge: join,
});

/** Notes a visit, and adds to what was achieved before. */
export function markLesson(lesson: string, { done = false, passed = [] }: Partial<LessonProgress> = {}) {
  const now = { done, passed, visitedAt: Date.now() };
  return lessonProgress.update(lesson, (before) => join(before ?? now, now));
}
