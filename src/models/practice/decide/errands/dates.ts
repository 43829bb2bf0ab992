/** Times are milliseconds on the writer's own clock: no zone is converted. */
const DAY = 86_400_000;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const COUNTS = "a two three four five six seven eight nine ten".split(" ");

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const NUMERIC = String.raw`\b\d{4}[-/]\d\d[-/]\d\d`;
const SPOKEN = String.raw`\b(?:\d\d?(?:st|nd|rd|th)? ${MONTH}|${MONTH} \d\d?(?:st|nd|rd|th)?)\b`;
const DATE = String.raw`(?:${NUMERIC}|${SPOKEN}(?:,? \d{4}\b)?)`;
const CLOCK = String.raw`(?:(?:T|,? | at )\d\d?:\d\d(?::[\d.]+)?(?: ?[ap]m)?(?:Z|[+-]\d\d:?\d\d)?)?`;

export const ANY_DATE = new RegExp(DATE, "gi");

/** When something was said: a date with its year that does not begin or end a period. */
export const STAMP = new RegExp(
  String.raw`(?<!\b(?:until|till|through|to|starting) )(?:${NUMERIC}|${SPOKEN},? \d{4}\b)(?! (?:to|until) )${CLOCK}`,
  "gi",
);

export const startOfDay = (time: number) => Math.floor(time / DAY) * DAY;

export function minutesAfterMidnight(time: string): number {
  const [, hours = "12", minutes = "0", half] = /(\d+)(?::(\d+)(?::[\d.]+)?)? ?([ap])?/i.exec(time) ?? [];
  return (half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours)) * 60 + Number(minutes);
}

/** A date with no year is its first occurrence on or after `notBefore`. */
export function readDate(text: string, notBefore = 0): number {
  const minutes = minutesAfterMidnight(/\d\d?:\d\d.*/.exec(text)?.[0] ?? "0");
  const on = (year: number, month: number, day: number) => Date.UTC(year, month, day, 0, minutes);
  const [, year, month, day] = /(\d{4})[-/](\d\d)[-/](\d\d)/.exec(text) ?? [];
  if (year) return on(Number(year), Number(month) - 1, Number(day));
  const named = MONTHS.findIndex((name) => text.toLowerCase().includes(name));
  const inYear = (number: number) => on(number, named, Number(/\d\d?/.exec(text)?.[0]));
  const written = /\d{4}/.exec(text)?.[0];
  if (written) return inYear(Number(written));
  const first = new Date(notBefore).getUTCFullYear();
  return inYear(first) >= startOfDay(notBefore) ? inYear(first) : inYear(first + 1);
}

export const RELATIVE_DAY = new RegExp(String.raw`\b(?:today|tomorrow|${WEEKDAYS.join("|")})\b`, "gi");

/** The day that a request speaks of. */
export function dayMeant(text: string, today: number): number | undefined {
  const date = text.match(ANY_DATE)?.[0];
  if (date) return startOfDay(readDate(date, today));
  const word = text.match(RELATIVE_DAY)?.[0].toLowerCase();
  if (!word) return undefined;
  if (!WEEKDAYS.includes(word)) return today + (word === "today" ? 0 : DAY);
  return today + ((WEEKDAYS.indexOf(word) - new Date(today).getUTCDay() + 7) % 7 || 7) * DAY;
}

const UNTIL = new RegExp(
  `\\b(?:(?:from|between) (${DATE}) (?:to|until|through|and)|until|till|through) (${DATE})`,
  "i",
);
const STARTING = new RegExp(`\\b(?:from|starting|as of) (${DATE})`, "i");
export const FOR_A_WHILE = new RegExp(
  String.raw`\b(?:for the next|for|next) (\d+|${COUNTS.join("|")}) (day|week|month)s?\b|\b(?:only|just|for|rest of) (?:this|the) (week|month)\b`,
  "gi",
);

/** Whether a statement with a time limit is in force today. Where that cannot be told, it is believed. */
export function validity(text: string, said: number | undefined, today: number | undefined) {
  const until = UNTIL.exec(text);
  const starting = STARTING.exec(text)?.[1];
  const [span] = text.matchAll(FOR_A_WHILE);
  const inForce = until || span ? "exception" : "rule";
  if (today === undefined) return inForce;
  const near = (date: string) => readDate(date, said ?? today - 182 * DAY);
  if (until) return today > near(until[2] ?? "") || (until[1] && today < near(until[1])) ? "lapsed" : inForce;
  if (span && said !== undefined) {
    const [, count = "a", unit = span[3] ?? ""] = span;
    const days = { day: 1, week: 7, month: 30 }[unit.toLowerCase()] ?? 1;
    const times = Number(count) || COUNTS.indexOf(count.toLowerCase()) + 1;
    return today > said + times * days * DAY ? "lapsed" : inForce;
  }
  return starting && today < near(starting) ? "lapsed" : inForce;
}
