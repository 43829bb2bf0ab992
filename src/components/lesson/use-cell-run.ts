import { proxy } from "comlink";
import { useRef, useState } from "preact/hooks";
import { inWords } from "../../basics/in-words.ts";
import { packagesIn } from "../../engine/packages.ts";
import type { ModelChoice, ModelStatus } from "../../models/real/choice.ts";
import { allPassed, type BuiltCell, type CellRun, type Exercise } from "../../workers/cells/cell.ts";
import { cells } from "./cells-service.ts";
import { passExercise } from "./pass-exercise.ts";

function endingOf(run: CellRun, edited: boolean): string {
  if (edited) return run.checks ? "Edited since the last check." : "Edited since the last run.";
  if (run.checks) return allPassed(run) ? "All checks passed." : "Not there yet.";
  return "Finished.";
}

/** One cell's latest run, starting with the one that the build made. `text` is the code as it stands. */
export function useCellRun(id: string, { source: original, setup, shown }: BuiltCell, text: string) {
  const built = { run: shown, source: original };
  const [last, setLast] = useState(built);
  const [state, setState] = useState({ busy: false, status: "", error: "" });
  const [modelStatus, setModelStatus] = useState<ModelStatus | null>(null);
  const turn = useRef(0);

  async function start(source: string, choice: ModelChoice, exercise?: Exercise) {
    const mine = ++turn.current;
    const say = (status: string, busy = false, error = "") =>
      mine === turn.current && setState({ busy, status, error });
    setModelStatus(null);
    try {
      const packages = packagesIn(source);
      say(packages.length > 0 ? `Loading ${inWords(packages)}…` : "Starting Python…", true);
      await cells().warmUp(packages);
      if (mine !== turn.current) return;
      say("Running…", true);
      const onStatus = choice.kind === "real" ? proxy(setModelStatus) : undefined;
      const run = await cells().run({ id, source, setup, choice, exercise }, onStatus);
      if (!run || mine !== turn.current) return;
      if (allPassed(run)) await passExercise(id);
      setLast({ run, source });
      say("");
    } catch (error) {
      say("", false, error instanceof Error ? error.message : String(error));
    }
  }

  function stop(status = "Stopped.") {
    turn.current++;
    if (state.busy) void cells().stop(id);
    setModelStatus((before) => before && { ...before, waiting: null });
    setState({ busy: false, status, error: "" });
  }

  function reset() {
    stop("");
    setLast(built);
  }

  const ranHere = last.run !== shown;
  const stale = last.source !== text;
  const ending = last.run && ranHere && !state.error ? endingOf(last.run, stale) : "";
  return { ...state, status: state.status || ending, last, ranHere, stale, modelStatus, start, stop, reset };
}
