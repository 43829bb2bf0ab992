/** A task's requests to the provider, set out in time. */
import type { ModelEvent, ProviderErrorEvent, Trace } from "./events.ts";

/** In seconds. A sleep until a deadline comes a little short of the wait that was asked for. */
const SLACK = 0.05;

export interface Attempt {
  /** The event's place in the trace. */
  at: number;
  event: ModelEvent | ProviderErrorEvent;
  /** The seconds of waiting before it, since the start of the task. */
  time: number;
  /** The seconds of waiting after it, up to the next attempt or the end. */
  waited: number;
  /** The wait that the provider asked for, if any. */
  asked: number | null;
  /** The next attempt came before that was over. */
  hurried: boolean;
}

export function attemptsOf(trace: Trace): Attempt[] {
  const attempts: Attempt[] = [];
  let time = 0;
  trace.forEach((event, at) => {
    const last = attempts.at(-1);
    if (event.type === "wait") {
      time += event.seconds;
      if (last) last.waited += event.seconds;
    } else if (event.type === "model" || event.type === "provider_error") {
      if (last) last.hurried = last.waited + SLACK < (last.asked ?? 0);
      const asked = event.type === "model" ? null : event.retryAfter;
      attempts.push({ at, event, time, waited: 0, asked, hurried: false });
    }
  });
  return attempts;
}

/** The failed attempts with which the trace ends. */
export function lastFailures(trace: Trace): Attempt[] {
  const attempts = attemptsOf(trace);
  return attempts.slice(attempts.findLastIndex(({ event }) => event.type === "model") + 1);
}
