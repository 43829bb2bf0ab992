/** Which lines in sight are worth passing on, in a summary or in notes. */

import type { Reading } from "../../read/index.ts";
import type { Line } from "../../read/passages.ts";
import { filesIn } from "../../text/places.ts";
import { wholeName } from "../../text/words.ts";
import { findClaims } from "./claims.ts";
import { type Goal, repeatsQuestion } from "./goal.ts";
import { pointerIn } from "./pointers.ts";

/** A call whose whole job is to sort lines does leave out the kinds of folder that it is told about. */
export function isRuledOut({ path, raw }: Line, { orders }: Reading): boolean {
  const kind = /^(?:doc|test|example)(?=\w*\/)/.exec(path ?? filesIn(raw)[0] ?? "")?.[0];
  return kind !== undefined && RegExp(`\\b${kind}`, "i").test(orders);
}

/** The lines that name the goal or give it a value, and the newest pointer. */
export function linesAbout(goal: Goal, sight: Reading): string {
  const names = [goal.name, goal.scope].flatMap((name) => (name ? [wholeName(name)] : []));
  const claimed = new Set(findClaims(sight, goal).map(({ line }) => line));
  const told = sight.passages.flatMap(({ role, lines }) => (role === "assistant" ? [] : lines));
  const live = told.filter(
    (line) => !repeatsQuestion(line.raw, goal) && line.trust !== "doubted" && !isRuledOut(line, sight),
  );
  const pointer = live.findLast(pointerIn);
  const bears = (line: Line) =>
    line === pointer || claimed.has(line) || names.some((name) => name.test(line.text));
  return [...new Set(live.filter(bears).map(({ raw }) => raw))].join("\n");
}
