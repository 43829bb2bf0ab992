import { unescaped } from "./unescape.ts";

/** A text that a harness did not write, and may put into a request. Equal texts are one source. */
export interface Source {
  kind: "question" | "result" | "reply";
  text: string;
}

/** A stretch of a message. */
export interface Passage {
  /** Absent for the harness's own words. */
  source?: Source;
  text: string;
  /** The part of the source that it holds, where 0 is the source's start and 1 its end. */
  span: [from: number, to: number];
  /** That part as it reads without its wrapping: no escapes, and none of the marks around it. */
  bare: string;
  /** Those of `bare`, if the trace holds the count. */
  tokens?: number | undefined;
}

/** Fewer words than this may be shared by chance, unless they are the whole source. */
const TELLING_WORDS = 5;
/** How many places to try for one phrase, which bounds the work on a text that repeats itself. */
const PLACES_TRIED = 256;

/** A line's number is no word of it: a harness may strip the numbers, or add its own. */
const WORD = /^[ ]*\d+(?:: |:$|\t)|([\p{L}\p{N}_]+)/gmu;

interface Match {
  source: Source;
  /** In words, as is `length`. */
  offset: number;
  length: number;
}

interface Extent {
  /** Among the words of every source. */
  start: number;
  length: number;
  /** The source's text, unescaped: before its first word, from that to its last, and after. */
  before: string;
  worded: string;
  after: string;
}

/**
 * Finds where a message's text came from, by its words alone. Neither its role, nor the tags, JSON or labels
 * around it, make a difference.
 */
export class SourceIndex {
  readonly #byText = new Map<string, Source>();
  /** Most messages are exactly one source, so the words are read only when one is not. */
  readonly #unread: Source[] = [];
  readonly #ids = new Map<string, number>();
  /** The words of every source, with -1 after each source. */
  readonly #words: number[] = [];
  readonly #owners: Source[] = [];
  readonly #extents = new Map<Source, Extent>();
  /** The places at which a source starts with a word, and at which a phrase starts. */
  readonly #starts = new Map<number, number[]>();
  readonly #phrases = new Map<number, number[]>();

  add(kind: Source["kind"], text: string): Source {
    const known = this.#byText.get(text);
    if (known && (known.kind === kind || kind === "reply")) return known;
    const source = { kind, text };
    this.#byText.set(text, source);
    this.#unread.push(source);
    return source;
  }

