import type { ComponentChildren } from "preact";
import { PACK_SIZES, type PackName, type Phase } from "../../bench/release.ts";
import { Icon } from "../Icon.tsx";
import { Sentence } from "../trace/Marked.tsx";
import type { Stages } from "./use-stages.ts";

interface StageProps {
  name: string;
  done: boolean;
  /** Absent when it cannot be run now. */
  onRun?: (() => void) | false;
  label?: string;
  children: ComponentChildren;
}

function Stage({ name, done, onRun, label = name, children }: StageProps) {
  return (
    <li class={done ? "pass" : undefined}>
      <span role="img" aria-label={done ? "Done" : "To do"}>
        <Icon name={done ? "pass" : "untried"} />
      </span>
      <div>
        <strong>{name}</strong>
        <div class="muted">{children}</div>
      </div>
      <button type="button" class="button small" aria-disabled={!onRun} onClick={onRun || undefined}>
        {label}
      </button>
    </li>
  );
}

interface Props {
  stages: Stages;
  pack: PackName;
  ready: boolean;
  /** The code is not the unfinished run's. */
  edited: boolean;
  onInit(): void;
}

export function StageList({ stages, pack, ready, edited, onInit }: Props) {
  const { work, overview } = stages;
  const status = work?.anew ? undefined : overview?.status;
  const prepared = !!status || !!work?.anew;
  const live = work?.progress;
  const notPackable = status && overview?.notPackable;

  function phaseStage(phase: Phase, name: string, unit: string, about: string, follows: boolean) {
    const total = PACK_SIZES[work?.anew ?? status?.run.pack ?? pack][phase];
    const passed = phase === "ingestion" && live?.phase === "tests";
    const done = live?.phase === phase ? live.done : passed ? total : (status?.phases[phase].done ?? 0);
    const closed = passed || !!status?.phases[phase].closed;
    return (
      <Stage
        name={name}
        done={closed}
        onRun={ready && follows && !closed && !edited && (() => stages.advance([phase]))}
      >
        {about}
        <span class="bench-progress">
          <progress aria-label={name} value={done} max={total} />
          {done} of {total} {unit}
        </span>
      </Stage>
    );
  }

  return (
    <ol class="bench-stages">
      <Stage name="Init" label="Reset" done onRun={ready && onInit}>
        Puts the starter in the editor.
      </Stage>
      <Stage name="Prepare" done={prepared} onRun={ready && (() => stages.advance([], pack))}>
        Begins a run, with this code and model.
      </Stage>
      {phaseStage(
        "ingestion",
        "Ingest",
        "messages",
        "Each message, in order. Then memory is frozen.",
        prepared,
      )}
      {phaseStage(
        "tests",
        "Evaluate",
        "tests",
        "Each test, with memory read-only.",
        !!status?.phases.ingestion.closed,
      )}
      <Stage
        name="Package"
        done={!!status && stages.packaged}
        onRun={ready && !!status?.phases.tests.closed && !notPackable && stages.pack}
      >
        {notPackable ? (
          <Sentence text={notPackable} />
        ) : (
          <>
            Saves <code>submission.zip</code>, from the full pack. It is practice on our data, not an entry
            for DolphinBench’s leaderboard, and no judge runs.
          </>
        )}
      </Stage>
    </ol>
  );
}
