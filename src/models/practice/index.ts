/** A small, literal-minded simulator of a language model: a pure function of the request. */

import { type ChatRequest, type Model, PRACTICE_MODEL, type Reply } from "../chat.ts";
import { countUsage } from "../tokens.ts";
import { act } from "./errands/index.ts";
import type { Move, Rule } from "./move.ts";
import { answerQuestion } from "./question.ts";
import { readConversation } from "./reading/conversation.ts";
import { keepNotes } from "./side-jobs/keep-notes.ts";
import { pickOut } from "./side-jobs/pick-out.ts";
import { smallTalk } from "./side-jobs/small-talk.ts";
import { summarise } from "./side-jobs/summarise.ts";

/** The first rule that has a move makes it. */
const RULES: Rule[] = [act, keepNotes, pickOut, summarise, answerQuestion];

export const practiceModel: Model = {
  name: PRACTICE_MODEL,
  async chat(request) {
    const move = decide(request);
    const message = messageFor(move, request);
    return { message, usage: countUsage(request, message), seconds: 0, reason: move.reason };
  },
};

function decide(request: ChatRequest): Move {
  const conversation = readConversation(request);
  for (const rule of RULES) {
    const move = rule(conversation);
    if (move) return move;
  }
  return smallTalk(conversation);
}

function messageFor(move: Move, { messages }: ChatRequest): Reply["message"] {
  if ("text" in move) return { role: "assistant", content: move.text };
  const tool_calls = move.calls.map(({ name, args }, position) => ({
    id: callId(JSON.stringify([messages.length, position, name, args])),
    type: "function" as const,
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: "assistant", content: null, tool_calls };
}

/** Counting would not do: a harness that hides earlier calls would get the same id for every new one. */
function callId(about: string): string {
  const sum = [...about].reduce((total, character) => (total * 31 + character.charCodeAt(0)) % 2 ** 40, 0);
  return `call_${sum.toString(36)}`;
}
