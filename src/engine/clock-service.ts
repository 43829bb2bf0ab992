import { fieldsOf } from "../basics/json.ts";
import type { Service } from "./task.ts";

/** `time.sleep(float("inf"))` must still be a figure in the trace. */
const LONGEST_WAIT = 1e9;

/** Ends early on abort, when nobody waits for the answer any more. */
function delay(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, seconds * 1000);
    signal?.addEventListener("abort", end);
    function end() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    }
  });
}

/**
 * What stands behind a sleep in Python. `clock.slept` reports time that passed on a simulated clock.
 * `clock.sleep` really waits, while other tasks have their turns. Both are charged to the task.
 */
export function clockService(signal?: AbortSignal): Service {
  return async (call, session) => {
    const { action, payload, line } = call;
    const given = fieldsOf(payload).seconds;
    if (!/^(?:sleep|slept)$/.test(action) || typeof given !== "number" || !(given > 0))
      return session.noSuchAction(call);
    const seconds = Math.min(given, LONGEST_WAIT);
    session.charge(seconds);
    session.recordWait(seconds, line);
    const { maxSeconds } = session.budget;
    if (session.seconds > maxSeconds) {
      const total = `${session.seconds.toFixed(1)} seconds; the budget is ${maxSeconds}`;
      return session.halt("time", `Sleeping brought the task to ${total}.`, line);
    }
    if (action === "sleep") await delay(seconds, signal);
    return { value: null };
  };
}
