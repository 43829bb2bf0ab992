import { useEffect, useRef, useState } from "preact/hooks";
import { tally } from "../../engine/score.ts";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import { PRACTICE_CHOICE } from "../../models/real/choice.ts";
import type { BuiltCell } from "../../workers/cells/cell.ts";
import { DraftConflict } from "../data/DraftConflict.tsx";
import { useDraft } from "../data/use-draft.ts";
import { Editor } from "../editor/Editor.tsx";
import type { LineMark } from "../editor/line-marks.ts";
import { chosenModel } from "../model/choice.ts";
import { confirmSpend } from "../model/confirm-spend.ts";
import { ModelActivity } from "../model/ModelActivity.tsx";
import { useModelName } from "../model/use-model-name.ts";
import { CellResult } from "./CellResult.tsx";
import { CheckList } from "./CheckList.tsx";
import { warmUp } from "./cells-service.ts";
import { PythonCode } from "./PythonCode.tsx";
import { useCellRun } from "./use-cell-run.ts";
import "./cell.css";

export type Intent = { action: "run" | "check" } | { action: "edit"; line: number };

interface Props {
  id: string;
  cell: BuiltCell;
  hideOutput?: boolean | undefined;
  openTrace?: boolean | undefined;
  /** What the reader asked of the still page, before this was live. Read once the saved draft is in. */
  intent?(): Intent | undefined;
}

/** A cell or an exercise's code. The server renders it still; `lesson-cell.ts` brings it to life. */
export function CellBox({ id, cell, hideOutput, openTrace, intent }: Props) {
  const { exercise, setup } = cell;
  const draft = useDraft(`${exercise ? "exercise" : "cell"}/${id}`, cell.source);
  const { busy, status, error, last, ranHere, stale, modelStatus, start, stop, reset } = useCellRun(
    id,
    cell,
    draft.text,
  );
  const [mark, setMark] = useState<LineMark | null>(null);
  const [beforeReset, setBeforeReset] = useState<string>();
  const resetButton = useRef<HTMLButtonElement>(null);
  const modelName = useModelName();

  const run = () => start(draft.text, PRACTICE_CHOICE);
  const check = () => start(draft.text, PRACTICE_CHOICE, exercise);
  const whenIdle = (act: () => unknown) => () => draft.ready && !busy && act();
  const results = last.run?.results ?? [];
  const used = tally(results);

  // Typing ends the offer, so that Undo can never throw new work away.
  const undoable = draft.text === cell.source ? beforeReset : undefined;

  function startAgain() {
    if (!draft.ready) return;
    if (draft.text !== cell.source) setBeforeReset(draft.text);
    draft.edit(cell.source);
    reset();
  }

  function edit(text: string) {
    setBeforeReset(undefined);
    draft.edit(text);
  }

  async function runOnOwnModel() {
    const choice = chosenModel();
    const greatestTokens = results.reduce((sum, { budget }) => sum + budget.maxTokens, 0);
    if (await confirmSpend({ choice, likelyTokens: used.tokens, greatestTokens }))
      await start(draft.text, choice);
  }

  useEffect(() => {
    const asked = draft.ready ? intent?.() : undefined;
    if (asked?.action === "edit") setMark({ line: asked.line, focus: true });
    else if (asked) void (asked.action === "run" ? run() : check());
  }, [draft.ready]);

  useEffect(() => {
    const crash = results.flatMap(({ trace }) => trace).find((event) => event.type === "crash");
    if (ranHere && !stale) setMark(crash?.line ? { line: crash.line, error: crash.message } : null);
  }, [last]);

  const result = last.run && (
    <CellResult
      run={last.run}
      graded={setup.tasks.length > 0}
      stale={stale}
      openTrace={openTrace}
      onLine={(line) => setMark({ line, focus: true })}
    />
  );

  return (
    <>
      <div onFocusIn={warmUp}>
        <DraftConflict draft={draft} />
        {draft.ready ? (
          <Editor
            value={draft.text}
            onChange={edit}
            label={`Code of ${id.split("/")[1]}`}
            onRun={whenIdle(exercise ? check : run)}
            mark={mark}
          />
        ) : (
          <PythonCode source={cell.source} />
        )}
      </div>
      <div class="lesson-bar cell-bar needs-script">
        {exercise && (
          <button
            type="button"
            class="button small primary"
            data-action="check"
            aria-disabled={busy}
            onClick={whenIdle(check)}
          >
            Check
          </button>
        )}
        <button
          type="button"
          class={exercise ? "button small" : "button small primary"}
          data-action="run"
          aria-disabled={busy}
          onClick={whenIdle(run)}
        >
          Run
        </button>
        {modelName !== PRACTICE_MODEL && used.steps > 0 && (
          <button
            type="button"
            class="button small"
            data-action="own-model"
            aria-disabled={busy}
            onClick={whenIdle(runOnOwnModel)}
          >
            Run on {modelName}
          </button>
        )}
        <button type="button" class="button small" aria-disabled={!busy} onClick={() => busy && stop()}>
          Stop
        </button>
        <button type="button" class="button small quiet" ref={resetButton} onClick={startAgain}>
          Reset
        </button>
        {undoable !== undefined && (
          <button
            type="button"
            class="button small"
            onClick={() => {
              edit(undoable);
              resetButton.current?.focus();
            }}
          >
            Undo
          </button>
        )}
        <span role="status" class="muted">
          {status || (undoable !== undefined && "Reset. Undo brings your code back.")}
        </span>
      </div>
      {(error || modelStatus) && (
        <div class="cell-note">
          {error && (
            <p class="notice fail" role="alert">
              {error}
            </p>
          )}
          <ModelActivity status={modelStatus} />
        </div>
      )}
      {last.run?.checks && <CheckList checks={last.run.checks} stale={stale} />}
      {hideOutput && !ranHere ? (
        <details class="cell-fold">
          <summary>Predict first. Then run it, or show the output.</summary>
          {result}
        </details>
      ) : (
        result
      )}
    </>
  );
}
