import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { inWords } from "../../basics/in-words.ts";
import { type Package, packagesIn } from "../../engine/packages.ts";
import { PRACTICE_MODEL } from "../../models/chat.ts";
import { Icon } from "../Icon.tsx";
import { ModelActivity } from "../model/ModelActivity.tsx";
import { SavedModelRetirement } from "../model/RetirementNotice.tsx";
import { useModelName } from "../model/use-model-name.ts";
import { PackageStatus } from "./PackageStatus.tsx";
import type { Runnable } from "./problem-content.ts";
import { ResumeOffer } from "./UnscoredNotice.tsx";
import type { Runner } from "./use-runner.ts";

const PATIENCE_MS = 4000;

interface Props {
  content: Runnable;
  runner: Runner;
  source: string;
  extras?: ComponentChildren;
  /** Given while there are results that the learner has not been shown. */
  onShowResults?: () => void;
  onStart(hidden: boolean): void;
}

/** True once `sign` has stayed the same for a while. */
function useStalled(sign: string): boolean {
  const [stalledOn, setStalledOn] = useState<string>();
  useEffect(() => {
    setStalledOn(undefined);
    const timer = setTimeout(() => setStalledOn(sign), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [sign]);
  return stalledOn === sign;
}

function waitingFor(
  { hidden, progress }: NonNullable<Runner["busy"]>,
  stalled: boolean,
  awaited: string | undefined,
  packages: Package[],
): string {
  if (progress.phase === "confirm") return "Waiting for you to confirm the cost…";
  if (progress.phase === "python") {
    if (packages.length > 0) return `Loading ${inWords(packages)}. The wait is not the task's time…`;
    return stalled ? "Still loading Python. It is about 7 MB, and is fetched only once." : "Starting Python…";
  }
  if (!stalled) return `Running ${progress.total} ${hidden ? "hidden" : "visible"} tasks…`;
  return awaited
    ? `Waiting for ${awaited} to reply…`
    : "Waiting for your code to return. If it is in an endless loop, press Stop.";
}

export function ActionBar({ content, runner, source, extras, onShowResults, onStart }: Props) {
  const { busy, status } = runner;
  const model = useModelName();
  const packages = useMemo(() => packagesIn(source), [source]);
  const progress = busy?.progress;
  const stalled = useStalled(
    [progress?.phase, progress?.done, status?.fresh, status?.cached, !status?.unanswered].join(),
  );
  const awaited = status?.unanswered ? `${model} at ${status.unanswered.host}` : undefined;
  const unfinished = busy ? undefined : runner.unscored.find(({ paid }) => paid);
  const counting = progress?.phase === "tasks";
  const idle = `Run tries ${content.visibleCount} visible tasks. Submit scores ${content.hiddenCount} hidden ones.`;

  return (
    <section class="action-bar" aria-label="Run and submit" tabIndex={-1} data-pagefind-ignore>
      {progress && (
        <progress aria-label="Tasks finished" max={progress.total} value={counting ? progress.done : 0} />
      )}
      <div class="action-extras">
        {unfinished && <ResumeOffer unscored={unfinished} onResume={runner.resume} />}
        {!busy && !status && !unfinished && <SavedModelRetirement />}
        <ModelActivity status={status} />
        {packages.length > 0 && <PackageStatus packages={packages} busy={!!busy} />}
        {model !== PRACTICE_MODEL && (
          <label title="Ask the model afresh, and pay again, even for a request that it has answered before">
            <input
              type="checkbox"
              checked={!runner.useCache}
              onChange={({ currentTarget }) => runner.setUseCache(!currentTarget.checked)}
            />
            Run without cache
          </label>
        )}
        {extras}
      </div>
      <p role="status">
        {busy ? waitingFor(busy, stalled && !status?.waiting, awaited, packages) : runner.ending || idle}
        {/* The progress bar says this to a screen reader, without an interruption for each task. */}
        {counting && progress.done > 0 && <span aria-hidden="true"> {progress.done} done.</span>}
      </p>
      {onShowResults && (
        <button type="button" class="button small" onClick={onShowResults}>
          Show results
        </button>
      )}
      {/* Not `disabled`, which would drop the keyboard's focus. */}
      <div class="action-buttons">
        <button type="button" class="button" aria-disabled={!busy} onClick={runner.stop}>
          <Icon name="square" /> Stop
        </button>
        <button
          type="button"
          class="button"
          title="Ctrl/⌘ Enter"
          data-starts="run"
          aria-disabled={!!busy}
          onClick={() => onStart(false)}
        >
          <Icon name="run" /> Run
        </button>
        <button
          type="button"
          class="button primary"
          title="Ctrl/⌘ Shift Enter"
          data-starts="submit"
          aria-disabled={!!busy}
          onClick={() => onStart(true)}
        >
          <Icon name="submit" /> Submit
        </button>
      </div>
    </section>
  );
}
