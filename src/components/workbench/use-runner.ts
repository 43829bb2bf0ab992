import { proxy } from "comlink";
import { useRef, useState } from "preact/hooks";
import { attemptNotes, type ModelStatus } from "../../models/real/choice.ts";
import { type Attempt, recordAttempt } from "../../storage/attempts.ts";
import { type Unscored, unscoredRuns } from "../../storage/unscored.ts";
import type { TaskResult } from "../../trace/events.ts";
import { useStored } from "../data/use-stored.ts";
import { chosenModel } from "../model/choice.ts";
import { confirmSpend } from "../model/confirm-spend.ts";
import { problems } from "../problems-service.ts";
import type { ProblemContent } from "./problem-content.ts";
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
  unscored: Unscored | undefined;
  useCache: boolean;
  setUseCache(useCache: boolean): void;
  start(request: RunRequest): void;
  stop(): void;
}

interface Listeners {
  onStarted(): void;
  onScored(attempt: Attempt, tasks?: TaskResult[]): void;
  onUnscored(): void;
}

export function useRunner(content: ProblemContent, listeners: Listeners): Runner {
  const [busy, setBusy] = useState<Runner["busy"]>(null);
  const [ending, setEnding] = useState("");
  const [status, setStatus] = useState<ModelStatus | null>(null);
  const unscored = useStored(unscoredRuns, () => unscoredRuns.get(content.id), [content.id]);
  const [useCache, setUseCache] = useState(true);
  const current = useRef<RunRequest | null>(null);
  const latest = useRef(listeners);
  latest.current = listeners;

  async function attempt(request: RunRequest): Promise<string> {
    const { hidden, source } = request;
    const total = hidden ? content.hiddenCount : content.visibleCount;
    // Reports come on ports of their own, so one can arrive after the run has ended.
    const report = (progress: Progress) => current.current === request && setBusy({ hidden, progress });
    const model = chosenModel(useCache);

    if (hidden) {
      if (model.kind === "real") report({ phase: "confirm", done: 0, total });
      const forecast = { likelyTokens: content.par.tokens, greatestTokens: total * content.maxTokens };
      if (!(await confirmSpend({ choice: model, ...forecast })))
        return "Submit cancelled. Nothing was spent.";
    }

    let lastStatus: ModelStatus | null = null;
    setStatus(null);
    if (unscored) void unscoredRuns.delete(content.id);
    report({ phase: "python", done: 0, total });
    const outcome = await problems().run(
      { ...request, problem: content.id, model },
      proxy((progress: Progress) => void report(progress)),
      proxy((next: ModelStatus) => {
        lastStatus = next;
        if (current.current === request || current.current === null) setStatus(next);
      }),
    );
    if (outcome.type === "stopped") return "Stopped. Nothing was scored.";
    if (outcome.type === "unscored") throw new Error(outcome.message);

    const { score } = outcome;
    const recorded = await recordAttempt({ score, source, notes: attemptNotes(lastStatus) });
    latest.current.onScored(recorded, score.tasks);
    return verdictOf(score);
  }

  async function start(request: RunRequest): Promise<void> {
    if (current.current) return;
    current.current = request;
    latest.current.onStarted();
    try {
      setEnding(await attempt(request));
    } catch (error) {
      await unscoredRuns.set(content.id, { request, message: (error as Error).message });
      setEnding(`${kindOf(request)}: not scored.`);
      latest.current.onUnscored();
    }
    current.current = null;
    setBusy(null);
    setStatus((last) => last && { ...last, waiting: null });
  }

  return {
    busy,
    ending,
    status,
    unscored,
    useCache,
    setUseCache,
    start,
    stop: () => current.current && problems().stop(),
  };
}
