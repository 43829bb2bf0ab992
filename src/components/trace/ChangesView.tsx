import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FileChange } from "../../trace/events.ts";
import { changeVerb, editsOf, netChanges, unseenChanges } from "../../trace/file-changes.ts";
import { lineDiff } from "../../trace/line-diff.ts";
import { readRun } from "../../trace/run.ts";
import { clip, count } from "../../trace/wording.ts";
import { toEvent, type ViewProps } from "./inspection.ts";
import { Marked } from "./Marked.tsx";
import { Diff } from "./SourceDiff.tsx";
import "./changes.css";

/** With more than this in a list, its diffs start folded. */
const OPEN_AT_MOST = 8;

interface FileProps {
  change: FileChange;
  startsOpen: boolean;
  /** When and by whom. */
  lead?: string;
  children?: ComponentChildren;
}

function FileDiff({ change, startsOpen, lead, children }: FileProps) {
  const [open, setOpen] = useState(startsOpen);
  const lines = useMemo(() => lineDiff(change.before ?? "", change.after ?? ""), [change]);
  const amount = (wanted: string) => lines.filter(({ status }) => status === wanted).length;
  const [added, removed] = [amount("added"), amount("removed")];
  return (
    <details class="change" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {lead && <strong>{lead}</strong>}
        <span class="muted">{changeVerb(change)}</span>
        <code>
          <Marked text={change.path} />
        </code>
        {change.by && <span class="badge warn">by {change.by}</span>}
        <span class="change-size">
          <span class="pass">+{added}</span> <span class="fail">−{removed}</span>
        </span>
      </summary>
      {children}
      {unseenChanges(change).map((text) => (
        <p key={text} class="change-note warn">
          {text}
        </p>
      ))}
      {open && added + removed > 0 && <Diff lines={lines} numbered />}
    </details>
  );
}

/** The files at the end against the start, and then each edit. */
export function ChangesView({ task, move }: ViewProps) {
  const edits = useMemo(() => editsOf(readRun(task)), [task]);
  const net = useMemo(() => netChanges(edits), [edits]);
  if (edits.length === 0)
    return <p class="trace-empty">No file was changed in this task. Each edit will show here.</p>;
  return (
    <div class="changes">
      <p class="trace-heading">
        The end against the start <span class="muted">{count(net.length, "file")}</span>
      </p>
      {net.length === 0 && <p class="trace-hint">Every edit was undone: the files are as they began.</p>}
      {net.map((change) => (
        <FileDiff key={change.path} change={change} startsOpen={net.length <= OPEN_AT_MOST} />
      ))}
      <p class="trace-heading">
        Each edit <span class="muted">{count(edits.length, "edit")}, in order</span>
      </p>
      {edits.map((edit, place) => (
        <FileDiff
          key={place}
          change={edit}
          startsOpen={edits.length > 1 && edits.length <= OPEN_AT_MOST}
          lead={edit.step > 0 ? `Step ${edit.step}` : "Start"}
        >
          <p class="change-note">
            <code>
              <Marked text={clip(edit.call, 120)} />
            </code>
            <button type="button" class="trace-link" onClick={() => move(toEvent(edit.at))}>
              Show in the trace
            </button>
          </p>
        </FileDiff>
      ))}
    </div>
  );
}
