import { useContext, useMemo, useState } from "preact/hooks";
import { type ComparedSection, compareRuns, sameTask } from "../../trace/compare.ts";
import type { TaskResult } from "../../trace/events.ts";
import { lineDiff } from "../../trace/line-diff.ts";
import { contentKey, messageChanges, schemaChanges } from "../../trace/message-changes.ts";
import type { Section } from "../../trace/sections.ts";
import type { Step } from "../../trace/steps.ts";
import { clip, count, figure } from "../../trace/wording.ts";
import type { ViewProps } from "./inspection.ts";
import { Outcome } from "./Outcome.tsx";
import { MessageRow, SchemaRow } from "./RequestRows.tsx";
import { ReadingContext } from "./reading.ts";
import { SourceDiff } from "./SourceDiff.tsx";
import { TraceCard } from "./TraceCard.tsx";
import "./compare.css";

/** A longer diff starts folded, so that the first difference stays in sight. */
const SHORT_DIFF = 8;

function gist(section: Section | undefined): string {
  const card = section?.cards.find(({ role }) => role === "model") ?? section?.cards.at(-1);
  if (!card) return "—";
  return clip(card.calls?.join(", ") || (card.role === "stop" ? card.title : card.text)) || card.title;
}

function RequestDifference({ before, after }: { before: Step; after: Step }) {
  const [old, now] = [before.event.request, after.event.request];
  const messages = messageChanges(old.messages, now.messages, contentKey).filter(
    ({ status }) => status !== "kept",
  );
  const schemas = schemaChanges(old.tools, now.tools).filter(({ status }) => status !== "kept");
  if (messages.length + schemas.length === 0) return null;
  return (
    <>
      <p class="trace-label">
        How this Run’s request differs ({figure(after.promptTokens)} tokens, against{" "}
        {figure(before.promptTokens)})
      </p>
      <div class="request-list">
        {messages.map((change, place) => (
          <MessageRow key={place} change={change} open={change.status === "rewritten"} />
        ))}
        {schemas.map((change, place) => (
          <SchemaRow key={`schema ${place}`} change={change} />
        ))}
      </div>
    </>
  );
}

function Side({ label, section }: { label: string; section: Section | undefined }) {
  return (
    <div>
      <p class="trace-label">{label}</p>
      {section?.cards.map((card, index) => <TraceCard key={index} card={card} />) ?? (
        <p class="trace-hint">This run had no such step.</p>
      )}
    </div>
  );
}

function Row({ row, label, first }: { row: ComparedSection; label: string; first: boolean }) {
  const { title, before, after, differences } = row;
  const [open, setOpen] = useState(first);
  const { truth } = useContext(ReadingContext);
  const mark = differences.length === 0 ? "same" : !before ? "new" : !after ? "gone" : "differs";
  return (
    <details
      class="compare-row"
      open={open}
      data-first={first || undefined}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <strong>{title}</strong>
        <span class="request-gist">{gist(before)}</span>
        <span class="request-gist">{gist(after)}</span>
        <span class={`badge ${first ? "warn" : ""}`}>{mark}</span>
      </summary>
      {open && (
        <div class="compare-body">
          {before?.step && after?.step && <RequestDifference before={before.step} after={after.step} />}
          <div class="trace-pair">
            {/* The other run's line numbers belong to other code, so they lead nowhere. */}
            <ReadingContext.Provider value={{ truth }}>
              <Side label={label} section={before} />
            </ReadingContext.Provider>
            <Side label="This Run" section={after} />
          </div>
        </div>
      )}
    </details>
  );
}

function Steps({ before, after, label }: { before: TaskResult; after: TaskResult; label: string }) {
  const rows = useMemo(() => compareRuns(before, after), [before, after]);
  const first = rows.find(({ differences }) => differences.length > 0);
  return (
    <>
      <p class="trace-heading">
        {first ? `First difference: ${first.title.toLowerCase()}` : "No difference"}{" "}
        <span class="muted">{first ? first.differences.join(", ") : "both runs did exactly the same"}</span>
      </p>
      <div class="request-list">
        <div class="compare-head trace-label" aria-hidden="true">
          <span>{label}</span>
          <span>This Run</span>
        </div>
        {rows.map((row) => (
          <Row key={row.key} row={row} label={label} first={row === first} />
        ))}
      </div>
    </>
  );
}

function Summary({ label, task }: { label: string; task: TaskResult }) {
  return (
    <div>
      <p class="trace-label">{label}</p>
      <Outcome task={task} />{" "}
      <span class="muted">
        {count(task.steps, "step")}, {count(task.tokens, "token")}
      </span>
    </div>
  );
}

/** This Run beside another, step by step, open at the first difference. */
export function CompareView({ task, source, baselines, inspection, move }: ViewProps) {
  const { task: index, baseline: chosen } = inspection;
  const baseline = baselines.find(({ tasks }) => tasks === chosen) ?? baselines[0];
  const edits = useMemo(
    () => lineDiff(baseline?.source ?? "", source).filter(({ status }) => status !== "kept"),
    [baseline?.source, source],
  );
  if (!baseline)
    return (
      <p class="trace-empty">
        There is nothing to compare yet. Change the code and press Run: that Run will stand here beside this
        one.
      </p>
    );
  const other = sameTask(task, index, baseline.tasks);
  const added = edits.filter(({ status }) => status === "added").length;
  return (
    <div class="compare">
      <label class="compare-choice">
        Compare with
        <select
          class="field"
          value={baselines.indexOf(baseline)}
          onChange={(event) => move({ baseline: baselines[event.currentTarget.selectedIndex]?.tasks })}
        >
          {baselines.map(({ label }, place) => (
            <option key={place} value={place}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {other && (
        <div class="trace-pair compare-summary">
          <Summary label={baseline.label} task={other} />
          <Summary label="This Run" task={task} />
        </div>
      )}
      <details class="trace-fold compare-source" open={edits.length <= SHORT_DIFF || !other}>
        <summary>
          The code: {count(added, "line")} added, {edits.length - added} removed
        </summary>
        <SourceDiff before={baseline.source} after={source} />
      </details>
      {other ? (
        <Steps
          key={`${baselines.indexOf(baseline)} ${baseline.label}`}
          before={other}
          after={task}
          label={baseline.label}
        />
      ) : (
        <p class="trace-empty">
          That Run did not have this task, so only the code can be compared. Choose a Run on the same
          repository.
        </p>
      )}
    </div>
  );
}
