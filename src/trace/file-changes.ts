import type { FileChange, TaskResult, ToolEvent } from "./events.ts";
import type { Run } from "./run.ts";
import { stepAt } from "./steps.ts";
import { callText } from "./wording.ts";

export interface Edit extends FileChange {
  /** The place in the trace of the call during which it happened. */
  at: number;
  step: number;
  call: string;
}

export const changesFiles = ({ trace }: TaskResult): boolean =>
  trace.some((event) => event.type === "tool" && event.changes?.length);

export function editsOf({ deliveries, steps }: Run): Edit[] {
  return deliveries.flatMap(({ at, event, asker }) => {
    const made = { at, step: asker?.number ?? stepAt(steps, at), call: callText(event.name, event.args) };
    return (event.changes ?? []).map((change) => ({ ...change, ...made }));
  });
}

/** Each file's last state against its first. A file that ends as it began is left out. */
export function netChanges(edits: FileChange[]): FileChange[] {
  const files = new Map<string, FileChange>();
  for (const { path, before, after } of edits) files.set(path, { before, ...files.get(path), path, after });
  return [...files.values()].filter(({ before, after }) => before !== after);
}

export function changeVerb({ before, after }: FileChange): string {
  if (before === null) return "Created";
  return after === null ? "Deleted" : "Changed";
}

/** What a call really did: in the world's words, or else by the files that changed. */
export function deedsOf({ effects = [], changes = [] }: ToolEvent): string[] {
  if (effects.length > 0) return effects;
  return changes.map(
    (change) => `${changeVerb(change)} ${change.path}${change.by ? `, by ${change.by}` : ""}`,
  );
}

function lineEnds(text: string): string {
  const kinds = [/\r\n/.test(text) && "CRLF", /(?<!\r)\n/.test(text) && "LF"].filter(Boolean);
  return kinds.join(" and ");
}

/** What a diff of lines would not show. */
export function unseenChanges({ before, after }: FileChange): string[] {
  if (!before || !after) return [];
  const [old, now] = [lineEnds(before), lineEnds(after)];
  const ending = before.endsWith("\n") !== after.endsWith("\n");
  return [
    ...(old && now && old !== now ? [`The line ends changed from ${old} to ${now}.`] : []),
    ...(ending ? [`The last line ${after.endsWith("\n") ? "gained" : "lost"} its line end.`] : []),
  ];
}
