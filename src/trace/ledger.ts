import { type Delivery, isError } from "./deliveries.ts";
import type { TaskResult } from "./events.ts";
import { deedsOf } from "./file-changes.ts";
import type { Run } from "./run.ts";
import { stepAt } from "./steps.ts";
import { callText } from "./wording.ts";

/** One call that acts on the world: what it really did, against what the model was told. */
export interface LedgerEntry {
  type: "call";
  at: number;
  step: number;
  call: string;
  effects: string[];
  /** What the harness got. */
  result: string;
  /** Null when no request that was sent holds the result, or anything in its place. */
  told: string | null;
  injected: boolean;
  /** Where the two sides part, or that this was done before. */
  remarks: string[];
}

/** Something between two calls that explains them, such as a kill. */
export interface LedgerBreak {
  type: "break";
  at: number;
  text: string;
  injected?: true;
}

export const hasLedger = ({ trace }: TaskResult): boolean =>
  trace.some((event) => event.type === "tool" && event.effects);

function entryOf({ steps }: Run, { at, event, asker, passed }: Delivery): LedgerEntry {
  const { name, args, result, effects = [], fault } = event;
  const told = passed?.step.reply ? passed.text : null;
  const remarks = effects.length > 0 && isError(result) ? ["It took effect, but gave an error"] : [];
  const step = asker?.number ?? stepAt(steps, at);
  return {
    type: "call",
    at,
    step,
    call: callText(name, args),
    effects: deedsOf(event),
    result,
    told,
    injected: Boolean(fault),
    remarks,
  };
}

export function ledgerOf(run: Run): (LedgerEntry | LedgerBreak)[] {
  // A call that did nothing belongs here too, if its tool is one that acts.
  const acting = new Set(run.deliveries.filter(({ event }) => event.effects).map(({ event }) => event.name));
  const done = new Map<string, number>();
  const entries = run.deliveries
    .filter(({ event }) => acting.has(event.name))
    .map((delivery) => {
      const entry = entryOf(run, delivery);
      if (!delivery.event.effects?.length) return entry;
      const key = entry.effects.join("\n");
      if (done.has(key)) entry.remarks.push(`The same was done in step ${done.get(key)}`);
      else done.set(key, entry.step);
      return entry;
    });
  const breaks = run.trace.flatMap((event, at): LedgerBreak[] => {
    if (event.type === "kill") return [{ type: "break", at, text: event.message, injected: true }];
    if (event.type !== "user" || event.action !== "approve") return [];
    return [
      { type: "break", at, text: `The user said ${event.approved ? "yes" : "no"} to \`${event.text}\`.` },
    ];
  });
  return [...entries, ...breaks].sort((one, other) => one.at - other.at);
}
