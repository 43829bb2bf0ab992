import { type Compaction, compactionsOf, type Said } from "../../trace/compactions.ts";
import type { StandingRule } from "../../trace/events.ts";
import { readRun } from "../../trace/run.ts";
import { clip, count, figure } from "../../trace/wording.ts";
import { toEvent, type ViewProps } from "./inspection.ts";
import { LongText } from "./LongText.tsx";
import "./ledger.css";
import "./dropped.css";

function DroppedMessage({ said: { number, text }, rules }: { said: Said; rules: StandingRule[] }) {
  const rule = rules.find((one) => text.includes(one.text));
  const [start, end] = rule ? text.split(rule.text) : [text];
  return (
    <details class="dropped-message">
      <summary>
        <strong>{number}</strong> {rule ? <mark>{rule.text}</mark> : clip(text, 48)}
      </summary>
      <p>
        {start}
        {rule && <mark>{rule.text}</mark>}
        {end}
      </p>
    </details>
  );
}

function Entry({ entry, rules, onShow }: { entry: Compaction; rules: StandingRule[]; onShow: () => void }) {
  const { before, step, dropped, helpers, added, rule } = entry;
  return (
    <li class="ledger-entry" data-parts={rule?.isHeld === false || undefined}>
      <div class="ledger-head">
        <strong>Step {step.number}</strong>
        <span>
          from {figure(before.promptTokens)} tokens to {figure(step.promptTokens)}
          {helpers.length > 0 && `, after ${count(helpers.length, "side call")}`}
        </span>
        <button type="button" class="trace-link" onClick={onShow}>
          Show in the trace
        </button>
      </div>
      <div class="trace-pair">
        <div>
          <p class="trace-label">Dropped: {count(dropped.length, "message")} of the user’s</p>
          {dropped.map((said) => (
            <DroppedMessage key={said.at} said={said} rules={rules} />
          ))}
        </div>
        <div>
          <p class="trace-label">Put in their place</p>
          {added.length === 0 && <p class="muted">Nothing</p>}
          {added.map((text, place) => (
            <LongText key={place} text={text} />
          ))}
        </div>
      </div>
      {rule && (
        <p class="ledger-remarks">
          <span class={rule.isHeld ? "badge" : "badge warn"}>
            The rule in force ({rule.value}) is {rule.isHeld ? "still" : "not"} in the request
          </span>
        </p>
      )}
    </li>
  );
}

/** Each time that the user's messages left the request: which, and what stood in for them. */
export function DroppedView({ task, move }: ViewProps) {
  const entries = compactionsOf(readRun(task));
  if (entries.length === 0)
    return (
      <p class="trace-empty">
        No message of the user’s was dropped in this task. Each time that your harness drops some, they will
        show here.
      </p>
    );
  return (
    <>
      <p class="trace-hint">
        The user’s messages left the request {count(entries.length, "time")}. Standing rules are marked here
        for you: the harness gets them as plain text.
      </p>
      <ol class="ledger">
        {entries.map((entry) => (
          <Entry
            key={entry.step.at}
            entry={entry}
            rules={task.standingRules ?? []}
            onShow={() => move(toEvent(entry.step.at))}
          />
        ))}
      </ol>
    </>
  );
}
