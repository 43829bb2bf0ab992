import * as z from "zod/mini";
import { Collection } from "../store/collection.ts";
import { askToPersist } from "../store/persistence.ts";
import { randomId } from "../store/random-id.ts";
import { timeSchema } from "../store/time.ts";

export const MAX_SEED = 999_999;
/** An open page winds the clock more often than this, even in a background tab. A longer gap is time away. */
export const AWAY_MINUTES = 2;

const milliseconds = z.int().check(z.nonnegative());

const answerSchema = z.object({
  /** What was picked. Null for a drill that was skipped. */
  picked: z.nullable(z.object({ step: z.int(), cause: z.string() })),
  rightStep: z.boolean(),
  rightCause: z.boolean(),
  /** On the clock. */
  at: milliseconds,
});

const schema = z.object({
  /** Also the record's key. */
  id: z.string(),
  /** The last part of its page's address, such as `hunt`. */
  round: z.string(),
  seed: z.int().check(z.positive(), z.maximum(MAX_SEED)),
  /** What the seed drew, by name: faults or drills. It is kept, since a later release has more to draw from. */
  drawn: z.array(z.string()),
  startedAt: timeSchema,
  /** The countdown is on. Time is noted either way. */
  timed: z.boolean(),
  /** The countdown has been off, and so Diagnose has been on. */
  everUntimed: z.boolean(),
  /** The time used, as of `woundAt`. */
  elapsed: milliseconds,
  woundAt: timeSchema,
  /** No time passes while the answer to a drill is being read, or after the end. */
  state: z.enum(["running", "reading", "ended"]),
  /** When each stage was cleared, on the clock. */
  cleared: z.array(milliseconds),
  /** For the first drills of `drawn`. */
  answers: z.array(answerSchema),
});

/** One go at an interview round. Its code is a draft, and its Runs and Submits are attempts, under `ownerOf`. */
export type Rehearsal = z.infer<typeof schema>;
export type Answer = z.infer<typeof answerSchema>;

const progressOf = ({ cleared, answers, state, elapsed }: Rehearsal) => [
  cleared.length + answers.length,
  Number(state === "ended"),
  elapsed,
];

function further(here: Rehearsal, imported: Rehearsal): Rehearsal {
  const theirs = progressOf(imported);
  const lead = progressOf(here).map((mine, place) => mine - (theirs[place] as number));
  return (lead.find((by) => by !== 0) ?? 0) < 0 ? imported : here;
}

export const rehearsals = new Collection<Rehearsal>({
  name: "rehearsals",
  version: 1,
  schema,
  merge: further,
});

export const ownerOf = ({ id }: Rehearsal): string => `interview/${id}`;

export function elapsedAt({ state, elapsed, woundAt }: Rehearsal, now: number): number {
  const gap = now - woundAt;
  return state === "running" && gap > 0 && gap < AWAY_MINUTES * 60_000 ? elapsed + gap : elapsed;
}

export async function beginRehearsal(
  order: Pick<Rehearsal, "round" | "seed" | "drawn" | "timed">,
  now = Date.now(),
): Promise<string> {
  const id = randomId();
  askToPersist();
  await rehearsals.set(id, {
    id,
    ...order,
    startedAt: now,
    everUntimed: !order.timed,
    elapsed: 0,
    woundAt: now,
    state: "running",
    cleared: [],
    answers: [],
  });
  return id;
}

/** What to change in a rehearsal, whose clock is up to date. */
export type Change = (rehearsal: Rehearsal) => Partial<Rehearsal>;

/** Winds the clock, then makes the change. Nothing changes once it has ended. */
export function advance(id: string, change?: Change, now = Date.now()): Promise<boolean> {
  return rehearsals.update(id, (before) => {
    if (!before || before.state === "ended") return undefined;
    const wound = { ...before, elapsed: elapsedAt(before, now), woundAt: now };
    return { ...wound, ...change?.(wound) };
  });
}

export const end: Change = () => ({ state: "ended" });

export const switchClock: Change = ({ timed }) => ({ timed: !timed, everUntimed: true });

// Each of these names the place that it is for, so that a second tab or a second press changes nothing.

export const clearStage =
  (place: number, stages: number): Change =>
  ({ cleared, elapsed }) =>
    cleared.length === place
      ? { cleared: [...cleared, elapsed], state: place + 1 < stages ? "running" : "ended" }
      : {};

export const answerDrill =
  (place: number, answer: Omit<Answer, "at">): Change =>
  ({ answers, elapsed }) =>
    answers.length === place ? { answers: [...answers, { ...answer, at: elapsed }], state: "reading" } : {};

export const leaveDrill =
  (place: number): Change =>
  ({ answers, drawn }) =>
    answers.length === place + 1 ? { state: answers.length < drawn.length ? "running" : "ended" } : {};

/** Newest first. */
export async function listRehearsals(): Promise<Rehearsal[]> {
  return (await rehearsals.entries()).map(([, one]) => one).sort((a, b) => b.startedAt - a.startedAt);
}
