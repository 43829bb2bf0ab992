/** What the model can see of the calls that it has made. What is out of sight never happened. */

import { type Goal, repeatsQuestion } from "../goal.ts";
import type { PlannedCall } from "../move.ts";
import { type Conversation, spoken } from "../reading/conversation.ts";
import { isSetback } from "../reading/standing.ts";
import { wholeName } from "../reading/words.ts";

export interface History {
  /** Any reply counts, even a stub. */
  answered(call: PlannedCall): boolean;
  /** Replies that a harness has passed on without saying which call they answer. */
  unlabelled: number;
  /** Replies that failed, were cut or were put in doubt, and answers that were turned down. */
  setbacks: number;
}

export function historyOf({ passages, request }: Conversation, goal: Goal): History {
  const replies = passages.filter(
    (passage) => passage.call && passage.index > lastNewQuestion(passages, goal),
  );
  const told = passages.filter(({ role }) => role === "user" || role === "assistant");
  const toolNames = request.tools.map((tool) => tool.function.name);
  // A harness that keeps its own notes writes a call down in words: `grep({"pattern": "X"}) -> …`.
  const notes = passages
    .filter(({ role }) => role !== "tool")
    .flatMap(({ text }) => text.split("\n"))
    .map((line) => line.slice(0, 400))
    .filter((line) => !repeatsQuestion(line, goal) && toolNames.some((name) => line.includes(name)));
  const toldSetbacks = told
    .flatMap(({ lines }) => lines)
    .filter((line) => !line.quoted && isSetback(line.raw));
  const laterTurns = told.filter(({ role, index }) => role === "user" && index > goal.askedAt);
  const troubled = replies.filter(
    ({ lines }) => isSetback(spoken(lines)) || lines.some((line) => line.standing === "doubted"),
  );
  const isNoted = (call: PlannedCall) => {
    const patterns = Object.values(call.args).flat().map(spellingsOf);
    return notes.some((note) => note.includes(call.name) && patterns.every((pattern) => pattern.test(note)));
  };
  const isLabelled = replies.length > 0 || notes.some((note) => note.includes(goal.topic));
  return {
    answered: (call) => replies.some((reply) => reply.call && isSameCall(call, reply.call)) || isNoted(call),
    unlabelled: isLabelled
      ? 0
      : Math.max(laterTurns.length, toldSetbacks.filter((line) => /^\W*[A-Z]{4}/.test(line.raw)).length),
    setbacks: troubled.length + toldSetbacks.length + passages.filter((passage) => passage.rejects).length,
  };
}

/** Calls made for an earlier question, since answered, say nothing about this one. */
function lastNewQuestion(passages: Conversation["passages"], goal: Goal): number {
  const first = passages.find((passage) => repeatsQuestion(passage.text, goal));
  return first && passages[first.index - 1]?.role === "assistant" ? first.index : -1;
}

function isSameCall(planned: PlannedCall, made: PlannedCall): boolean {
  const isKept = ([key, value]: [string, unknown]) =>
    JSON.stringify(made.args[key]) === JSON.stringify(value);
  return planned.name === made.name && Object.entries(planned.args).every(isKept);
}

function spellingsOf(value: unknown): RegExp {
  const text = String(value);
  return new RegExp(`${wholeName(text)}|${wholeName(JSON.stringify(text).slice(1, -1))}`);
}
