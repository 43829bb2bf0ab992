import { useMemo } from "preact/hooks";
import { findingsOf } from "../../trace/diagnose.ts";
import type { TaskResult } from "../../trace/events.ts";
import { framingOf } from "../../trace/framing.ts";
import { outcomeOf } from "../../trace/outcome.ts";
import { count } from "../../trace/wording.ts";
import { toEvent, type ViewProps } from "./inspection.ts";
import { LineLink } from "./LineLink.tsx";
import { Sentence } from "./Marked.tsx";
import "./diagnosis.css";

function leadFor(task: TaskResult, place: number): string {
  if (place > 0) return "Then";
  return { pass: "It passed, but", fail: "First bad turn", warn: "This task was not judged" }[
    outcomeOf(task).tone
  ];
}

function Findings({ task, onEvent }: { task: TaskResult; onEvent: (at: number) => void }) {
  const findings = useMemo(() => findingsOf(task), [task]);
  if (findings.length === 0) {
    const advice =
      "Read what the model saw at its last step, and ask whether you could have answered from that.";
    return (
      <p class={`notice ${task.passed ? "pass" : ""}`}>
        No detector found a fault in this run. {!task.passed && advice}
      </p>
    );
  }
  return (
    <ol class="findings">
      {findings.map(({ title, at, step, message, unsure }, place) => {
        const event = task.trace[at];
        return (
          <li key={title} class={place === 0 ? "notice warn" : "notice"}>
            <p class="trace-label">
              {leadFor(task, place)}
              {step > 0 && ` · step ${step}`}
              {unsure && " · likely, but the trace does not prove it"}
            </p>
            <strong>{title}</strong>
            <p>
              <Sentence text={message} />
            </p>
            <p class="findings-links">
              <button type="button" class="trace-link" onClick={() => onEvent(at)}>
                Show in the trace
              </button>
              <LineLink line={event && "line" in event ? event.line : null} />
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/** Names the first bad turn, but only when asked. */
export function DiagnosisView({ task, inspection: { diagnosed: asked }, move }: ViewProps) {
  const onEvent = (at: number) => move(toEvent(framingOf(task).subject ? undefined : at));
  const firstFault = task.trace.findIndex((event) => event.type === "tool" && event.fault);
  const faults = task.trace.filter((event) => event.type === "tool" && event.fault).length;
  return (
    <div class="diagnosis">
      <div class="diagnosis-ask">
        <p>
          Finding the fault yourself is the skill. When you are stuck, or want to check your theory, the
          detectors read this trace and name the first bad turn.
        </p>
        <button
          type="button"
          class={`button ${asked ? "" : "primary"}`}
          aria-expanded={asked}
          onClick={() => move({ diagnosed: !asked })}
        >
          {asked ? "Hide the diagnosis" : "Diagnose this task"}
        </button>
      </div>
      <div aria-live="polite">{asked && <Findings task={task} onEvent={onEvent} />}</div>
      {asked && faults > 0 && (
        <div class="diagnosis-ask">
          <p>
            This task spoiled {count(faults, "tool result")}. The trace can mark each one, beside the real
            result.
          </p>
          <button type="button" class="button" onClick={() => move({ ...toEvent(firstFault), truth: true })}>
            Show the truth
          </button>
        </div>
      )}
    </div>
  );
}
