import { useMemo } from "preact/hooks";
import type { TaskResult } from "../../trace/events.ts";
import { framingOf } from "../../trace/framing.ts";
import { readRun } from "../../trace/run.ts";
import { searchSections } from "../../trace/search.ts";
import { type Section, sectionsOf } from "../../trace/sections.ts";
import type { Step } from "../../trace/steps.ts";
import { clip, count, figure } from "../../trace/wording.ts";
import { Sentence } from "./Marked.tsx";
import { Timeline } from "./Timeline.tsx";

const known = new WeakMap<TaskResult, Section[]>();

export function searchedSections(result: TaskResult, query: string): Section[] {
  if (!known.has(result)) known.set(result, sectionsOf(readRun(result)));
  return searchSections(known.get(result) as Section[], query);
}

export interface TaskSections {
  own: Section[];
  /** Those of the run that the task is about, if it is about one. */
  subject: Section[];
}

export function useSections(result: TaskResult, query = ""): TaskSections {
  return useMemo(() => {
    const { subject } = framingOf(result);
    return {
      own: searchedSections(result, query),
      subject: subject ? searchedSections(subject.run, query) : [],
    };
  }, [result, query]);
}

/** That run was made by another harness, so its line numbers mean nothing in the editor. */
const withoutLines = (sections: Section[]): Section[] =>
  sections.map((section) => ({ ...section, cards: section.cards.map((card) => ({ ...card, line: null })) }));

interface Props {
  result: TaskResult;
  sections: TaskSections;
  current?: number;
  onRequest?: (step: Step) => void;
}

export function TaskCards({ result, sections, current, onRequest }: Props) {
  const { subject, grading } = framingOf(result);
  if (!subject) return <Timeline sections={sections.own} current={current} onRequest={onRequest} />;
  const { run, ownTitle, title, ruling } = subject;
  const cards = sections.own.flatMap((section) => section.cards);
  return (
    <>
      <Timeline sections={[{ key: "verdict", title: ownTitle, at: -1, cards }]} />
      <p class={`notice ${result.passed ? "pass" : "fail"}`}>
        <strong>{ruling}</strong> <Sentence text={grading} />
      </p>
      <p class="trace-heading">{title}</p>
      <p class="trace-hint">
        Expected <code>{clip(run.expected)}</code>. It used {run.steps} of{" "}
        {count(run.budget.maxSteps, "step")} and {figure(run.tokens)} of{" "}
        {count(run.budget.maxTokens, "token")}.
      </p>
      <Timeline sections={withoutLines(sections.subject)} current={current} onRequest={onRequest} />
    </>
  );
}
