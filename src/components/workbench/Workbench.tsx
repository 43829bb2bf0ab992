import type { ComponentChildren } from "preact";
import { DEFAULT_SEED } from "../../engine/task.ts";
import { helpSeen, NO_HELP } from "../../storage/progress/help-seen.ts";
import { hiddenSets } from "../../storage/progress/hidden-sets.ts";
import { useStored } from "../data/use-stored.ts";
import { TooSmallNotice } from "../repository/RepositoryNotices.tsx";
import { Debrief } from "./Debrief.tsx";
import { Frame } from "./Frame.tsx";
import { Help } from "./Help.tsx";
import { HistoryPanel } from "./History.tsx";
import type { ProblemContent } from "./problem-content.ts";
import { Results } from "./Results.tsx";
import { SubmitResult } from "./SubmitResult.tsx";
import { TabPanel } from "./TabList.tsx";
import { useStarterTasks } from "./use-baselines.ts";
import { TABS } from "./use-tabs.ts";
import { useWorkbench } from "./use-workbench.ts";

interface Props {
  content: ProblemContent;
  /** These three are slots, rendered by the build. */
  statement?: ComponentChildren;
  explanation?: ComponentChildren;
  /** The starter's trace, readable before any script has run. */
  preview?: ComponentChildren;
}

export function Workbench({ content, statement, explanation, preview }: Props) {
  const { id, starter, solution } = content;
  const seed = useStored(hiddenSets, async () => (await hiddenSets.get(id)) ?? DEFAULT_SEED, [id]);
  const seen = useStored(helpSeen, () => helpSeen.get(id), [id]) ?? NO_HELP;
  const starterTasks = useStarterTasks(id);
  const workbench = useWorkbench({
    content,
    labels: TABS,
    draftKey: `problem/${id}`,
    starter,
    known: [solution],
    seed,
  });
  const { attempts, code, runner, tabs } = workbench;
  const solved = attempts.some(({ score }) => score.hidden && score.solved);

  function submitNewSet(source: string) {
    if (seed === undefined || !workbench.ready || runner.busy) return;
    const next = attempts.reduce((highest, { score }) => Math.max(highest, score.seed), seed) + 1;
    void hiddenSets.set(id, next);
    runner.start({ source, hidden: true, seed: next });
  }

  const otherSet = seed !== undefined && seed !== DEFAULT_SEED && (
    <span>
      Submit uses hidden set {seed}.{" "}
      <button type="button" class="button small" onClick={() => hiddenSets.delete(id)}>
        Back to the first set
      </button>
    </span>
  );

  return (
    <Frame workbench={workbench} extras={otherSet}>
      <TabPanel name="problem">
        <TooSmallNotice problem={id} onRun={() => workbench.start(false)} />
        {statement}
      </TabPanel>
      <TabPanel name="results">
        <Results
          workbench={workbench}
          starter={{ tasks: starterTasks, checks: content.starterChecks }}
          preview={preview}
          submitted={({ score, source }) => (
            <SubmitResult
              content={content}
              score={score}
              edited={code.draft.text !== source}
              onNewSet={() => submitNewSet(source)}
              onDebrief={() => tabs.open("debrief")}
            />
          )}
        />
      </TabPanel>
      <HistoryPanel workbench={workbench} />
      <TabPanel name="help">
        {tabs.tab === "help" && (
          <Help
            content={content}
            seen={seen}
            solved={solved}
            code={code}
            explanation={explanation}
            onUseSolution={() => workbench.replaceCode(solution, "The solution is in the editor.")}
          />
        )}
      </TabPanel>
      <TabPanel name="debrief">
        {tabs.tab === "debrief" && workbench.attemptsRead && (
          <Debrief content={content} seen={seen} solved={solved} />
        )}
      </TabPanel>
    </Frame>
  );
}
