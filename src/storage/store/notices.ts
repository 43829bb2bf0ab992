import { scoped } from "./scope.ts";

/** Why work is not being kept. `newer`: a later release wrote a record that this one must leave alone. */
export type StorageTrouble = "refused" | "full" | "cleared" | "newer";

export type Notice =
  | { type: "changed"; paths: string[]; saved: boolean }
  | { type: "trouble"; trouble: StorageTrouble | null }
  | { type: "erased" }
  | { type: "key-forgotten" };

type Listener = (notice: Notice, fromElsewhere: boolean) => void;

const listeners = new Set<Listener>();
let trouble: StorageTrouble | null = null;
let wasCleared = false;

function deliver(notice: Notice, fromElsewhere: boolean): void {
  if (notice.type === "trouble") trouble = notice.trouble;
  if (notice.type === "erased") wasCleared = false;
  else wasCleared ||= trouble === "cleared";
  for (const listener of [...listeners]) listener(notice, fromElsewhere);
}

function openChannel(): BroadcastChannel | undefined {
  try {
    const opened = new BroadcastChannel(scoped("notices"));
    opened.onmessage = ({ data }) => deliver(data, true);
    // In Node an open channel would keep the process alive.
    (opened as { unref?(): void }).unref?.();
    return opened;
  } catch {
    // A browser that blocks site data may refuse channels too. There is then nothing to share.
    return undefined;
  }
}

const channel = openChannel();

/** Tells this thread, and every other tab and worker of this copy of the course. */
export function announce(notice: Notice): void {
  channel?.postMessage(notice);
  deliver(notice, false);
}

export function onNotice(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function storageTrouble(): StorageTrouble | null {
  return trouble;
}

export function reportTrouble(next: StorageTrouble | null): void {
  if (next !== trouble) announce({ type: "trouble", trouble: next });
}

/** Saving works again. That must not hide a clearing which the learner may not have seen. */
export function reportRoom(): void {
  if (trouble === "full") reportTrouble(wasCleared ? "cleared" : null);
}
