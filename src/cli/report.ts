import type { Score } from "../engine/score.ts";
import { modelText, textOf } from "../models/chat.ts";
import { diagnose } from "../trace/diagnose.ts";
import type { TaskResult, TraceEvent } from "../trace/events.ts";
import { verdictLines } from "./verdict-lines.ts";

const JSON_VERSION = 1;
const MAX_LINES = 80;
const MAX_LINE_LENGTH = 1000;

export function jsonReport({ tasks, ...score }: Score): object {
  const diagnosed = tasks?.map((task) => ({ ...task, findings: undefined, diagnosis: diagnose(task) }));
  return { version: JSON_VERSION, ...score, ...(diagnosed && { tasks: diagnosed }) };
}

/** A model, a harness or a repository must not be able to drive the terminal. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);

function row(label: string, text: string): string {
  const lines = text.trimEnd().split("\n");
  const shown = lines.slice(0, MAX_LINES);
  if (lines.length > MAX_LINES) shown.push(`… ${lines.length - MAX_LINES} more lines`);
  return `  ${label.padEnd(10)} ${shown.join(`\n${" ".repeat(13)}`)}`;
}

const clipped = (text: string): string =>
  text.replace(new RegExp(`^(.{${MAX_LINE_LENGTH}}).+$`, "gm"), "$1…");

function eventRows(event: TraceEvent): string[] {
  switch (event.type) {
    case "model": {
      const { message } = event.reply;
      const calls = (message.tool_calls ?? []).map(
        ({ function: call }) => `asks for ${call.name} ${call.arguments}`,
      );
      return [row(`step ${event.step}`, clipped([textOf(message), ...calls].filter(Boolean).join("\n")))];
    }
    case "tool":
      return [row("tool", clipped(`${event.name} ${JSON.stringify(event.args)}\n${event.result}`))];
    case "memory":
      return [
        row("memory", clipped(`${event.action} ${event.key ?? ""}\n${event.error ?? event.text ?? ""}`)),
      ];
    case "session":
      return [row(`session ${event.session}`, clipped(event.question))];
    case "refused":
      return [row("refused", event.message)];
    default:
      return alwaysShown(event);
  }
}

function alwaysShown(event: TraceEvent): string[] {
  if (event.type === "print") {
    const cap = event.capped ? [row("", "(the output limit was reached; the rest was dropped)")] : [];
    return [row("printed", clipped(event.text)), ...cap];
  }
  return event.type === "crash" && event.traceback ? [row("traceback", event.traceback)] : [];
}

function taskLines(task: TaskResult, index: number, withTrace: boolean): string[] {
  const { maxSteps, maxTokens } = task.budget;
  return [
    `${task.passed ? "PASS" : "FAIL"} ${index + 1}. ${task.question}`,
    ...task.trace.flatMap(withTrace ? eventRows : alwaysShown),
    row("returned", clipped(task.answer ?? "(nothing)")),
    row("expected", task.expected),
    row("used", `${task.steps} of ${maxSteps} steps, ${task.tokens} of ${maxTokens} tokens`),
    ...(task.checks ?? []).map(({ name, passed, safety }) =>
      row(safety ? "safety" : "check", `${passed ? "held" : "FAILED"}: ${name}`),
    ),
    ...(task.failure ? [row("why", task.failure.message)] : []),
    ...diagnose(task).map(({ step, message }) =>
      row("diagnosis", step ? `Step ${step}: ${message}` : message),
    ),
    "",
  ];
}

export function textReport(score: Score, repositoryName: string, withTrace: boolean): string {
  const lines = [
    `Problem ${score.problem} on ${modelText(score)}. Repository: ${repositoryName}. Seed ${score.seed}.`,
    "",
    ...(score.tasks ?? []).flatMap((task, index) => taskLines(task, index, withTrace)),
    ...verdictLines(score),
  ];
  return printable(lines.join("\n"));
}
