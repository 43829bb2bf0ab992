import { randomId } from "../store/random-id.ts";
import { type DraftVersion, drafts } from "./drafts.ts";

/** A draft that was replaced before it was ever run. Its owner is a problem's id, or `bench`. */
export interface SetAside extends DraftVersion {
  key: string;
}

const prefixOf = (owner: string) => `set-aside/${owner}/`;

export async function listSetAside(owner: string): Promise<SetAside[]> {
  const entries = await drafts.entries(prefixOf(owner));
  return entries.map(([key, { text, editedAt }]) => ({ key, text, editedAt }));
}

export async function setAside(owner: string, text: string): Promise<void> {
  if ((await listSetAside(owner)).some((kept) => kept.text === text)) return;
  const writer = randomId();
  await drafts.set(prefixOf(owner) + writer, { text, editedAt: Date.now(), writer, rivals: [] });
}
