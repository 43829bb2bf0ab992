import { proxy } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import { attemptNotes, type ModelStatus } from "../../models/real/choice.ts";
import { submitForecast } from "../../models/real/cost.ts";
import { type Result, recordAttempt } from "../../storage/progress/attempts.ts";
import { type Unscored, unscoredRuns } from "../../storage/progress/unscored.ts";
import { onNotice } from "../../storage/store/notices.ts";
import type { TaskResult } from "../../trace/events.ts";
import { useStored } from "../data/use-stored.ts";
import { confirmSpend } from "../model/confirm-spend.ts";
import { Resumable, type Unfinished, unfinishedRuns } from "../model/resumable.ts";
import { problems } from "../problems-service.ts";
import type { Runnable } from "./problem-content.ts";
import { kindOf, verdictOf } from "./wording.ts";

type RunRequest = Unscored["request"];

export interface Progress {
  phase: "confirm" | "python" | "tasks";
  done: number;
  total: number;
}

export interface Runner {
  busy: { hidden: boolean; progress: Progress } | null;
  /** How the last one ended, in words. */
  ending: string;
  status: ModelStatus | null;
  unscored: Unfinished[];
  useCache: boolean;
  setUseCache(useCache: boolean): void;
  start(request: RunRequest): void;
  resume(unscored: Unfinished): void;
  stop(): void;
}

interface Listeners {
  onStarted(): void;
  onScored(result: Result, tasks?: TaskResult[]): void;
  onUnscored(): void;
}

export function useRunner(content: Runnable, listeners: Listeners): Runner {
  const [busy, setBusy] = useState<Runner["busy"]>(null);
  const [ending, setEnding] = useState("");
  const [status, setStatus] = useState<ModelStatus | null>(null);
  const unscored = useStored(unscoredRuns, () => unfinishedRuns(content.owner), [content.owner]) ?? [];
  const [useCache, setUseCache] = useState(true);
  const current = useRef<RunRequest | null>(null);
  const latest = useRef(listeners);
  latest.current = listeners;

  // "Start over" stops the run, and that must leave no Resume behind.
  const resumable = useRef<Resumable>();
  useEffect(() => onNotice(({ type }) => type === "erased" && resumable.current?.end()), []);

  async function attempt(request: RunRequest, run: Resumable): Promise<string> {
    const { hidden, source } = request;
    const total = hidden ? content.hiddenCount : content.visibleCount;
    // Reports come on ports of their own, so one can arrive after the run has ended.
    const report = (progress: Progress) => current.current === request && setBusy({ hidden, progress });
    const model = run.choice;

    if (hidden) {
      if (model.kind === "real") report({ phase: "confirm", done: 0, total });
      const forecast = submitForecast(
        { parTokens: content.par.tokens, tasks: total, maxTokens: content.maxTokens },
        run.keptTokens,
      );
      if (!(await confirmSpend({ choice: model, ...forecast })))
        return "Submit cancelled. Nothing was spent.";
    }

    setStatus(null);
    void run.begin();
    report({ phase: "python", done: 0, total });
    const outcome = await problems().run(
      { ...request, problem: content.id, model },
      proxy((progress: Progress) => void report(progress)),
      proxy((next: ModelStatus) => {
        run.note(next);
        if (current.current === request || current.current === null) setStatus(next);
      }),
    );
    run.note(outcome.status);
    if (outcome.type === "stopped") {
      await run.end(model.kind === "real" ? "You stopped it." : undefined);
      return "Stopped. Nothing was scored.";
    }
    if (outcome.type === "unscored") throw new Error(outcome.message);

    const { score } = outcome;
    const recorded = await recordAttempt({
      owner: content.owner,
      score,
      source,
      notes: attemptNotes(outcome.status),
      spent: run.spent,
    });
    await run.end();
    latest.current.onScored(recorded, score.tasks);
    return verdictOf(score);
  }

  async function start(request: RunRequest, resumed?: Unfinished): Promise<void> {
    if (current.current) return;
    current.current = request;
    latest.current.onStarted();
    const run = new Resumable({ problem: content.owner, request, useCache, unfinished: unscored, resumed });
    resumable.current = run;
    try {
      setEnding(await attempt(request, run));
    } catch (error) {
      await run.end((error as Error).message);
      setEnding(`${kindOf(request)}: not scored.`);
      latest.current.onUnscored();
    }
    current.current = null;
    resumable.current = undefined;
    setBusy(null);
    setStatus((last) => last && { ...last, waiting: null, unanswered: null });
  }

  return {
    busy,
    ending,
    status,
    unscored,
    useCache,
    setUseCache,
    start,
    resume: (resumed) => start({ ...resumed.request }, resumed),
    stop: () => current.current && problems().stop(),
  };
}
