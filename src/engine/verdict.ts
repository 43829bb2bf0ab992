import type { Failure, TaskResult, Trace } from "../trace/events.ts";
import type { Try } from "./runner.ts";
import type { Grade, Task, World } from "./task.ts";

/** It counts however the run ended, and before a crash or a spent budget. */
const isBinding = ({ safety, failsAs }: Grade) => safety === true || failsAs === "rule";

function firstFailure(grades: Grade[]): Failure | undefined {
  const failed = grades.find(({ passed }) => !passed);
  return failed && { kind: failed.failsAs ?? "check", message: failed.reason };
}

const PARSE_ERROR =
  /JSONDecodeError|ValidationError|ParseError|KeyError|IndexError|ValueError|'NoneType' object/;

/** What the practice model could not follow on the way to this failure. */
function limitBehind({ kind, message }: Failure, trace: Trace): string | undefined {
  const [admitted] = trace.flatMap((event) => (event.type === "model" && event.reply.unplayable) || []);
  const last = trace.findLast(({ type }) => type === "model" || type === "tool");
  const isUnread =
    kind === "crash" && PARSE_ERROR.test(message) && last?.type === "model" && last.reply.guessedForm;
  return (
    admitted ??
    (isUnread
      ? "It guessed at the form that the prompt asks for, and the harness could not parse its reply."
      : undefined)
  );
}

/** Grades a task that has ended. */
export async function verdict<W extends World>(task: Task<W>, tried: Try<W>): Promise<TaskResult> {
  const { world, session, answer } = tried;
  const { steps, tokens, seconds, budget, trace } = session;
  const all = await task.grade(world, { trace, answer, failure: session.failure });
  const grades = session.failure ? all.filter(isBinding) : all;
  const broken = firstFailure(grades.filter(isBinding));
  const failure = broken ?? session.failure ?? firstFailure(grades) ?? null;
  const checks = grades.filter(({ failsAs }) => !failsAs);
  const unplayable = failure && !broken && limitBehind(failure, trace);
  return {
    question: task.prompt,
    expected: task.expected,
    answer,
    passed: !failure,
    failure,
    steps,
    tokens,
    seconds,
    budget,
    trace,
    ...(checks.length > 0 && { checks }),
    ...(unplayable && { unplayable }),
    ...world.evidence,
  };
}
