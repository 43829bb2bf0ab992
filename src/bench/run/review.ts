/** What people see of a run. */
import { textOf } from "../../models/chat.ts";
import type { Failure, TaskResult } from "../../trace/events.ts";
import { type CheckReport, reportChecks } from "../check-report.ts";
import {
  datedMessage,
  interactionsOf,
  PACK_SIZES,
  type PersonaName,
  type Phase,
  type TestKind,
} from "../release.ts";
import { closingFile, inFlightFile, outcomeFile, runFile, scoreFile } from "./files.ts";
import type { BenchScore, Run } from "./formats.ts";
import { describeInFlight, type Unsettled } from "./in-flight.ts";
import { openRun } from "./open.ts";
import { Refusal } from "./refusal.ts";
import { hasPassed, testsOf } from "./results.ts";
import { savedRecords } from "./saved.ts";
import { asTaskResult } from "./shown.ts";
import type { RunStore } from "./store.ts";

export interface RunStatus {
  run: Run;
  phases: Record<Phase, { done: number; total: number; closed: boolean }>;
  /** Another runner is at work. */
  busy: boolean;
  unsettled: Unsettled | undefined;
}

export interface TestRow {
  persona: PersonaName;
  id: string;
  kind: TestKind;
  request: string;
  passed: boolean;
  /** Set when a crash or the budget ended it. */
  failure: Failure | null;
}

export interface TestDetail {
  checks: CheckReport[];
  /** `seen`: its text was in a request to the model, word for word. */
  dependsOn: { id: string; date: string; text: string; seen: boolean }[];
  result: TaskResult;
}

export async function statusOf(store: RunStore): Promise<RunStatus | undefined> {
  // A marker means a dead runner only if nobody holds the lock.
  const unlock = await store.lock();
  const marker = unlock && (await inFlightFile.read(store).finally(unlock));
  const run = await runFile.read(store);
  if (!run) return undefined;
  const progress = async (phase: Phase) => ({
    done: (await savedRecords(store, phase)).size,
    total: PACK_SIZES[run.pack][phase],
    closed: (await closingFile(phase).read(store)) !== undefined,
  });
  const phases = { ingestion: await progress("ingestion"), tests: await progress("tests") };
  return { run, phases, busy: !unlock, unsettled: marker && describeInFlight(marker) };
}

export async function resultsOf(store: RunStore): Promise<{ score: BenchScore; tests: TestRow[] }> {
  const { run, pack } = await openRun(store);
  if (!(await closingFile("tests").read(store)))
    throw new Refusal("Evaluation is not finished. Evaluate first.");
  const tests = (await testsOf(store, pack)).map(({ interaction: { persona }, test, outcome }) => ({
    persona,
    id: test.id,
    kind: test.kind,
    request: test.test,
    passed: hasPassed(outcome),
    failure: outcome.failure,
  }));
  return { score: await scoreFile(run.id).require(store), tests };
}

export async function detailOf(store: RunStore, persona: string, id: string): Promise<TestDetail> {
  const data = (await openRun(store)).pack.find((one) => one.persona === persona);
  const test = data?.tests.find((one) => one.id === id);
  const interaction = data && interactionsOf(data, "tests").find((one) => one.interaction_id === id);
  if (!data || !test || !interaction) throw new Refusal(`This run has no test ${id} for ${persona}.`);
  const outcome = await outcomeFile(interaction).read(store);
  if (!outcome) throw new Refusal(`${persona}'s test ${id} has not been run yet.`);

  const checks = reportChecks(test.grade.config.assertions, outcome.appCalls, outcome.verdicts);
  const letters = (text: string) => text.replace(/\\u[\da-f]{4}|\\n|[^a-z\d]/gi, "");
  const shown = letters(
    outcome.trace
      .flatMap((event) => (event.type === "model" ? event.request.messages.map(textOf) : []))
      .join(),
  );
  const dependsOn = data.sessions
    .filter((session) => test.dependsOn.includes(session.id))
    .map(({ id, narrative_date, messages }) => ({
      id,
      date: narrative_date,
      text: messages.join("\n"),
      seen: shown.includes(letters(messages.join())),
    }));
  const result = asTaskResult(datedMessage(interaction), "tests", outcome);
  return { checks, dependsOn, result: { ...result, passed: hasPassed(outcome) } };
}
