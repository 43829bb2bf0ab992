import { escapePattern } from "../basics/escape-pattern.ts";
import { cardText } from "./card.ts";
import type { Section } from "./sections.ts";

const patternFor = (query: string) => new RegExp(escapePattern(query), "gi");

/** The sections with only their cards that hold `query`, in any letter case. */
export function searchSections(sections: Section[], query: string): Section[] {
  if (!query) return sections;
  const pattern = patternFor(query);
  return sections
    .map((section) => ({
      ...section,
      cards: section.cards.filter((card) =>
        [card.title, card.reason ?? "", cardText(card)].some((text) => text.search(pattern) >= 0),
      ),
    }))
    .filter(({ cards }) => cards.length > 0);
}

/** The text in pieces, of which every second one is a match. */
export function splitAtMatches(text: string, query: string): string[] {
  return query ? text.split(new RegExp(`(${patternFor(query).source})`, "i")) : [text];
}

const CONTEXT = 60;

/** Each match with a little of its line, up to `limit` of them. */
export function excerpts(text: string, query: string, limit: number): string[] {
  const found: string[] = [];
  const pattern = patternFor(query);
  while (query && found.length < limit) {
    const match = pattern.exec(text);
    if (!match) break;
    const lead = text
      .slice(Math.max(0, match.index - CONTEXT), match.index)
      .split("\n")
      .at(-1);
    const [rest = ""] = text.slice(match.index, pattern.lastIndex + CONTEXT).split("\n");
    found.push(`${lead}${rest}`);
    pattern.lastIndex = Math.max(pattern.lastIndex, match.index + rest.length);
  }
  return found;
}
