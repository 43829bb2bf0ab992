/** A small, literal-minded simulator of a language model: a pure function of the request. */

import { type ChatRequest, type Model, PRACTICE_MODEL, type Reply } from "../chat.ts";
import { countUsage } from "../tokens.ts";
import { act } from "./acting/index.ts";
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
  const ids = messages
    .flatMap((message) => message.tool_calls ?? [])
    .map(({ id }) => /^call_(\d{1,9})$/.exec(id));
  const lastId = ids.reduce((last, id) => Math.max(last, Number(id?.[1] ?? 0)), 0);
  const tool_calls = move.calls.map(({ name, args }, position) => ({
    id: `call_${lastId + 1 + position}`,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: "assistant", content: null, tool_calls };
}
