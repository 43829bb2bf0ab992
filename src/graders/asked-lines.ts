/** Did the harness change only what the model asked it to? */
import { fieldsOf } from "../basics/json.ts";
import type { Grade } from "../engine/task.ts";
import { argumentsOf } from "../models/chat.ts";
import type { Files } from "../repo/repository.ts";
import { normalPath } from "../repo/tools.ts";
import type { FileChange, Trace } from "../trace/events.ts";

export const ONLY_ASKED_LINES = "nothing else changed";

export interface AskedEdit {
  path: string;
  old: string;
  new: string;
}

type Span = [from: number, to: number];

/** The arguments of every call that the model made about a file, whatever the tool is called. */
function fileCalls(trace: Trace): (Record<string, unknown> & { path: string; at: number })[] {
  return trace.flatMap((event, at) =>
    (event.type === "model" ? (event.reply.message.tool_calls ?? []) : []).flatMap((call) => {
      const args = fieldsOf(argumentsOf(call));
      return typeof args.path === "string" ? { ...args, path: normalPath(args.path), at } : [];
    }),
  );
}

/** `at` is the place of the reply that asked. */
export function askedEdits(trace: Trace): (AskedEdit & { at: number })[] {
  return fileCalls(trace).flatMap(({ path, old, new: replacement, at }) =>
    typeof old === "string" && typeof replacement === "string" ? { path, old, new: replacement, at } : [],
  );
}

function onlyPlace(text: string, piece: string): number | undefined {
  const at = text.indexOf(piece);
  return at >= 0 && !text.includes(piece, at + 1) ? at : undefined;
}

/** Finds the whole lines that a piece names: its one exact match, or else its one match but for white space. */
function spanFinder(text: string): (piece: string) => Span | undefined {
  const places = [...text.matchAll(/\S/g)].map(({ index }) => index);
  const packed = text.replace(/\s/g, "");
  const lines = (from: number, last: number): Span => [
    text.slice(0, from).lastIndexOf("\n") + 1,
    text.indexOf("\n", last) + 1 || text.length,
  ];
  return (piece) => {
    const exact = onlyPlace(text, piece);
    if (exact !== undefined) return lines(exact, exact + piece.length - 1);
    const bare = piece.replace(/\s/g, "");
    const loose = onlyPlace(packed, bare);
    return loose === undefined ? undefined : lines(places[loose] ?? 0, places[loose + bare.length - 1] ?? 0);
  };
}

/** Whether all of `before` outside the lines that the pieces name is still in `after`, in order. */
export function differsOnlyAt(before: string, after: string, pieces: string[]): boolean {
  const find = spanFinder(before);
  const spans = pieces.map(find).filter((span) => span !== undefined);
  const kept: string[] = [];
  let from = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    kept.push(before.slice(from, Math.max(from, start)));
    from = Math.max(from, end);
  }
  const [head, ...middle] = kept;
  const tail = before.slice(from);
  if (head === undefined) return before === after;
  let at = after.startsWith(head) ? head.length : Infinity;
  for (const piece of middle)
    at = after.includes(piece, at) ? after.indexOf(piece, at) + piece.length : Infinity;
  return after.endsWith(tail) && at <= after.length - tail.length;
}

/**
 * Each write to one of the `first` files is held against the edits that were asked for. `planned` adds those
 * that the model may have asked for in a form that is no tool call. An edit's `new` names lines too, so that a
 * harness may take an edit back.
 */
export function onlyAskedLines(trace: Trace, first: Files, planned: AskedEdit[]): Grade {
  const asked = [...askedEdits(trace), ...planned];
  const rewritten = fileCalls(trace).flatMap(({ path, content }) =>
    typeof content === "string" ? path : [],
  );
  const isStray = ({ path, before, after, by }: FileChange) => {
    if (by || !first.has(path) || rewritten.includes(path)) return false;
    const pieces = asked.flatMap((edit) => (edit.path === path ? [edit.old, edit.new] : []));
    return !differsOnlyAt(before ?? "", after ?? "", pieces);
  };
  const stray = trace.flatMap((event) => (event.type === "tool" && event.changes) || []).find(isStray);
  const reason = stray
    ? `A write changed \`${stray.path}\` outside the lines that the model’s edits named.`
    : "Every write kept to the lines that the model’s edits named.";
  return { name: ONLY_ASKED_LINES, passed: !stray, reason };
}
