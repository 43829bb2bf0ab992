import { type DraftVersion, drafts } from "../../storage/drafts.ts";
import { randomId } from "../../storage/random-id.ts";

/** A draft that was replaced before it was ever run. History lists it, so that nothing typed is lost. */
export interface SetAside extends DraftVersion {
  key: string;
}

const prefixOf = (problem: string) => `set-aside/${problem}/`;

export async function listSetAside(problem: string): Promise<SetAside[]> {
  const entries = await drafts.entries(prefixOf(problem));
  return entries.map(([key, { text, editedAt }]) => ({ key, text, editedAt }));
}

export async function setAside(problem: string, text: string): Promise<void> {
  if ((await listSetAside(problem)).some((kept) => kept.text === text)) return;
  const writer = randomId();
  await drafts.set(prefixOf(problem) + writer, { text, editedAt: Date.now(), writer, rivals: [] });
}
