import { useEffect, useRef, useState } from "preact/hooks";
import type { Score } from "../../engine/score.ts";
import type { Attempt, Result } from "../../storage/progress/attempts.ts";
import { loadTraces, tracedAttempts } from "../../storage/progress/traces.ts";
import type { TaskResult } from "../../trace/events.ts";
import { address } from "../address.ts";
import { timeOf } from "../time-text.ts";
import type { Baseline } from "../trace/TaskInspector.tsx";
import { outOf } from "./wording.ts";

/** Undefined while they are on their way, and null if they could not be fetched. */
export function useStarterTasks(problem: string): TaskResult[] | null | undefined {
  const [tasks, setTasks] = useState<TaskResult[] | null>();
  useEffect(() => {
    fetch(address(`generated/starters/${problem}.json`))
      .then((response) => response.json())
      .then((score: Score) => setTasks(score.tasks))
      .catch(() => setTasks(null));
  }, [problem]);
  return tasks;
}

/** The kept Runs other than `shown`, starting with the one before it. Traces are large, so `wanted` gates the reading. */
export function useRunBaselines(attempts: Attempt[], shown: Result | null, wanted: boolean): Baseline[] {
  const [baselines, setBaselines] = useState<Baseline[]>([]);
  const read = useRef(new Map<string, Baseline>());

  useEffect(() => {
    if (!wanted || shown?.score.hidden) return;
    let current = true;
    const later = (run: Attempt) => Number(shown !== null && run.at > shown.at);
    void (async () => {
      const kept = await tracedAttempts();
      const runs = attempts
        .filter(({ id }) => kept.has(id) && id !== shown?.id)
        .sort((a, b) => later(a) - later(b));
      const found = new Map<string, Baseline>();
      for (const { id, at, source, score } of runs) {
        const tasks = read.current.get(id)?.tasks ?? (await loadTraces(id));
        if (!current) return;
        if (tasks) found.set(id, { label: `Run at ${timeOf(at)} (${outOf(score)})`, source, tasks });
      }
      read.current = found;
      if (current) setBaselines([...found.values()]);
    })();
    return () => {
      current = false;
    };
  }, [attempts, shown, wanted]);

  return baselines;
}
