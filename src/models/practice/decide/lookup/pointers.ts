/** Lines that do not give the value, but say which file to open next. */

import type { Reading } from "../../read/index.ts";
import type { Line } from "../../read/passages.ts";
import { filesIn } from "../../text/places.ts";
import { assignmentReader } from "./assignment.ts";
import { type Goal, repeatsQuestion } from "./goal.ts";

const POINTS =
  /(?<![a-z])(?:next|continue[sd]?|see|moved?|go(?:es)? (?:on )?to|proceed|point(?:s? to|er)|leads? to|follow)(?![a-z])/i;

/** The file that a line sends its reader to. */
export function pointerIn({ text, raw }: Line): string | undefined {
  const word = /\.[a-z]/.test(text) && POINTS.exec(text);
  return word && !/\b(?:e\.g|example|such as)\b/i.test(raw) ? filesIn(text.slice(word.index))[0] : undefined;
}

/** Files to open, the most promising first: the newest pointer leads, and the question's own comes last. */
export function findPointers({ passages }: Reading, goal: Goal): string[] {
  const read = assignmentReader(goal.name ?? "\0");
  const isLive = (line: Line) => line.trust !== "doubted" && !repeatsQuestion(line.text, goal);
  const lines = passages.flatMap((passage) => passage.lines).filter(isLive);
  if (!goal.trail || !goal.path) {
    // `LIMIT = load("limit.txt")` says where the value is kept, and that file may point on.
    const kept = lines.flatMap(({ text, path }) =>
      read(text, path)?.computed ? filesIn(read(text, path)?.value ?? "") : [],
    );
    const reached = passages.filter(({ file }) =>
      file
        ? file !== goal.path &&
          (kept.includes(file) || !kept.length || lines.some((line) => pointerIn(line) === file))
        : kept.length,
    );
    return [
      ...kept,
      ...reached.flatMap((passage) => passage.lines.filter(isLive).flatMap((line) => pointerIn(line) ?? [])),
    ].reverse();
  }
  // A harness's notes may keep a path and lose the words around it.
  const folder = goal.path.replace(/[^/]*$/, "");
  const mentioned = lines.flatMap(({ text }) =>
    /\b(?:e\.g|example|such as|like)\b/i.test(text) ? [] : filesIn(text),
  );
  const pointed = lines.flatMap((line) => pointerIn(line) ?? []);
  return [
    ...new Set([goal.path, ...mentioned, ...pointed].filter((path) => path.startsWith(folder)).reverse()),
  ];
}
