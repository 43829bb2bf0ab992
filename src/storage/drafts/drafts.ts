import * as z from "zod/mini";
import { Collection } from "../store/collection.ts";
import { timeSchema } from "../store/time.ts";

const version = z.object({ text: z.string(), editedAt: timeSchema });

const schema = z.object({
  ...version.shape,
  /** The open editor that wrote `text`. */
  writer: z.string(),
  /** Texts that lost to this one unseen, in another tab or an import. They stay until the learner discards them. */
  rivals: z.array(version),
});

export type DraftVersion = z.infer<typeof version>;
export type Draft = z.infer<typeof schema>;

export const editSchema = z.object({
  ...version.shape,
  /** The draft's key. */
  key: z.string(),
  writer: z.string(),
  /** The stored text that the writer started from, if there was one. */
  base: z.nullable(z.string()),
});

export type Edit = z.infer<typeof editSchema>;

/** Each text once, newest first, and never the one in the editor. */
export function rivalsOf(text: string, versions: DraftVersion[]): DraftVersion[] {
  const seen = new Set([text]);
  return versions
    .toSorted((a, b) => b.editedAt - a.editedAt || (a.text < b.text ? -1 : 1))
    .filter((rival) => !seen.has(rival.text) && seen.add(rival.text))
    .map(({ text, editedAt }) => ({ text, editedAt }));
}

function join(here: Draft, imported: Draft): Draft {
  const latest = imported.editedAt > here.editedAt ? imported : here;
  return { ...latest, rivals: rivalsOf(latest.text, [here, imported, ...here.rivals, ...imported.rivals]) };
}

/** An edit replaces only a text that its writer has seen. Any other text is kept beside it. */
export function applyEdit(stored: Draft | undefined, { text, editedAt, writer, base }: Edit): Draft {
  const edited = { text, editedAt, writer, rivals: [] };
  if (!stored) return edited;
  if (stored.writer === writer && stored.editedAt > editedAt) return stored;
  if (stored.writer === writer || stored.text === base)
    return { ...edited, rivals: rivalsOf(text, stored.rivals) };
  return join(edited, stored);
}

/** Any text that a learner types, by key: `problem/01`, `debrief/01`, `exercise/LESSON/ID`, `bench`. */
export const drafts = new Collection<Draft>({ name: "drafts", version: 1, schema, merge: join });
