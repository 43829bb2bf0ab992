import { useEffect, useRef, useState } from "preact/hooks";
import type { BenchScore } from "../../bench/run/formats.ts";
import { benchRun, benchScores } from "../../storage/progress/bench.ts";
import type { StoredRun } from "../../workers/services/bench.ts";
import { bench } from "./service.ts";

export interface Overview extends StoredRun {
  scores: BenchScore[];
  /** Why the stored run cannot be read. */
  fault?: string;
}

const WATCH_MS = 1_000;

/** The stored run and scores, following other tabs. While `working`, this tab's own writes are ignored. */
export function useOverview(working: boolean): [Overview | undefined, () => Promise<void>] {
  const [overview, setOverview] = useState<Overview>();
  const latest = useRef(0);

  async function refresh(): Promise<void> {
    const mine = ++latest.current;
    const [run, scores] = await Promise.all([
      bench()
        .overview()
        .catch((error: Error) => ({ fault: error.message })),
      bench()
        .scores()
        .catch(() => []),
    ]);
    if (mine === latest.current) setOverview({ ...run, scores });
  }

  useEffect(() => void refresh(), []);

  useEffect(() => {
    if (working) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const soon = () => {
      timer ??= setTimeout(refresh, WATCH_MS);
    };
    // A tab that closes says nothing, so a busy run has to be watched.
    if (overview?.status?.busy) soon();
    const stops = [benchRun.onChange(soon), benchScores.onChange(soon)];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [working, overview]);

  return [overview, refresh];
}
