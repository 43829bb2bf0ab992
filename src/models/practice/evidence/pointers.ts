/** Lines that do not give the value, but say which file to open next. */

import { type Goal, repeatsQuestion } from "../goal.ts";
import { type Conversation, fileAskedFor, type Line, type Passage } from "../reading/conversation.ts";
import { filesIn, folderOf } from "../reading/paths.ts";
import { assignmentReader } from "./assignment.ts";

const POINTS =
  /\b(?:next|continue[sd]?|see|moved?|go(?:es)? (?:on )?to|proceed|points? to|leads? to|follow)\b/i;

/** The file that a line sends its reader to. */
export function pointerIn({ text }: Pick<Line, "text">): string | undefined {
  const word = POINTS.exec(text);
  return word ? filesIn(text.slice(word.index))[0] : undefined;
}

/** `LIMIT = load("limit.txt")` says where the value is kept. */
function keptElsewhere({ passages }: Conversation, goal: Goal): string[] {
  if (!goal.name) return [];
  const read = assignmentReader(goal.name);
  return passages.flatMap(({ lines }) =>
    lines.flatMap(({ text, path, standing }) => {
      const assigned = standing === "doubted" ? undefined : read(text, path);
      return assigned?.computed ? filesIn(assigned.value) : [];
    }),
  );
}

/** Whether a passage may be what a pointer led to, so that its plain `value = …` is the value wanted. */
export function isReachedByPointer(conversation: Conversation, goal: Goal): (passage: Passage) => boolean {
  const pointed = keptElsewhere(conversation, goal).length > 0;
  return ({ call, lines }) => {
    const file = fileAskedFor(call);
    return call ? file !== undefined && file !== goal.path && lines.length <= 5 : pointed;
  };
}

/** Files to open, the most promising first: the newest pointer leads, and the question's own comes last. */
export function findPointers(conversation: Conversation, goal: Goal): string[] {
  const reached = isReachedByPointer(conversation, goal);
  const lines = conversation.passages
    .filter((passage) => goal.trail || reached(passage))
    .flatMap((passage) => passage.lines)
    .filter((line) => line.standing !== "doubted" && !repeatsQuestion(line.text, goal));
  const pointed = lines.flatMap((line) => pointerIn(line) ?? []);
  if (!goal.trail || !goal.path) return [...keptElsewhere(conversation, goal), ...pointed].reverse();
  // A harness's notes may keep a path and lose the words around it.
  const alongside = (path: string) => folderOf(path) === folderOf(goal.path ?? "");
  const mentioned = lines.flatMap((line) => filesIn(line.text)).filter(alongside);
  return [...new Set([goal.path, ...mentioned, ...pointed.filter(alongside)].reverse())];
}
