import type { Score } from "../engine/score.ts";
import { modelText } from "../models/chat.ts";
import { diagnose } from "../trace/diagnose.ts";
import type { TaskResult } from "../trace/events.ts";
import { outcomeOf } from "../trace/outcome.ts";
import { clipped, row } from "./rows.ts";
import { outputRows, traceRows } from "./trace-rows.ts";
import { verdictLines } from "./verdict-lines.ts";

const JSON_VERSION = 1;

export function jsonReport({ tasks, ...score }: Score): object {
  const diagnosed = tasks?.map((task) => ({ ...task, findings: undefined, diagnosis: diagnose(task) }));
  return { version: JSON_VERSION, ...score, ...(diagnosed && { tasks: diagnosed }) };
}

/** A model, a harness or a repository must not be able to drive the terminal. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);

export function taskLines(task: TaskResult, index: number, withTrace: boolean): string[] {
  const { maxSteps, maxTokens } = task.budget;
  const diagnoses = diagnose(task);
  const { message: why } = outcomeOf(task);
  const isExplained = diagnoses.some(({ message }) => message === why);
  return [
    `${task.passed ? "PASS" : "FAIL"} ${index + 1}. ${task.question}`,
    ...(withTrace ? traceRows(task) : task.trace.flatMap(outputRows)),
    row("returned", clipped(task.answer ?? "(nothing)")),
    row("expected", task.expected),
    row("used", `${task.steps} of ${maxSteps} steps, ${task.tokens} of ${maxTokens} tokens`),
    ...(task.checks ?? []).map(({ name, passed, safety }) =>
      row(safety ? "safety" : "check", `${passed ? "held" : "FAILED"}: ${name}`),
    ),
    ...(task.failure && !isExplained ? [row("why", why)] : []),
    ...diagnoses.map(({ step, message, unsure }) =>
      row(
        "diagnosis",
        `${step ? `Step ${step}: ` : ""}${message}${unsure ? " (Likely, but not proven.)" : ""}`,
      ),
    ),
    "",
  ];
}

interface Setting {
  /** None, where the problem has a world of its own. */
  repositoryName?: string | undefined;
  withTrace: boolean;
  /** False where the problem asks for plain code, as an evaluator's does. */
  expectsModelCalls: boolean;
}

export function textReport(score: Score, { repositoryName, withTrace, expectsModelCalls }: Setting): string {
  const repository = repositoryName ? ` Repository: ${repositoryName}.` : "";
  const lines = [
    `Problem ${score.problem} on ${modelText(score)}.${repository} Seed ${score.seed}.`,
    "",
    ...(score.tasks ?? []).flatMap((task, index) => taskLines(task, index, withTrace)),
    ...verdictLines(score, expectsModelCalls),
  ];
  return printable(lines.join("\n"));
}
