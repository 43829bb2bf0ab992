import { type Attempt, attemptsOf } from "../../trace/retries.ts";
import { isCut } from "../../trace/unfinished.ts";
import { count, figure } from "../../trace/wording.ts";
import { toEvent, type ViewProps } from "./inspection.ts";
import "./retries.css";

function Label({ event }: Pick<Attempt, "event">) {
  if (event.type === "provider_error") return <span class="badge fail">Error {event.status}</span>;
  return <span class={`badge ${isCut(event) ? "warn" : "pass"}`}>Step {event.step}</span>;
}

function remarkOn({ event, waited, asked, hurried }: Attempt, isLast: boolean): string {
  if (event.type === "model") {
    const reply = isCut(event) ? "Cut off: finish_reason is “length”" : "A whole reply";
    return waited > 0 ? `${reply}. Waited ${count(waited, "second")}` : reply;
  }
  const request = asked === null ? "No retry_after" : `retry_after is ${figure(asked)}`;
  const then = waited > 0 ? `Waited ${count(waited, "second")}` : isLast ? "No retry" : "Retried at once";
  return `${request}. ${then}${hurried ? ": too soon" : ""}`;
}

/** Each request on one time axis, with the wait that the provider asked for and the wait that followed. */
export function RetriesView({ task, move }: ViewProps) {
  const attempts = attemptsOf(task.trace);
  if (attempts.length === 0)
    return <p class="trace-empty">This run sent the model no request. Each try will show here.</p>;
  const failed = attempts.filter(({ event }) => event.type === "provider_error").length;
  const total = attempts.reduce((sum, { waited }) => sum + waited, 0);
  const end = Math.ceil(
    Math.max(1, ...attempts.map(({ time, waited, asked }) => time + Math.max(waited, asked ?? 0))),
  );
  const share = (seconds: number) => `${(100 * seconds) / end}%`;
  return (
    <div class="retries">
      <p>
        <strong>{count(attempts.length, "request")}</strong>, of which {failed} failed. The waits took{" "}
        {figure(total)} of the task’s {task.budget.maxSeconds} seconds.
      </p>
      <ul class="retries-legend">
        <li>
          <span class="retries-asked" /> The provider asked for
        </li>
        <li>
          <span class="retries-waited" /> The harness waited
        </li>
      </ul>
      <div class="retries-row retries-axis" aria-hidden="true">
        <span />
        <span class="retries-ends">
          <span>0 s</span>
          <span>{figure(end)} s</span>
        </span>
      </div>
      {attempts.map((attempt) => {
        const { at, event, time, waited, asked, hurried } = attempt;
        const left = share(time);
        return (
          <button key={at} type="button" class="retries-row" onClick={() => move(toEvent(at))}>
            <Label event={event} />
            <span class="retries-track">
              {asked !== null && <span class="retries-asked" style={{ left, width: share(asked) }} />}
              <span class="retries-waited" style={{ left, width: share(waited) }} />
              <span class="retries-sent" style={{ left }} />
            </span>
            <span class={hurried ? "retries-remark fail" : "retries-remark"}>
              {remarkOn(attempt, attempt === attempts.at(-1))}
            </span>
          </button>
        );
      })}
      <p class="trace-hint">A dot is a request. Choose a row to see it in the trace.</p>
    </div>
  );
}
