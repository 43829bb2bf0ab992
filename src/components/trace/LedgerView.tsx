import { type LedgerEntry, ledgerOf } from "../../trace/ledger.ts";
import { readRun } from "../../trace/run.ts";
import { clip, count } from "../../trace/wording.ts";
import { toEvent, type ViewProps } from "./inspection.ts";
import { LongText } from "./LongText.tsx";
import { Marked, Sentence } from "./Marked.tsx";
import "./ledger.css";

function Entry({ entry, onShow }: { entry: LedgerEntry; onShow: () => void }) {
  const { step, call, effects, result, told, injected, remarks } = entry;
  return (
    <li class="ledger-entry" data-parts={remarks.length > 0 || undefined}>
      <div class="ledger-head">
        <strong>{step > 0 ? `Step ${step}` : "Start"}</strong>
        <code>
          <Marked text={clip(call, 160)} />
        </code>
        <button type="button" class="trace-link" onClick={onShow}>
          Show in the trace
        </button>
      </div>
      <div class="trace-pair">
        <div>
          <p class="trace-label">What really happened</p>
          {effects.length === 0 && <p class="muted">Nothing</p>}
          {effects.map((effect, place) => (
            <p key={place} class="ledger-effect">
              <Sentence text={effect} />
            </p>
          ))}
        </div>
        <div>
          <p class="trace-label">What the model was told</p>
          {told === null ? <p class="muted">Nothing</p> : <LongText text={told || "(no text)"} />}
          {told?.includes(result) !== true && <p class="trace-notes">The tool gave: {clip(result, 160)}</p>}
        </div>
      </div>
      {(injected || remarks.length > 0) && (
        <p class="ledger-remarks">
          {injected && <span class="badge injected">Injected fault</span>}
          {remarks.map((remark) => (
            <span key={remark} class="badge warn">
              {remark}
            </span>
          ))}
        </p>
      )}
    </li>
  );
}

/** The world's own record of what was done, beside what the model was told of it. */
export function LedgerView({ task, move }: ViewProps) {
  const rows = ledgerOf(readRun(task));
  if (rows.length === 0)
    return (
      <p class="trace-empty">
        Nothing was done to the world in this task. Each call that acts will show here.
      </p>
    );
  const done = rows.flatMap((row) => (row.type === "call" ? row.effects : [])).length;
  return (
    <>
      <p class="trace-hint">
        The world’s own record, which the checks read: {count(done, "thing")} really happened. The harness and
        the model see only the results.
      </p>
      <ol class="ledger">
        {rows.map((row) =>
          row.type === "call" ? (
            <Entry key={row.at} entry={row} onShow={() => move(toEvent(row.at))} />
          ) : (
            <li key={row.at} class="ledger-break">
              {row.injected && <span class="badge injected">Injected</span>} <Sentence text={row.text} />
            </li>
          ),
        )}
      </ol>
    </>
  );
}
