import { statementsIn } from "../evidence/statement.ts";
import type { Move } from "../move.ts";
import type { Conversation } from "../reading/conversation.ts";

const GREETING = /^\W*(?:hi|hello|hey|say (?:hi|hello)|good (?:morning|afternoon|evening))\b/i;

/** What is left when no rule applies. It never pretends to do what it cannot. */
export function smallTalk({ passages }: Conversation): Move {
  const last = passages.findLast(({ role }) => role === "user");
  // A long message is likely to hold an order that no rule knew, and "Noted." would hide that.
  const isShort = last !== undefined && last.lines.length <= 3 && !last.text.includes("?");
  if (isShort && last.lines.some((line) => statementsIn(line.raw).length > 0)) {
    return { text: "Noted.", reason: "It was told something and asked nothing." };
  }
  if (last && GREETING.test(last.text)) {
    return { text: "Hello! What would you like to know?", reason: "It was greeted and asked nothing." };
  }
  return {
    text: "I am the practice model, a simulator, and I see no request here that I can handle. I can look up a value, follow a trail of files, and summarise or extract facts.",
    reason: "The messages hold no question or side job that its rules cover.",
  };
}
