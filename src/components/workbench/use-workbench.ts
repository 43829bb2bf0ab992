import { useEffect, useRef, useState } from "preact/hooks";
import { DEFAULT_SEED } from "../../engine/task.ts";
import { attempts as attemptRecords, listAttempts } from "../../storage/progress/attempts.ts";
import { useStored } from "../data/use-stored.ts";
import { useCode } from "../editor/use-code.ts";
import type { Runnable } from "./problem-content.ts";
import { useAttention } from "./use-attention.ts";
import { useKeptFocus } from "./use-kept-focus.ts";
import { useRunner } from "./use-runner.ts";
import { useShortcuts } from "./use-shortcuts.ts";
import { type Shown, useShown } from "./use-shown.ts";
import { type TabLabels, useTabs } from "./use-tabs.ts";

interface Options {
  content: Runnable;
  labels: TabLabels;
  draftKey: string;
  starter: string;
  /** Other texts that the page can bring back, such as the solution. */
  known?: string[];
  /** The hidden set. Undefined until it has been read. */
  seed: number | undefined;
}

export type WorkbenchState = ReturnType<typeof useWorkbench>;

/** One file, its Runs and Submits, and the tabs around them: what a problem and an interview round share. */
export function useWorkbench({ content, labels, draftKey, starter, known = [], seed }: Options) {
  const { owner } = content;
  const root = useRef<HTMLDivElement>(null);
  const { tab, narrow, open } = useTabs(labels);
  const stored = useStored(attemptRecords, () => listAttempts(owner), [owner]);
  const attempts = stored ?? [];
  const code = useCode({
    draftKey,
    owner,
    starter,
    known: [...known, ...attempts.map(({ source }) => source)],
  });
  const { shown, show } = useShown(stored);
  const ready = code.draft.ready && seed !== undefined;
  const attention = useAttention(root, narrow);
  /** Results that came while the learner was busy with something else. */
  const [unseen, setUnseen] = useState<Shown>();

  function present(results: Shown) {
    setUnseen(undefined);
    show(results.attempt, results.tasks);
    open("results");
  }

  function offer(results: Shown) {
    const searching = document.activeElement?.matches("#results input[type=search]");
    if (!attention.movedOn() || (tab === "results" && !searching)) present(results);
    else setUnseen(results);
  }

  const runner = useRunner(content, {
    onStarted() {
      attention.expectResults();
      setUnseen(undefined);
      code.clearMark();
    },
    onScored(attempt, tasks) {
      offer({ attempt, tasks });
      const crash = tasks?.flatMap(({ trace }) => trace).find((event) => event.type === "crash");
      if (crash?.line) code.point({ line: crash.line, error: crash.message }, attempt.source);
    },
    onUnscored: () => offer(shown),
  });

  function start(hidden: boolean) {
    if (ready) runner.start({ source: code.draft.text, hidden, seed: hidden ? seed : DEFAULT_SEED });
  }

  function replaceCode(source: string, announcement: string) {
    code.replace(source, announcement);
    open("code");
  }

  useShortcuts(start);
  useKeptFocus(root);

  // EarlyStart.astro notes a press that came before the page could act on it.
  useEffect(() => {
    if (!ready || !root.current) return;
    const { dataset } = root.current;
    dataset.ready = "";
    if (dataset.pressed) start(dataset.pressed === "submit");
    delete dataset.pressed;
  }, [ready]);

  return {
    content,
    starter,
    root,
    tabs: { labels, tab, narrow, open },
    ready,
    /** Newest first. */
    attempts,
    attemptsRead: stored !== undefined,
    code,
    replaceCode,
    runner,
    start,
    shown,
    show,
    unseen,
    present,
  };
}
