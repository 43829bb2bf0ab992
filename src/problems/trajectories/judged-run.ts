import type { Random } from "../../basics/seeded.ts";
import { questionAbout } from "../../repo/questions.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import { linesOf, overlay, repoTools } from "../../repo/tools.ts";
import type { TaskResult } from "../../trace/events.ts";
import type { Toolbox } from "../../worlds/tools.ts";
import type { Kind } from "./kinds.ts";
import { playScript, type ScriptedCall } from "./scripted-agent.ts";

/** No script is stopped, so that a run can end over the budget that it is judged by. */
const UNLIMITED = { maxSteps: 100, maxTokens: 1_000_000, maxSeconds: 60 };

function timingOutOnce({ schemas, call }: Toolbox): Toolbox {
  let calls = 0;
  return {
    schemas,
    call: (name, args) => (calls++ ? call(name, args) : { text: `ERROR: ${name} timed out.` }),
  };
}

export interface JudgedRun {
  trajectory: unknown;
  run: TaskResult;
  kind: Kind;
  calls: ScriptedCall[];
  /** The line that gives the value. */
  line: string;
}

/** One run of the given kind, in the form that `evaluate` gets and in the form that the page shows. */
export async function judgedRun(files: Files, fact: Fact, kind: Kind, random: Random): Promise<JudgedRun> {
  const line = linesOf(files.get(fact.path) ?? "")[fact.line - 1]?.trim() ?? "";
  const scene = { fact, docCopy: "doc/en/example-settings.rst", testCopy: "testing/sample_settings.txt" };
  const tools = repoTools(
    overlay(files, [
      [scene.docCopy, `Example settings\n================\n\n    ${line}\n`],
      [scene.testCopy, `# Sample input for the tests.\n${line}\n`],
    ]),
  );
  const question = questionAbout(fact, random, { nameFile: true });
  const task = {
    question,
    expected: fact.value,
    budget: UNLIMITED,
    toolbox: kind.timesOut ? timingOutOnce(tools) : tools,
  };
  const calls = kind.calls(scene);
  const { run, messages } = await playScript(task, calls, kind.answer?.(fact.value) ?? fact.value);

  const { steps, tokens } = run;
  const maxSteps = steps + (kind.room?.steps ?? random.int(1, 4));
  const maxTokens = tokens + (kind.room?.tokens ?? random.int(100, 3000));
  const trajectory = {
    question,
    expected: fact.value,
    answer: run.answer,
    budget: { max_steps: maxSteps, max_tokens: maxTokens },
    usage: { steps, tokens },
    messages,
  };
  const budget = { ...UNLIMITED, maxSteps, maxTokens };
  return { trajectory, run: { ...run, budget }, kind, calls, line };
}
