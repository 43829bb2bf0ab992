import { TEST_KINDS, type TestKind } from "../../bench/release.ts";
import type { BenchScore } from "../../bench/run/formats.ts";
import type { RunStatus, TestDetail, TestRow } from "../../bench/run/review.ts";
import { costText, percent } from "../../bench/score-text.ts";
import { modelText, textOf } from "../../models/chat.ts";
import type { TaskResult, TraceEvent } from "../../trace/events.ts";
import { hint } from "./hint.ts";

function eventLines(event: TraceEvent): [label: string, text: string][] {
  if (event.type === "tool") return [["app", `${event.name} answered ${event.result}`]];
  if (event.type === "print") return [["printed", event.text]];
  if (event.type === "crash") return [["crash", event.traceback || event.message]];
  if (event.type === "halt") return [["stopped", event.failure.message]];
  if (event.type !== "model") return [];
  // The first request shows what was recalled. Later ones only add to it.
  const sent = event.step === 1 ? event.request.messages : [];
  const { message } = event.reply;
  const calls = (message.tool_calls ?? []).map(
    ({ function: call }) => `asks for ${call.name} ${call.arguments}`,
  );
  return [
    ...sent.map((one): [string, string] => [one.role, textOf(one)]),
    [`step ${event.step}`, [textOf(message), ...calls].join("\n").trim()],
  ];
}

export function traceLines({ trace }: TaskResult): string[] {
  return trace
    .flatMap(eventLines)
    .map(([label, text]) => `  ${label.padEnd(8)} ${text.trimEnd().replaceAll("\n", `\n${" ".repeat(11)}`)}`);
}

const row = (label: string, tally: { passed: number; total: number }) =>
  `  ${label.padEnd(24)}${`${tally.passed}/${tally.total}`.padStart(8)}${percent(tally).padStart(6)}`;

export function scoreLines(score: BenchScore, tests: TestRow[], folder: string): string[] {
  const failed = tests.filter(({ passed }) => !passed);
  const broken = failed.filter(({ failure }) => failure);
  const named = (test: TestRow) => `${test.persona} ${test.id}`;
  return [
    `${score.passed} of ${score.total} passed (${percent(score)}) on the synthetic ${score.pack} pack, with ${modelText(score)}.`,
    ...Object.entries(score.byPersona).map(([persona, tally]) => row(persona, tally)),
    "",
    ...Object.entries(score.byKind).map(([kind, tally]) => row(TEST_KINDS[kind as TestKind], tally)),
    "",
    `Cost: ${costText(score)}. Tokens: ${score.tokens.toLocaleString("en-US")}. Median latency: ${Math.round(score.medianLatencyMs)} ms.`,
    ...broken
      .slice(0, 1)
      .map((test) => `${broken.length} ended early. ${named(test)}: ${test.failure?.message}`),
    ...(failed[0]
      ? [
          `Failed: ${failed.slice(0, 8).map(named).join(", ")}${failed.length > 8 ? ", …" : ""}. See one with: ${hint("show", folder)} ${named(failed[0])}`,
        ]
      : []),
  ];
}

export const settleLine = (folder: string) =>
  `To settle it, so that it runs again: ${hint("settle", folder)}`;

export function statusLines(status: RunStatus | undefined, scores: BenchScore[], folder: string): string[] {
  const earlier = scores.map(
    (score) =>
      `  ${new Date(score.id).toISOString().slice(0, 16)}  ${score.passed}/${score.total}  ${score.pack}  ${score.model}  ${costText(score)}`,
  );
  const history = earlier.length ? ["", "Finished runs (UTC):", ...earlier] : [];
  if (!status) return ["There is no run yet.", ...history];
  const { run, phases, busy, unsettled } = status;
  return [
    `The ${run.pack} pack, with ${modelText(run)}.${busy ? " A runner is at work." : ""}`,
    `Ingested ${phases.ingestion.done} of ${phases.ingestion.total}. Evaluated ${phases.tests.done} of ${phases.tests.total}.`,
    ...(unsettled
      ? [
          unsettled.message,
          unsettled.evidence.question,
          ...traceLines(unsettled.evidence),
          settleLine(folder),
        ]
      : []),
    ...history,
  ];
}

export function detailLines({ checks, dependsOn, result }: TestDetail): string[] {
  return [
    `${result.passed ? "PASS" : "FAIL"} ${result.question}`,
    "\nChecks:",
    ...checks.map(
      ({ passed, heldAlone, wanted, found }) =>
        `  ${passed ? "pass" : heldAlone ? "held" : "FAIL"}  ${wanted} (found: ${found})`,
    ),
    "\nIt depended on:",
    ...dependsOn.map(
      ({ date, text, seen }) => `  [${date}] ${text}${seen ? "" : " (not sent to the model in these words)"}`,
    ),
    "\nTrace:",
    ...traceLines(result),
  ];
}
