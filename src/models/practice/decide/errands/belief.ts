import { best } from "../../text/words.ts";
import { validity } from "./dates.ts";
import { ACTION_VERBS, contentWords } from "./language.ts";
import type { Note } from "./notes.ts";
import { type ValueKind, valuesOfKind } from "./values.ts";

export interface Memory {
  notes: Note[];
  today: number | undefined;
}

/** A value with the reason to believe it, or the person whose details are missing. */
export type Belief = { value: string; why: string } | { value?: never; missing?: string };

interface Claim {
  note: Note;
  value: string;
  isPerson?: boolean;
}

const CHANGE = /\b(?:from now on|going forward|instead|switched|changed?|moved|updated?|no longer)\b/i;
const STOPPED =
  "paused?|suspend|halt|cancel|freez|frozen|discontinu|abandon|scrapped|refuse|forbid|hold off|on hold";
const DOING = ["do", "act", "touch", ...ACTION_VERBS].join("|");
/** A word for stopping, or a verb of action with a negation. */
export const PROHIBITION = new RegExp(
  `\\b(?:${STOPPED}|(?:do(?:n['’]t| not)|must not|never|stop|no more) (?:${DOING})|(?:${DOING}) nothing)`,
  "i",
);
export const PERSON = /(?=\b(\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+)\b)/gu;
const REACHES_A_PERSON: ValueKind[] = ["email", "phone", "handle"];

/** Of the notes that hold every word of one of the phrases, those that hold the longest. */
function about(notes: Note[], phrases: string[]): Note[] {
  const subjects = phrases.map(contentWords);
  const covered = (note: Note) =>
    Math.max(0, ...subjects.map((words) => (words.every((word) => note.words.has(word)) ? words.length : 0)));
  return best(notes, covered).filter(covered);
}

function claimOf(note: Note, kind: ValueKind, phrases: string[]): Claim[] {
  const value = valuesOfKind(note.values, kind).find(({ denied }) => !denied);
  if (value) return [{ note, value: value.text }];
  if (!REACHES_A_PERSON.includes(kind)) return [];
  const subject = new Set(phrases.flatMap(contentWords));
  const person = [...note.text.matchAll(PERSON)]
    .map((match) => match[1] ?? "")
    .findLast((name) => contentWords(name).filter((word) => !subject.has(word)).length === 2);
  return person ? [{ note, value: person, isPerson: true }] : [];
}

function settle(all: Claim[], today: number | undefined): [Claim, string] | undefined {
  const withValidity = (wanted: string) =>
    all.filter(({ note }) => validity(note.text, note.said, today) === wanted);
  const exceptions = withValidity("exception");
  const claims = exceptions.length ? exceptions : withValidity("rule");
  const [first, last] = [claims[0], claims.at(-1)];
  if (!first || !last) return undefined;
  if (exceptions.length) return [last, "an exception that seems to be in force"];
  if (claims.every(({ value }) => value === first.value)) return [first, "the only one in force"];
  if (claims.every(({ note }) => note.rank !== undefined)) return [last, "the latest said"];

  const denied = new Set(claims.flatMap(({ note }) => note.values.flatMap((v) => (v.denied ? v.text : []))));
  const live = claims.filter(({ value }) => !denied.has(value));
  const changed = live.find(({ note }) => CHANGE.test(note.text));
  if (changed) return [changed, "marked as a change"];
  const times = ({ value }: Claim) => live.filter((claim) => claim.value === value).length;
  return [best(live, times)[0] ?? first, "said most often, with no dates to go by"];
}

/** What memory says about the phrases' subject. A note that names a person leads on to their details. */
export function believe(
  memory: Memory,
  phrases: string[],
  kind: ValueKind,
  applies: (note: Note) => boolean,
): Belief {
  const useful = memory.notes.filter((note) => applies(note) && claimOf(note, kind, phrases).length > 0);
  const claims = about(useful, phrases).flatMap((note) => claimOf(note, kind, phrases));
  const [claim, why = ""] = settle(claims, memory.today) ?? [];
  if (!claim) return {};
  if (!claim.isPerson) return { value: claim.value, why };
  const details = believe(memory, [claim.value], kind, (note) => valuesOfKind(note.values, kind).length > 0);
  return details.value
    ? { value: details.value, why: `${claim.value}'s, ${details.why}` }
    : { missing: claim.value };
}

/** The note that forbids acting on the subject, unless it has lapsed or a later one takes it back. */
export function prohibition({ notes, today }: Memory, phrases: string[]): Note | undefined {
  const statesAValue = ({ values }: Note) => values.some(({ kind }) => kind !== "number");
  const forbids = (note: Note) => PROHIBITION.test(note.text) && !statesAValue(note);
  const relevant = about(notes, phrases).filter(({ text, said }) => validity(text, said, today) !== "lapsed");
  const ban = relevant.findLast(forbids);
  const lifts = (note: Note) =>
    (note.rank ?? -1) > (ban?.rank ?? Number.POSITIVE_INFINITY) &&
    (statesAValue(note) || /\b(?:resumed?|back on|go ahead)\b/i.test(note.text));
  return relevant.some(lifts) ? undefined : ban;
}
