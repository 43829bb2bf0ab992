/** A closing tab abandons its IndexedDB writes, so each edit first goes to localStorage, which is synchronous. */

import { scoped } from "../store/scope.ts";
import { applyEdit, drafts, type Edit, editSchema } from "./drafts.ts";

const PREFIX = scoped("edit-v1/");

/** The journal is a second line of defence. Where localStorage is refused or full, IndexedDB still gets the edit. */
function withJournal<T>(use: (journal: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function readEdit(name: string): Edit | undefined {
  return withJournal((journal) => editSchema.parse(JSON.parse(journal.getItem(name) ?? "")));
}

export function noteEdit(edit: Edit): void {
  withJournal((journal) => journal.setItem(PREFIX + edit.writer, JSON.stringify(edit)));
}

/** Stores the edit, and then strikes it from the journal unless a later one has taken its place. */
export async function saveEdit(edit: Edit): Promise<boolean> {
  const saved = await drafts.update(edit.key, (stored) => applyEdit(stored, edit));
  const name = PREFIX + edit.writer;
  if (saved && (readEdit(name)?.editedAt ?? 0) <= edit.editedAt)
    withJournal((journal) => journal.removeItem(name));
  return saved;
}

/** Stores the edits that closed tabs left behind: of one draft, or of all. */
export async function recoverEdits(key?: string): Promise<void> {
  const left = (withJournal(Object.keys) ?? [])
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => readEdit(name) ?? [])
    .filter((edit) => key === undefined || edit.key === key)
    .sort((a, b) => a.editedAt - b.editedAt);
  for (const edit of left) await saveEdit(edit);
}
