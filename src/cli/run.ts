import { parseArgs } from "node:util";
import { DEFAULT_SEED } from "../engine/task.ts";
import { loadProblem } from "../problems/load.ts";
import { nodeInterpreters } from "../workers/node/interpreters.ts";
import { forecastOf } from "./forecast.ts";
import { modelFromEnvironment } from "./model.ts";
import { problemFile, problemIds } from "./problem-files.ts";
import { jsonReport, textReport } from "./report.ts";
import { saveTrace } from "./save-trace.ts";
import { readSource } from "./source-file.ts";
import { USAGE } from "./usage.ts";

const OPTIONS = {
  exec: { type: "string" },
  save: { type: "string" },
  submit: { type: "boolean", default: false },
  seed: { type: "string", default: String(DEFAULT_SEED) },
  repo: { type: "string" },
  model: { type: "string" },
  "no-cache": { type: "boolean", default: false },
  trace: { type: "boolean", default: false },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

function problemId(typed: string | undefined): string {
  const ids = problemIds();
  const id = typed?.trim().padStart(2, "0");
  if (id && ids.includes(id)) return id;
  const cause = typed === undefined ? "Say which problem to run." : `There is no problem "${typed}".`;
  throw new Error(`${cause} The problems are ${ids.join(", ")}.`);
}

function seedOf(typed: string): number {
  if (!/^\s*-?\d{1,15}\s*$/.test(typed)) throw new Error(`--seed must be a whole number, not "${typed}".`);
  return Number(typed);
}

export async function runCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const [typedProblem, file, extra] = positionals;
  if (extra !== undefined)
    throw new Error(`run takes one problem and one file, but "${extra}" follows them.`);
  const [id, seed, hidden] = [problemId(typedProblem), seedOf(values.seed), values.submit];
  const { exec: command, save } = values;
  if (command !== undefined && file !== undefined)
    throw new Error(`Give --exec or a file, not both: "${file}". Put the whole command in quotes.`);
  if (command?.trim() === "") throw new Error("--exec needs a command.");
  if (save !== undefined && hidden)
    throw new Error("--save cannot go with --submit: hidden tasks show no trace.");
  const source = command ? "" : await readSource(file ?? problemFile(id, "starter.py"));
  const model = await modelFromEnvironment(values.model, { useCache: !values["no-cache"] });
  // The parsers and the tokenizer take a second to load, which a mistyped command should not wait for.
  const repository = await (await import("./repository.ts")).loadRepository(values.repo);
  const [problem, { scoreProblem }] = await Promise.all([
    loadProblem(id),
    import("../problems/score-problem.ts"),
  ]);

  const draw = { repository, seed, hidden };
  const interpreters = nodeInterpreters();
  const harness = command
    ? await (await import("./exec/index.ts")).commandHarness({ command, problem, draw }, interpreters)
    : { source, interpreters };

  if (hidden && !(await model.confirmSpend(forecastOf(problem)))) {
    throw new Error("Nothing was run.");
  }

  const score = await scoreProblem({ problem, model, ...draw, ...harness }).finally(() => {
    for (const line of model.summary()) console.error(line);
  });
  const expectsModelCalls = !problem.isEvaluator;
  const repositoryName = problem.usesRepository ? repository.name : undefined;
  const setting = { repositoryName, withTrace: values.trace, expectsModelCalls };
  console.log(values.json ? JSON.stringify(jsonReport(score)) : textReport(score, setting));
  if (save !== undefined) await saveTrace(save, score, source);
  if (score.solved === null) return 2;
  return score.solved ? 0 : 1;
}
