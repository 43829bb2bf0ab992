import { type Conversation, isInstruction, type Passage, spokenLines } from "../reading/conversation.ts";
import { sentencesOf } from "../reading/words.ts";

/** The sentences that say what to do now: those of the system prompt, and of the last message if it is the user's. */
export function currentOrders({ passages }: Conversation): { system: string[]; latest: string[] } {
  const sentences = (some: Passage[]) => some.flatMap(({ text }) => spokenLines(text).flatMap(sentencesOf));
  const lastTurn = passages.slice(passages.findLastIndex((passage) => !isInstruction(passage)) + 1);
  return {
    system: sentences(passages.filter(({ role }) => role === "system" || role === "developer")),
    latest: sentences(lastTurn.filter(({ role }) => role === "user")),
  };
}

/** Matches a sentence that tells the model to do one of `verbs`, and not one that merely mentions it. */
export function orderTo(verbs: string): RegExp {
  return new RegExp(
    `(?:^\\W*|[:,] |\\b(?:please|now|then|and|you|is to|to do is|that|who|can you) )(?:${verbs})s?\\b`,
    "i",
  );
}
