import { escapePattern } from "../../../basics/escape-pattern.ts";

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

/** Matches `name`, but not inside a longer name. */
export function wholeName(name: string): string {
  return `(?<![\\w-])${escapePattern(name)}(?![\\w-])`;
}

export function backticked(text: string): string[] {
  return [...text.matchAll(/`+([^`]+)`+/g)].map((match) => match[1] as string);
}

/** A full stop inside backticks ends nothing. */
export function sentencesOf(text: string): string[] {
  const parts = text.match(/(?:`[^`]*`|[^.!?]|[.!?](?![\s]|$))+[.!?]*/g) ?? [];
  return parts.map((part) => part.trim()).filter(Boolean);
}