  passagesOf(written: string): Passage[] {
    if (!written) return [];
    const exact = this.#byText.get(written);
    if (exact) return [{ source: exact, text: written, span: [0, 1], bare: written }];
    for (const source of this.#unread.splice(0)) this.#read(source);

    const text = unescaped(written);
    const { words, starts, ends } = this.#wordsOf(text);
    const passages: Passage[] = [];
    let from = 0;
    const take = (to: number, part: Omit<Passage, "text"> = { span: [0, 0], bare: "" }) => {
      if (to > from) passages.push({ ...part, text: text.slice(from, to) });
      from = to;
    };
    for (let at = 0; at < words.length; ) {
      const match = this.#longestAt(words, at);
      if (match) {
        match.length -= this.#overrun(match, words, at + match.length);
        // Marks and line numbers between two matches, or at either end, go with a match.
        if (at > 0 && from < (ends[at - 1] as number)) take(starts[at] as number);
        const last = at + match.length - 1;
        const part = this.#partOf(match, text.slice(starts[at], ends[last]));
        take(last === words.length - 1 ? text.length : (ends[last] as number), part);
      }
      at += match?.length ?? 1;
    }
    take(text.length);
    return passages;
  }

  /** How many words a cut text has taken from the next one, which starts as the cut one would have gone on. */
  #overrun({ source, offset, length }: Match, words: number[], end: number): number {
    const isCut = offset + length < (this.#extents.get(source) as Extent).length;
    const next = isCut && end < words.length && this.#longestAt(words, end);
    if (!next || next.offset > length - TELLING_WORDS) return 0;
    const { start } = this.#extents.get(next.source) as Extent;
    const opens = words.slice(end - next.offset, end).every((word, at) => word === this.#words[start + at]);
    return opens ? next.offset : 0;
  }

  /** `found` runs from the match's first word to its last, as the message has them. */
  #partOf({ source, offset, length }: Match, found: string): Omit<Passage, "text"> {
    const { length: whole, before, worded, after } = this.#extents.get(source) as Extent;
    const span: Passage["span"] = [offset / whole, (offset + length) / whole];
    const bare =
      found === worded ? source.text : `${span[0] ? "" : before}${found}${span[1] < 1 ? "" : after}`;
    return { source, span, bare };
  }

  #wordsOf(text: string) {
    const found = { words: [] as number[], starts: [] as number[], ends: [] as number[] };
    for (const { 1: word, index } of text.matchAll(WORD)) {
      if (!word) continue;
      const key = word.toLowerCase();
      if (!this.#ids.has(key)) this.#ids.set(key, this.#ids.size);
      found.words.push(this.#ids.get(key) as number);
      found.starts.push(index);
      found.ends.push(index + word.length);
    }
    return found;
  }

  #read(source: Source): void {
    const text = unescaped(source.text);
    const { words, starts, ends } = this.#wordsOf(text);
    const [first = 0, end = 0] = [starts[0], ends.at(-1)];
    this.#extents.set(source, {
      start: this.#words.length,
      length: words.length,
      before: text.slice(0, first),
      worded: text.slice(first, end),
      after: text.slice(end),
    });
    words.forEach((word, at) => {
      const place = this.#words.length;
      if (at === 0) append(this.#starts, word, place);
      if (at + TELLING_WORDS <= words.length) append(this.#phrases, phraseAt(words, at), place);
      this.#words.push(word);
      this.#owners[place] = source;
    });
    this.#owners[this.#words.push(-1) - 1] = source;
  }

  /** Of equal matches, a source's start wins, and then the latest source. */
  #longestAt(words: number[], at: number): Match | undefined {
    let best: Match | undefined;
    for (const places of [this.#starts.get(words[at] as number), this.#phrases.get(phraseAt(words, at))]) {
      for (const place of places?.slice(-PLACES_TRIED).reverse() ?? []) {
        const toBeat = best?.length ?? 0;
        if (this.#words[place + toBeat] !== words[at + toBeat]) continue;
        let length = 0;
        while (at + length < words.length && this.#words[place + length] === words[at + length]) length++;
        const source = this.#owners[place] as Source;
        const extent = this.#extents.get(source) as Extent;
        const telling = length >= TELLING_WORDS || length === extent.length;
        if (telling && length > toBeat) best = { source, offset: place - extent.start, length };
      }
    }
    return best;
  }
}

/** A hash: a match is always checked word by word. */
function phraseAt(words: number[], at: number): number {
  let hash = 0;
  for (let next = at; next < at + TELLING_WORDS; next++)
    hash = (Math.imul(hash, 1_000_003) + (words[next] ?? 0)) & 0x3fffffff;
  return hash;
}

function append(lists: Map<number, number[]>, key: number, place: number): void {
  if (!lists.get(key)?.push(place)) lists.set(key, [place]);
}

const spansOf = (passages: readonly Passage[], source: Source) =>
  passages.filter((one) => one.source === source).map(({ span }) => span);

/** How much of a source the passages hold between them, from 0 to 1. */
export function shareOf(passages: readonly Passage[], source: Source): number {
  let [missing, reached] = [0, 0];
  for (const [from, to] of spansOf(passages, source).sort(([one], [other]) => one - other)) {
    missing += Math.max(0, from - reached);
    reached = Math.max(reached, to);
  }
  return reached - missing;
}

/** How many times over they hold that much of it. */
export function copiesOf(passages: readonly Passage[], source: Source): number {
  const total = spansOf(passages, source).reduce((sum, [from, to]) => sum + to - from, 0);
  return Math.round(total / shareOf(passages, source)) || 1;
}

/** What the harness wrote itself. */
export const ownWords = (passages: readonly Passage[]): string =>
  passages.flatMap(({ source, text }) => (source ? [] : [text])).join("\n");
