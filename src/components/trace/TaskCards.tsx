import { useMemo } from "preact/hooks";
import type { TaskResult } from "../../trace/events.ts";
import { readRun } from "../../trace/run.ts";
import { searchSections } from "../../trace/search.ts";
import { type Section, sectionsOf } from "../../trace/sections.ts";
import type { Step } from "../../trace/steps.ts";
import { clip, count, figure } from "../../trace/wording.ts";
import { Sentence } from "./Marked.tsx";
import { Timeline } from "./Timeline.tsx";

export interface TaskSections {
  own: Section[];
  /** For an evaluator's task, those of the run that it judged. */
  judged: Section[];
}

export function useSections(result: TaskResult, query = ""): TaskSections {
  const all = useMemo(
    () => ({
      own: sectionsOf(readRun(result)),
      judged: result.judged ? sectionsOf(readRun(result.judged.run)) : [],
    }),
    [result],
  );
  return useMemo(
    () => ({ own: searchSections(all.own, query), judged: searchSections(all.judged, query) }),
    [all, query],
  );
}

/** The judged run was made by another harness, so its line numbers mean nothing in the editor. */
const withoutLines = (sections: Section[]): Section[] =>
  sections.map((section) => ({ ...section, cards: section.cards.map((card) => ({ ...card, line: null })) }));

interface Props {
  result: TaskResult;
  sections: TaskSections;
  current?: number;
  onRequest?: (step: Step) => void;
}

export function TaskCards({ result, sections, current, onRequest }: Props) {
  if (!result.judged) return <Timeline sections={sections.own} current={current} onRequest={onRequest} />;
  const { run, why } = result.judged;
  const cards = sections.own.flatMap((section) => section.cards);
  return (
    <>
      <Timeline sections={[{ key: "verdict", title: "Your evaluator", at: -1, cards }]} />
      <p class={`notice ${result.passed ? "pass" : "fail"}`}>
        <strong>The rubric gives {result.expected}.</strong> <Sentence text={why} />
      </p>
      <p class="trace-heading">The run that it judged</p>
      <p class="trace-hint">
        Expected <code>{clip(run.expected)}</code>. It used {run.steps} of{" "}
        {count(run.budget.maxSteps, "step")} and {figure(run.tokens)} of{" "}
        {count(run.budget.maxTokens, "token")}.
      </p>
      <Timeline sections={withoutLines(sections.judged)} current={current} onRequest={onRequest} />
    </>
  );
}
