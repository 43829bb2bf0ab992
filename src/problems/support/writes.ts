/** What the detectors of repeated and lost effects ask of a run. */
import { canonical, fieldsOf } from "../../basics/json.ts";
import { EVERYTHING_DONE } from "../../graders/exactly-once.ts";
import { type Delivery, isError } from "../../trace/deliveries.ts";
import type { Detector } from "../../trace/detectors/finding.ts";
import type { Run } from "../../trace/run.ts";
import { acts, KEY } from "../../worlds/shop/schemas.ts";

/** Why a check failed. Nothing, if it did not. */
export const reasonFor = ({ checks }: Run, name: string): string | undefined =>
  checks?.find((check) => check.name === name && !check.passed)?.reason;

export const keyOf = ({ event }: Delivery): unknown => fieldsOf(event.args)[KEY] || undefined;

export const tookEffect = ({ event }: Delivery): boolean => Boolean(event.effects?.length);

/** The same refund or email, whatever its key. */
export function isSameWrite(one: Delivery, other: Delivery): boolean {
  const bare = ({ event }: Delivery) => canonical([event.name, { ...fieldsOf(event.args), [KEY]: null }]);
  return bare(one) === bare(other);
}

/** The calls that wrote, or tried to, to the order or address that a failed check names. */
export function writesBehind(run: Run, check: string): Delivery[] {
  const reason = reasonFor(run, check);
  return run.deliveries.filter(({ event }) => {
    const { order_id, to } = fieldsOf(event.args);
    return acts(event.name) && reason?.includes(`\`${order_id ?? to}\``);
  });
}

export const isKilled = ({ trace }: Run, { at }: Delivery): boolean => trace[at + 1]?.type === "kill";

export const sessionOf = ({ trace }: Run, at: number): number =>
  1 + trace.slice(0, at).filter(({ type }) => type === "kill").length;

/** A key that came back although its first refund was confirmed, and in the same start of `run`. */
export const keyReused: Detector = (run) => {
  const answered = writesBehind(run, EVERYTHING_DONE).filter(({ event }) => !isError(event.result));
  const reused = answered.find(
    (one) =>
      keyOf(one) &&
      !tookEffect(one) &&
      answered.some(
        (first) =>
          first.at < one.at &&
          keyOf(first) === keyOf(one) &&
          sessionOf(run, first.at) === sessionOf(run, one.at),
      ),
  );
  if (!reused) return undefined;
  const message =
    "The model asked for a second refund, and it went out under the first one’s key. The shop gave the first refund back and moved no money. Two equal refunds can both be right, so a key must name one request of the model’s, not its arguments.";
  return { kind: "key_reused", title: "Two refunds shared one key", at: reused.at, message };
};
