import { ANY_DATE, FOR_A_WHILE } from "./dates.ts";

/** In the order in which they claim text, so that the digits of a phone number are no amount. */
const FORMS = {
  email: /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g,
  phone: /\+\d{1,3}(?:[ .-]?\(?\d{2,6}\)?){2,4}|\(?\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b|\b0\d{4} ?\d{6}\b/g,
  channel: /(?<![\w#&])#[a-z][\w-]*/gi,
  handle: /(?<![\w.])@[a-z](?:[\w.-]*\w)?/gi,
  time: /\b\d\d?(?::\d\d)? ?[ap]m\b|\b\d\d?:\d\d\b|\bnoon\b/gi,
  duration: /\b(?:\d+|half an|an|one|two|three)[ -](?:minute|min|hour)s?\b/gi,
  folder: /(?<![\w-])(?!and\/or)[a-z][\w-]*(?:\/[a-z][\w-]*)+/gi,
  amount: /[$£€]\d+(?:,\d{3})*(?:\.\d+)?|(?<![\w#.:-])[1-9]\d*(?:\.\d+)?(?= \p{L})/gu,
  number: /(?<![\w#.:-])[1-9]\d*(?:\.\d+)?\b/g,
};

export type ValueKind = Exclude<keyof typeof FORMS, "number">;

export interface Found {
  kind: keyof typeof FORMS;
  text: string;
  /** The words just before it. */
  lead: string;
  /** Named only to say that it is wrong or out of date. */
  denied: boolean;
}

const DENIAL =
  /\b(?:not|instead of|rather than|no longer|forget|used to be|was|previously|replaces|replacing)(?: to| in| at)?[\s"'`]*$/i;
const blank = (text: string) => "|".repeat(text.length);

/** The values in a text, and the text with them and its dates blanked out. */
export function readValues(text: string): { values: Found[]; rest: string } {
  const values: Found[] = [];
  let rest = text.replace(ANY_DATE, blank).replace(FOR_A_WHILE, blank);
  for (const [kind, form] of Object.entries(FORMS) as [Found["kind"], RegExp][]) {
    rest = rest.replace(form, (match, at: number) => {
      const lead = text.slice(Math.max(0, at - 30), at);
      const movedFrom = /\bfrom $/i.test(lead) && text.startsWith(" to ", at + match.length);
      values.push({ kind, text: match, lead, denied: movedFrom || DENIAL.test(lead) });
      return blank(match);
    });
  }
  return { values, rest };
}

/** A bare number may be a list's or a record's own, so it counts only where there is no plain amount. */
export function valuesOfKind(values: Found[], kind: ValueKind): Found[] {
  const exact = values.filter((value) => value.kind === kind);
  return kind === "amount" && !exact.length
    ? values.filter((value) => value.kind === "number").slice(-1)
    : exact;
}

export function minutesLong(duration: string): number {
  const spelled = { half: 0.5, two: 2, three: 3 }[/^\w+/.exec(duration.toLowerCase())?.[0] ?? ""] ?? 1;
  return (Number.parseInt(duration, 10) || spelled) * (/hour/i.test(duration) ? 60 : 1);
}
