import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DEFAULT_SEED } from "../../engine/task.ts";
import { attempts as attemptRecords, listAttempts } from "../../storage/attempts.ts";
import { helpSeen, NO_HELP } from "../../storage/help-seen.ts";
import { hiddenSets } from "../../storage/hidden-sets.ts";
import { useStored } from "../data/use-stored.ts";
import { useCode } from "../editor/use-code.ts";
import { TooSmallNotice } from "../repository/RepositoryNotices.tsx";
import { ActionBar } from "./ActionBar.tsx";
import { CodeHalf } from "./CodeHalf.tsx";
import { Debrief } from "./Debrief.tsx";
import { Help } from "./Help.tsx";
import { History } from "./History.tsx";
import type { ProblemContent } from "./problem-content.ts";
import { Results } from "./Results.tsx";
import { EVEN_SPLIT, Splitter } from "./Splitter.tsx";
import { TabList, TabPanel } from "./TabList.tsx";
import { useAttention } from "./use-attention.ts";
import { useKeptFocus } from "./use-kept-focus.ts";
import { useRunner } from "./use-runner.ts";
import { useShortcuts } from "./use-shortcuts.ts";
import { type Shown, useShown } from "./use-shown.ts";
import { useTabs } from "./use-tabs.ts";
import "./workbench.css";
import "./panels.css";

interface Props {
  content: ProblemContent;
  /** These three are slots, rendered by the build. */
  statement?: ComponentChildren;
  explanation?: ComponentChildren;
  /** The starter's trace, readable before any script has run. */
  preview?: ComponentChildren;
}

export function Workbench({ content, statement, explanation, preview }: Props) {
  const { id } = content;
  const root = useRef<HTMLDivElement>(null);
  const { tab, narrow, open } = useTabs();
  const [share, setShare] = useState(EVEN_SPLIT);
  const seed = useStored(hiddenSets, async () => (await hiddenSets.get(id)) ?? DEFAULT_SEED, [id]);
  const stored = useStored(attemptRecords, () => listAttempts(id), [id]);
  const attempts = stored ?? [];
  const seen = useStored(helpSeen, () => helpSeen.get(id), [id]) ?? NO_HELP;
  const solved = attempts.some(({ score }) => score.hidden && score.solved);
  const code = useCode({
    draftKey: `problem/${id}`,
    owner: id,
    starter: content.starter,
    known: [content.solution, ...attempts.map(({ source }) => source)],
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

  function submitNewSet(source: string) {
    if (!ready || runner.busy) return;
    const next = attempts.reduce((highest, { score }) => Math.max(highest, score.seed), seed) + 1;
    void hiddenSets.set(id, next);
    runner.start({ source, hidden: true, seed: next });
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

  return (
    <div
      class="workbench"
      ref={root}
      data-problem={id}
      data-tab={tab}
      style={{ "--left-share": `${share}%` }}
    >
      <TabList tab={tab} onOpen={(name) => (name === "results" && unseen ? present(unseen) : open(name))} />
      <TabPanel name="problem">
        <TooSmallNotice problem={id} onRun={() => start(false)} />
        {statement}
      </TabPanel>
      <TabPanel name="results">
        <Results
          content={content}
          attempts={attempts}
          draft={code.draft.text}
          shown={shown}
          show={show}
          preview={preview}
          unscored={runner.unscored}
          onResume={runner.resume}
          onNewSet={submitNewSet}
          onDebrief={() => open("debrief")}
          onLine={(line, ran) => {
            open("code");
            code.point({ line, focus: true }, ran);
          }}
        />
      </TabPanel>
      <TabPanel name="history">
        {tab === "history" && stored && (
          <History
            content={content}
            attempts={attempts}
            draft={code.draft.text}
            onRestore={replaceCode}
            onShow={(attempt) => present({ attempt })}
          />
        )}
      </TabPanel>
      <TabPanel name="help">
        {tab === "help" && (
          <Help
            content={content}
            seen={seen}
            solved={solved}
            code={code}
            explanation={explanation}
            onUseSolution={() => replaceCode(content.solution, "The solution is in the editor.")}
          />
        )}
      </TabPanel>
      <TabPanel name="debrief">
        {tab === "debrief" && stored && <Debrief content={content} seen={seen} solved={solved} />}
      </TabPanel>
      <Splitter share={share} onChange={setShare} />
      <CodeHalf code={code} starter={content.starter} narrow={narrow} onRun={() => start(false)} />
      <ActionBar
        content={content}
        runner={runner}
        seed={seed ?? DEFAULT_SEED}
        onFirstSet={() => hiddenSets.delete(id)}
        onShowResults={unseen && (() => present(unseen))}
        onStart={start}
      />
    </div>
  );
}
