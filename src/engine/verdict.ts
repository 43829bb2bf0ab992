import { gradeAnswer, normaliseAnswer } from "../trace/answer.ts";
import type { Failure, TaskResult } from "../trace/events.ts";
import type { TaskSession } from "./session.ts";
import type { Task } from "./task.ts";

const MAX_QUOTED = 120;

function wrongAnswer(task: Task, answer: string): string {
  if (task.judged)
    return `\`evaluate\` returned ${answer}, but the rubric says ${task.expected}. ${task.judged.why}`;
  const graded = normaliseAnswer(answer);
  if (graded === "") return "The answer is empty.";
  const quoted = graded.length > MAX_QUOTED ? `${graded.slice(0, MAX_QUOTED)}…` : graded;
  return `The answer's last line reads “${quoted}”, but “${task.expected}” was expected.`;
}

function failureOf(task: Task, session: TaskSession, answer: string): Failure | null {
  const broken = task.rule?.(session.trace);
  if (broken) return { kind: "rule", message: broken };
  if (session.failure) return session.failure;
  return gradeAnswer(answer, task.expected)
    ? null
    : { kind: "wrong_answer", message: wrongAnswer(task, answer) };
}

/** Grades a task that has ended. `answer` is null if the harness never returned. */
export function verdict(task: Task, session: TaskSession, answer: string | null): TaskResult {
  const { steps, tokens, seconds, budget, trace } = session;
  const failure = failureOf(task, session, answer ?? "");
  return {
    question: task.question,
    expected: task.expected,
    answer,
    passed: !failure,
    failure,
    steps,
    tokens,
    seconds,
    budget,
    trace,
    ...(task.judged && { judged: { run: task.judged.run, why: task.judged.why } }),
  };
}
