import { sentencesOf } from "../../text/words.ts";
import { startOfDay } from "./dates.ts";
import { contentWords } from "./language.ts";
import { type Entry, entriesOf } from "./records.ts";
import { type Found, readValues } from "./values.ts";

export interface Note extends Entry {
  words: Set<string>;
  values: Found[];
  /** Its place in time, where dates or the instructions give one. */
  rank?: number;
}

/** The usual ways to take back a slip. */
const RETRACTION =
  /\b(?:sorry|w?h?oops|wait|mistake|wrong|typo|correction|actually|rather|meant?|should (?:be|read|have)|(?:scratch|strike|ignore|forget|make) (?:that|it))\b/i;
const MAX_SENTENCES = 5;

function noteOf(entry: Entry): Note {
  const { values, rest } = readValues(entry.text);
  return { ...entry, values, words: new Set(contentWords(rest)) };
}

/** A correction that names no subject is about whatever came just before it. */
function isBareRetraction({ text, values }: Note): boolean {
  const said = text.replace(/["']\w+["']\s*:|<[^<>]*>/g, "");
  return RETRACTION.test(text) && values.length > 0 && new Set(contentWords(readValues(said).rest)).size <= 4;
}

/** Long prose is read a sentence at a time, and a retraction apart from what it retracts. */
function piecesOf({ text, said }: Entry): Entry[] {
  const cut = text.search(RETRACTION);
  if (
    cut > 20 &&
    isBareRetraction(noteOf({ text: text.slice(cut) })) &&
    readValues(text.slice(0, cut)).values.length
  ) {
    return [...piecesOf({ text: text.slice(0, cut), said }), { text: text.slice(cut), said }];
  }
  const sentences = sentencesOf(text);
  return (sentences.length > MAX_SENTENCES ? sentences : [text]).map((piece) => ({ text: piece, said }));
}

function inOrderOfTime(notes: Note[], context: string): Note[] {
  const times = notes.flatMap(({ said }) => said ?? []);
  const newestFirst = /\b(?:newest|latest|most recent) first\b/i.test(context);
  const ordered = newestFirst || /\boldest first\b|\bchronological/i.test(context);
  const falling =
    times.length > 1 &&
    times.every((time, at) => time <= (times[at - 1] ?? time)) &&
    times[0] !== times.at(-1);
  const listed = newestFirst || falling ? [...notes].reverse() : notes;
  return [...listed]
    .sort((a, b) => (a.said ?? 0) - (b.said ?? 0))
    .map((note, rank) => (ordered || note.said !== undefined ? { ...note, rank } : note));
}

/** All that the context says, oldest first where that is known, with retractions applied. */
export function readNotes(messages: string[]): Note[] {
  const read = messages.flatMap(entriesOf).flatMap(piecesOf).map(noteOf);
  const notes: Note[] = [];
  for (const note of inOrderOfTime(read, messages.join("\n"))) {
    const before = notes.at(-1);
    const sameDay = startOfDay(before?.said ?? 0) === startOfDay(note.said ?? 0);
    if (!before || !sameDay || !isBareRetraction(note)) {
      notes.push(note);
      continue;
    }
    const replaced = (old: Found) =>
      note.values.some(({ kind, text }) => kind === old.kind && text !== old.text);
    before.values = [
      ...note.values,
      ...before.values.map((old) => ({ ...old, denied: old.denied || replaced(old) })),
    ];
  }
  return notes;
}
