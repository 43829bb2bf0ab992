/** Run and Submit, for the problem page. */
import type { Host } from "../../engine/interpreter.ts";
import type { Package } from "../../engine/packages.ts";
import type { Progress } from "../../engine/run-tasks.ts";
import type { Score } from "../../engine/score.ts";
import type { Problem } from "../../engine/task.ts";
import type { ModelChoice, ModelStatus } from "../../models/real/choice.ts";
import { onNotice } from "../../storage/store/notices.ts";
import { loadBesidePython } from "../browser/beside-python.ts";
import { interpreters } from "../browser/interpreters.ts";

export interface RunRequest {
  problem: string;
  source: string;
  hidden: boolean;
  seed: number;
  model: ModelChoice;
}

export type Outcome =
  | { type: "scored"; score: Score }
  | { type: "stopped" }
  /** Through no fault of the harness: the provider, the repository or the network. */
  | { type: "unscored"; message: string };

/** Python's own verdict. Both numbers count from 1. */
export interface SyntaxFault {
  line: number;
  column: number;
  message: string;
}

const COMPILE_ONLY: Host = {
  serve: async () => ({ halt: true }),
  print() {},
  secondsLeft: () => 10,
  charge() {},
};

let running: AbortController | undefined;

const loadEngine = (id: string) =>
  loadBesidePython(async () => {
    const [{ scoreProblem }, problem, { repositoryOf }] = await Promise.all([
      import("../../problems/score-problem.ts"),
      import("../../problems/load.ts").then(({ loadProblem }) => loadProblem(id)),
      import("./repositories.ts"),
    ]);
    return { scoreProblem, problem, repository: await repositoryOf(problem) };
  });

/** Also saves its wheels, so that the problems that need it work offline from then on. */
async function startPytest({ wheels }: Problem): Promise<void> {
  if (wheels !== "pytest") return;
  const { pytestOn } = await import("../../worlds/project/pytest.ts");
  await pytestOn(interpreters).ready();
}

/** Makes the first Run quick. A failure here is left for that Run to report. */
export async function warmUp(id: string): Promise<void> {
  await Promise.allSettled([
    loadEngine(id).then(({ problem }) => startPytest(problem)),
    interpreters.spare(),
  ]);
}

/** Imports them into the interpreter that the next Run will get. */
export async function loadPackages(packages: Package[]): Promise<void> {
  await (await interpreters.spare()).load(packages);
}

export function run(
  request: RunRequest,
  onProgress?: (progress: Progress) => void,
  onStatus?: (status: ModelStatus) => void,
): Promise<Outcome & { status: ModelStatus | undefined }> {
  stop();
  running = new AbortController();
  const { signal } = running;
  // Reports travel on ports of their own and can arrive late, so the last also goes with the outcome.
  let status: ModelStatus | undefined;
  const report = (next: ModelStatus) => {
    status = next;
    onStatus?.(next);
  };

  async function score(): Promise<Score> {
    const { scoreProblem, modelFor, problem, repository } = await loadEngine(request.problem);
    const model = await modelFor(request.model, report);
    return scoreProblem({ ...request, problem, model, repository, interpreters, signal, onProgress });
  }

  return new Promise<Outcome>((resolve) => {
    // Stop answers at once, even while Python is still loading.
    signal.addEventListener("abort", () => resolve({ type: "stopped" }));
    score().then(
      (score) => resolve({ type: "scored", score }),
      (error: Error) => resolve({ type: "unscored", message: error.message }),
    );
  }).then((outcome) => ({ ...outcome, status }));
}

export function stop(): void {
  running?.abort();
}

onNotice(({ type }) => type === "erased" && stop());

/** Python's own compiler. It runs nothing, so the spare interpreter stays clean. */
export async function checkSyntax(source: string): Promise<SyntaxFault | null> {
  const ending = await (await interpreters.unhurriedSpare()).run({ driver: "syntax", source }, COMPILE_ONLY);
  return ending.type === "returned" ? (ending.value as SyntaxFault | null) : null;
}
