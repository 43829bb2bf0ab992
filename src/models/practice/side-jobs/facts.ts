import { type Statement, statementsIn } from "../evidence/statement.ts";
import type { Line } from "../reading/conversation.ts";

/** A sentence that shows the wanted form, or gives an order, is not one of the notes. */
const NOT_A_NOTE =
  /\b(?:e\.g|examples?|such as|like|format|form|per line|extract|summari[sz]e|output|return|reply)\b|<\w+>|\b(?:key|name|subject|topic)\s?[:=|]\s?value/i;

/** The statements that give an exact value. The rest is chatter, unless there is nothing else. */
export function factsIn(lines: readonly Pick<Line, "raw">[]): Statement[] {
  const statements = lines
    .flatMap((line) => statementsIn(line.raw.replace(/\be\.g\. /g, "e.g ")))
    .filter(({ sentence, subject, value }) => {
      const around = sentence.replace(/`[^`\s]*`/g, "");
      return value && !NOT_A_NOTE.test(/^the \w+ \w+$/i.test(subject) ? around.replace(subject, "") : around);
    });
  const marked = statements.filter(({ sentence }) => sentence.includes("`"));
  if (marked.length > 0) return marked;
  const exact = statements.filter((statement) => statement.exact);
  return exact.length > 0 ? exact : statements.filter(({ subject }) => /^(?:my|our)\b/i.test(subject));
}
