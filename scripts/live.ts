/** Runs each problem's starter and main solution on the real model that the environment names. Not part of CI. */

import { appendFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { modelFromEnvironment } from "../src/cli/model.ts";
import { problemFile, problemIds } from "../src/cli/problem-files.ts";
import { loadRepository } from "../src/cli/repository.ts";
import { readSource } from "../src/cli/source-file.ts";
import { runTasks } from "../src/engine/run-tasks.ts";
import { tally } from "../src/engine/score.ts";
import { DEFAULT_SEED } from "../src/engine/task.ts";
import { loadProblem } from "../src/problems/load.ts";
import type { TaskResult } from "../src/trace/events.ts";
import { nodeInterpreters } from "../src/workers/node/interpreters.ts";

const USAGE = `npm run test:live -- --model NAME [PROBLEM...]

With OPENAI_BASE_URL and OPENAI_API_KEY. OPENAI_MODEL can stand for --model.
  --tasks N      the first N hidden tasks, in place of the visible ones
  --file NAME    a file of the problem's folder; may be repeated (starter.py and solutions/main.py)
  --traces FILE  append each task's result to FILE, as a line of JSON
  --no-cache     ask again for replies that are in the cache`;

const OPTIONS = {
  model: { type: "string" },
  tasks: { type: "string" },
  file: { type: "string", multiple: true, default: ["starter.py", "solutions/main.py"] as string[] },
  traces: { type: "string" },
  "no-cache": { type: "boolean", default: false },
} as const;

function positive(option: string, typed: string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(typed)) throw new Error(`--${option} must be a whole number, 1 or more.`);
  return Number(typed);
}

function row(id: string, file: string, results: TaskResult[]): string {
  const { passed, failures, steps, tokens } = tally(results);
  const kinds = Object.entries(failures).map(([kind, count]) => `${count} ${kind}`);
  return `| ${[id, file, `${passed}/${results.length}`, kinds.join(", "), steps, tokens].join(" | ")} |`;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const name = values.model ?? process.env.OPENAI_MODEL;
  if (!name) throw new Error(USAGE);
  const unknown = positionals.find((id) => !problemIds().includes(id));
  if (unknown)
    throw new Error(`There is no problem "${unknown}". The problems are ${problemIds().join(", ")}.`);
  const count = positive("tasks", values.tasks);
  const model = await modelFromEnvironment(name, { useCache: !values["no-cache"] });
  const [repository, interpreters] = [await loadRepository(), nodeInterpreters()];

  console.log("| Problem | File | Passed | Failures | Steps | Tokens |\n|---|---|---|---|---|---|");
  for (const id of positionals.length ? positionals : problemIds()) {
    const problem = await loadProblem(id);
    for (const file of values.file) {
      const drawn = await problem.drawTasks({ repository, seed: DEFAULT_SEED, hidden: count !== undefined });
      const tasks = drawn.slice(0, count);
      const source = await readSource(problemFile(id, file));
      const results = await runTasks({ tasks, source, model, interpreters });
      console.log(row(id, file, results));
      const lines = results.map((result) => `${JSON.stringify({ problem: id, file, ...result })}\n`);
      if (values.traces) appendFileSync(values.traces, lines.join(""));
    }
  }
  for (const line of model.summary()) console.error(line);
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 2;
});
