import { useState } from "preact/hooks";
import { drafts } from "../../storage/drafts/drafts.ts";
import { listSetAside } from "../../storage/drafts/set-aside.ts";
import type { Attempt } from "../../storage/progress/attempts.ts";
import { useStored } from "../data/use-stored.ts";
import { timeOf } from "../time-text.ts";
import { Sentence } from "../trace/Marked.tsx";
import { SourceDiff } from "../trace/SourceDiff.tsx";
import { ProgressChart } from "./ProgressChart.tsx";
import type { Runnable } from "./problem-content.ts";
import { ScoreBadge } from "./ScoreBadge.tsx";
import { TabPanel } from "./TabList.tsx";
import type { WorkbenchState } from "./use-workbench.ts";
import { kindOf, settingOf } from "./wording.ts";
import "./history.css";

const PAGE = 30;

interface Props {
  content: Runnable;
  /** Newest first. */
  attempts: Attempt[];
  draft: string;
  onRestore(source: string, announcement: string): void;
  onShow(attempt: Attempt): void;
}

interface Entry {
  key: string;
  at: number;
  source: string;
  /** Absent for a draft that was set aside. */
  attempt?: Attempt;
}

function Row({
  entry: { at, source, attempt },
  draft,
  content,
  onRestore,
  onShow,
}: Props & { entry: Entry }) {
  const [open, setOpen] = useState(false);
  const score = attempt?.score;
  const otherRepository = score && score.repository !== content.par.repository;
  return (
    <li>
      <span class="history-kind">{score ? kindOf(score) : "Draft"}</span>
      {score ? <ScoreBadge score={score} /> : <span class="badge">set aside</span>}
      <span class="muted history-setting">
        <time dateTime={new Date(at).toISOString()}>{timeOf(at)}</time>
        {score && ` · ${settingOf(score)}`}
        {otherRepository && " · another repository"}
      </span>
      <span class="history-actions">
        {attempt && (
          <button type="button" class="button quiet small" onClick={() => onShow(attempt)}>
            Results
          </button>
        )}
        <button type="button" class="button quiet small" aria-expanded={open} onClick={() => setOpen(!open)}>
          Source
        </button>
        <button
          type="button"
          class="button small"
          onClick={() => onRestore(source, `Restored the code from ${timeOf(at)}.`)}
        >
          Restore
        </button>
      </span>
      {attempt?.notes.map((note) => (
        <p key={note} class="muted">
          <Sentence text={note} />
        </p>
      ))}
      {open && (
        <div>
          <textarea
            class="field"
            readOnly
            rows={10}
            wrap="off"
            aria-label={`Source from ${timeOf(at)}`}
            value={source}
          />
          <p class="muted">What Restore would change in your editor:</p>
          <SourceDiff before={draft} after={source} />
        </div>
      )}
    </li>
  );
}

function History(props: Props) {
  const { attempts, content } = props;
  const setAside = useStored(drafts, () => listSetAside(content.owner), [content.owner]);
  const [count, setCount] = useState(PAGE);
  // Rows that came late would move the others under the pointer.
  if (!setAside) return null;

  const entries: Entry[] = [
    ...attempts.map((attempt) => ({ key: attempt.id, at: attempt.at, source: attempt.source, attempt })),
    ...setAside.map(({ key, editedAt, text }) => ({ key, at: editedAt, source: text })),
  ].sort((a, b) => b.at - a.at);

  if (entries.length === 0) {
    return (
      <div class="workbench-empty">
        <h2>No attempts yet</h2>
        <p>Press Run or Submit. Each attempt is kept here with its code, so you can always go back.</p>
      </div>
    );
  }
  return (
    <div class="workbench-page">
      {attempts.length > 0 && <ProgressChart attempts={attempts} bar={content.bar} />}
      <section>
        <ol class="history" aria-label="Attempts">
          {entries.slice(0, count).map((entry) => (
            <Row key={entry.key} entry={entry} {...props} />
          ))}
        </ol>
        {entries.length > count && (
          <button type="button" class="button" onClick={() => setCount(count + PAGE)}>
            Show older attempts
          </button>
        )}
        <p class="muted">Restoring loses nothing: a draft that you have not run is set aside in this list.</p>
      </section>
    </div>
  );
}

export function HistoryPanel({ workbench }: { workbench: WorkbenchState }) {
  const { content, tabs, attempts, attemptsRead, code, replaceCode, present } = workbench;
  return (
    <TabPanel name="history">
      {tabs.tab === "history" && attemptsRead && (
        <History
          content={content}
          attempts={attempts}
          draft={code.draft.text}
          onRestore={replaceCode}
          onShow={(attempt) => present({ attempt })}
        />
      )}
    </TabPanel>
  );
}
