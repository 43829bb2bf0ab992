import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Result } from "../../storage/progress/attempts.ts";
import { advance, clearStage, ownerOf, type Rehearsal } from "../../storage/progress/rehearsals.ts";
import { address } from "../address.ts";
import { Icon } from "../Icon.tsx";
import { Frame } from "../workbench/Frame.tsx";
import { HistoryPanel } from "../workbench/History.tsx";
import { Prose } from "../workbench/Prose.tsx";
import { Results } from "../workbench/Results.tsx";
import { SubmitScore } from "../workbench/SubmitScore.tsx";
import { TabPanel } from "../workbench/TabList.tsx";
import { useWorkbench } from "../workbench/use-workbench.ts";
import type { CodeContent, Stage } from "./rounds.ts";

const LABELS = { problem: "Brief", code: "Code", results: "Results", history: "History" };

/** `faults` are the ones that were drawn. */
export interface CodeProps extends CodeContent {
  rehearsal: Rehearsal;
  starter: string;
}

/** Hides the stages that are still to come, and brings a new one into sight once the brief is open. */
function useRevealed(place: number, open: boolean) {
  const root = useRef<HTMLDivElement>(null);
  const read = useRef(0);
  useLayoutEffect(() => {
    const sections = [...(root.current?.querySelectorAll<HTMLElement>("[data-stage]") ?? [])];
    for (const [index, section] of sections.entries()) {
      section.hidden = index > place;
      section.dataset.stage = index < place ? "cleared" : "present";
    }
    if (!open || read.current === place) return;
    read.current = place;
    sections[place]?.focus({ preventScroll: true });
    root.current?.closest(".workbench-panel")?.scrollTo(0, sections[place]?.offsetTop ?? 0);
  }, [place, open]);
  return root;
}

/** The workbench, while a rehearsal is under way. */
export function CodeDesk({
  stages,
  faults,
  rehearsal,
  starter,
  brief,
}: CodeProps & { brief: ComponentChildren }) {
  const place = Math.min(rehearsal.cleared.length, stages.length - 1);
  const { runnable } = stages[place] as Stage;
  const owner = ownerOf(rehearsal);
  const workbench = useWorkbench({
    content: { ...runnable, owner },
    labels: LABELS,
    draftKey: owner,
    starter,
    seed: rehearsal.seed,
  });
  const { tabs, attempts, runner } = workbench;
  const revealed = useRevealed(place, tabs.tab === "problem");

  // From what is stored, so that a reload just after a Submit loses nothing.
  const passed = attempts.some(({ score }) => score.problem === runnable.id && score.hidden && score.solved);
  useEffect(() => {
    if (passed) void advance(rehearsal.id, clearStage(place, stages.length));
  }, [passed, place]);

  // A run that outlived its rehearsal would go on spending.
  useEffect(() => () => void runner.stop(), []);

  function submitted({ score }: Result) {
    const next = stages.findIndex((stage) => stage.runnable.id === score.problem) + 1;
    const cleared = stages.length > 1 ? `Stage ${next} cleared` : "Every fault mended";
    return (
      <div class="workbench-page">
        <SubmitScore score={score} titles={{ solved: cleared, unsolved: "Not there yet" }} />
        {!score.solved && (
          <p>
            Press <strong>Run</strong> and read a failing trace. If every visible task passes, read the brief
            again, and ask what another task could do differently.
          </p>
        )}
        {score.solved && next === place && (
          <section>
            <button type="button" class="button primary" onClick={() => tabs.open("problem")}>
              Read stage {next + 1}: {stages[next]?.title} <Icon name="next" />
            </button>
          </section>
        )}
      </div>
    );
  }

  return (
    <Frame workbench={workbench}>
      <TabPanel name="problem">
        <div class="workbench-page" ref={revealed}>
          {faults.length > 0 && (
            <section aria-label="Reports">
              <h2>What users report</h2>
              <ol class="hunt-reports">
                {faults.map(({ name, symptomHtml }) => (
                  <li key={name}>
                    <Prose html={symptomHtml} />
                  </li>
                ))}
              </ol>
            </section>
          )}
          <div>{brief}</div>
          <p class="muted">
            You may look things up in the{" "}
            <a href={address("reference/")} target="_blank" rel="noopener">
              reference (opens a new tab)
            </a>
            .
          </p>
        </div>
      </TabPanel>
      <TabPanel name="results">
        <Results
          workbench={workbench}
          submitted={submitted}
          unaided={rehearsal.timed}
          preview={
            <div class="workbench-empty">
              <h2>Nothing has run yet</h2>
              <p>Press Run to see what the harness does on each visible task, step by step.</p>
            </div>
          }
        />
      </TabPanel>
      <HistoryPanel workbench={workbench} />
    </Frame>
  );
}
