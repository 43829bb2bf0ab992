import { escapePattern } from "../../../basics/escape-pattern.ts";
import { memoized } from "./memoized.ts";

const FILLER = new Set(
  `a about actually again all an and any are as at be been by called can correction could current currently did do
  does for from get give has have her his how i in is it its me my new no not note now of on one or our please
  right s set should so still tell that the their there these this to update us use used uses using value was we
  were what whats when where which who whose will with would you your`.split(/\s+/),
);

/** Splits snake_case and camelCase too. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z])([A-Z])/g, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The words that carry meaning, as they were written. */
export function contentWords(text: string): string[] {
  return wordsOf(text).filter((word) => !FILLER.has(word));
}

/** The words that carry meaning, cut so that "owns", "owner" and "owners" are one. */
export function stemsOf(text: string): string[] {
  const stem = (word: string) =>
    word.replace(/(?<=...)(?<!s)s$/, "").replace(/(?<=...)(?:ership|ing|ed|er|e)$/, "");
  return [...new Set(contentWords(text).map(stem))];
}

/** How many of `stems` the text has. "Weighs" counts for "weight", and `codeowner` for "owner". */
export function overlap(stems: readonly string[], text: string): number {
  const own = stemsOf(text);
  const holds = (long: string, short: string) =>
    (short.length > 3 && long.startsWith(short)) || (short.length > 2 && long.slice(4) === short);
  const alike = (a: string, b: string) => a === b || holds(a, b) || holds(b, a);
  return stems.filter((stem) => own.some((word) => alike(stem, word))).length;
}

/** The items with the highest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, at) => scores[at] === top);
}

/** The items that score above zero, from the highest to the lowest. Of two that tie, the first. */
export function ranked<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scored = items.map((item) => ({ item, score: score(item) })).filter(({ score }) => score > 0);
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** Of the items that share a name, the first with the highest score. */
export function oneOfEach<T extends { name: string }>(items: T[], score = (_: T) => 0): T[] {
  const namesakes = [...Map.groupBy(items, ({ name }) => name).values()];
  const kept = new Set(namesakes.map((some) => best(some, score)[0]));
  return items.filter((item) => kept.has(item));
}

/** Matches `name`, but not inside a longer name. */
export const wholeName = memoized((name: string) => RegExp(`(?<![\\w-])${escapePattern(name)}(?![\\w-])`));

/** A pattern for any one of these names. */
export const anyOf = (names: readonly string[]) => `(?:${names.map(escapePattern).join("|")})`;

/** Matches a sentence that tells the model to do one of `verbs`, and not one that merely mentions it. */
export function orderTo(verbs: string): RegExp {
  return new RegExp(
    `(?:^[^\\w\\n]*|[:,;.] |\\b(?:please|now|then|and|you|is to|that|who) )(?:${verbs})s?\\b`,
    "im",
  );
}

export function backticked(text: string): string[] {
  return [...text.matchAll(/`+([^`]+)`+/g)].map((match) => match[1] as string);
}

/** A line's end ends a sentence, and a full stop inside backticks does not. */
export function sentencesOf(text: string): string[] {
  const parts = text.match(/(?:`[^`\n]*`|[^.!?\n]|[.!?](?![\s]|$))+[.!?]*/g) ?? [];
  return parts.map((part) => part.trim()).filter(Boolean);
}
