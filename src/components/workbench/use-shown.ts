import { useEffect, useRef, useState } from "preact/hooks";
import type { Attempt, Result } from "../../storage/progress/attempts.ts";
import { loadTraces } from "../../storage/progress/traces.ts";
import type { TaskResult } from "../../trace/events.ts";

/** What Results shows. With no attempt, it is the starter's Run. */
export interface Shown {
  attempt: Result | null;
  /** Absent for a Submit, and for a Run whose traces have been dropped. */
  tasks?: TaskResult[];
}

export type Show = (attempt: Result | null, tasks?: TaskResult[]) => void;

/** Opens on the latest attempt, once `attempts` has been read. */
export function useShown(attempts: Attempt[] | undefined): { shown: Shown; show: Show } {
  const [shown, setShown] = useState<Shown>({ attempt: null });
  const asked = useRef(0);

  const show: Show = async (attempt, known) => {
    const mine = ++asked.current;
    const tasks = known ?? (attempt && !attempt.score.hidden ? await loadTraces(attempt.id) : undefined);
    if (mine === asked.current) setShown({ attempt, tasks });
  };

  useEffect(() => {
    if (attempts && asked.current === 0) show(attempts[0] ?? null);
    // "Start over", in another tab.
    else if (attempts?.length === 0) show(null);
  }, [attempts]);

  return { shown, show };
}
