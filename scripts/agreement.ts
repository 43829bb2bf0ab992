/**
 * How often the practice model gives labelled harnesses the verdict of their label. Exits with 1 below the target.
 *
 * A set is a folder of `NN-name.py` files, where NN is the problem, and a `labels.json` that maps each file's
 * name to `{"sound": true}` or `{"sound": false}`.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadRepository } from "../src/cli/repository.ts";
import { DEFAULT_SEED } from "../src/engine/task.ts";
import { loadProblem } from "../src/problems/load.ts";
import type { TaskResult } from "../src/trace/events.ts";
import { callText, clip, messageText } from "../src/trace/wording.ts";
import { closePython, measure } from "./calibration/measure.ts";

const USAGE = `Usage: npm run agreement -- FOLDER… [options]
  --only PATTERN   only the files whose names match
  --trace          show one task of each harness that gets another verdict than its label`;
const TARGET = { cleared: 0.9, blamed: 1 };

function transcript({ question, trace }: TaskResult): string {
  const lines = trace.flatMap((event) => {
    if (event.type === "tool") return `    tool: ${clip(callText(event.name, event.args), 100)}`;
    if (event.type !== "model") return [];
    const last = event.request.messages.at(-1);
    const sent = last ? messageText(last).slice(-200) : "";
    return [`  sent: ${clip(sent, 200)}`, `  said: ${clip(messageText(event.reply.message), 260)}`];
  });
  return [`  task: ${question}`, ...lines.slice(0, 14)].join("\n");
}

async function scoreSet(folder: string, only: RegExp, withTrace: boolean): Promise<boolean> {
  const labels: Record<string, { sound: boolean }> = JSON.parse(
    readFileSync(join(folder, "labels.json"), "utf8"),
  );
  const repository = await loadRepository();
  const verdicts: { sound: boolean; verdict: string }[] = [];
  for (const [label, { sound }] of Object.entries(labels).filter(([name]) => only.test(name))) {
    const problem = await loadProblem(label.slice(0, 2));
    const tasks = await problem.drawTasks({ repository, seed: DEFAULT_SEED, hidden: true });
    const { cleared, unplayable, passed, results } = await measure(
      problem,
      { label, path: join(folder, label) },
      [tasks],
    );
    const verdict = cleared ? "cleared" : unplayable ? "unplayable" : "failed";
    verdicts.push({ sound, verdict });
    const agrees = verdict === (sound ? "cleared" : "failed");
    console.log(
      `${agrees ? " " : "!"} ${label.padEnd(44)}${sound ? "sound  " : "unsound"} ${verdict} ${passed}/${tasks.length}`,
    );
    const shown = results.find((result) => result.passed !== sound);
    if (agrees || !withTrace || !shown) continue;
    console.log(
      `${transcript(shown)}\n  end: ${clip(shown.failure?.message ?? "passed", 200)} ${shown.unplayable ?? ""}`,
    );
  }
  const count = (sound: boolean, verdict?: string) =>
    verdicts.filter((one) => one.sound === sound && one.verdict === (verdict ?? one.verdict)).length;
  const [cleared, blamed] = [count(true, "cleared"), count(true, "failed")];
  console.log(
    `${folder}\n  ${count(true)} sound: ${cleared} cleared, ${count(true, "unplayable")} unplayable, ${blamed} blamed` +
      `\n  ${count(false)} unsound: ${count(false, "failed")} failed, ${count(false, "unplayable")} unplayable, ${count(false, "cleared")} cleared\n`,
  );
  return (
    cleared >= TARGET.cleared * count(true) &&
    blamed <= TARGET.blamed &&
    count(false, "failed") === count(false)
  );
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: "string", default: "" }, trace: { type: "boolean", default: false } },
  });
  if (positionals.length === 0) throw new Error("Name a folder of harnesses.");
  for (const folder of positionals) {
    if (!(await scoreSet(folder, RegExp(values.only), values.trace))) process.exitCode = 1;
  }
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exitCode = 2;
} finally {
  closePython();
}
