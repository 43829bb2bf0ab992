import { parseArgs } from "node:util";
import { nameOf, PACKS, PERSONAS, releaseOf } from "../bench/release.ts";
import { settle } from "../bench/run/in-flight.ts";
import { packNamed } from "../bench/run/open.ts";
import { NeedsNewRun, NeedsSettling, Refusal } from "../bench/run/refusal.ts";
import { listScores } from "../bench/run/results.ts";
import { detailOf, resultsOf, statusOf } from "../bench/run/review.ts";
import { inWords } from "./bench/disk-fault.ts";
import { folderStore } from "./bench/folder-store.ts";
import { hint } from "./bench/hint.ts";
import { initProject, requireProject } from "./bench/project.ts";
import { detailLines, scoreLines, settleLine, statusLines, traceLines } from "./bench/report.ts";
import { BENCH_USAGE } from "./bench/usage.ts";
import { printable } from "./report.ts";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const OPTIONS = {
  pack: text,
  model: text,
  example: text,
  persona: text,
  log: text,
  new: flag,
  json: flag,
  "confirm-paid-calls": flag,
  "no-cache": flag,
};
const MODEL_FLAGS = ["model", "confirm-paid-calls", "no-cache"] as const;

const parse = (args: string[]) => parseArgs({ args, options: OPTIONS, allowPositionals: true });

interface Command {
  operands: string[];
  flags: readonly (keyof typeof OPTIONS)[];
  run(
    operands: [string, string, string],
    flags: ReturnType<typeof parse>["values"],
  ): Promise<unknown> | unknown;
}

/** Python, the tokenizer and the MCP SDK are loaded only by the commands that use them. */
const stages = () => import("./bench/stages.ts");
const print = (lines: string[]) => console.log(printable(lines.join("\n")));

function oneOf<T extends string>(choices: readonly [T, ...T[]], what: string, typed: string = choices[0]): T {
  const choice = choices.find((one) => one === typed.trim().toLowerCase());
  if (!choice) throw new Error(`There is no ${what} called "${typed}". There are: ${choices.join(", ")}.`);
  return choice;
}

const COMMANDS: Record<string, Command> = {
  init: {
    operands: ["DIR"],
    flags: ["example"],
    run: ([dir], { example }) =>
      console.log(`Wrote ${initProject(dir, example)}. Next: ${hint("prepare", dir)}`),
  },
  prepare: {
    operands: ["DIR"],
    flags: ["pack", "new", ...MODEL_FLAGS],
    run: async ([dir], flags) => (await stages()).prepareStage(dir, oneOf(PACKS, "pack", flags.pack), flags),
  },
  ingest: {
    operands: ["DIR"],
    flags: MODEL_FLAGS,
    async run([dir], flags) {
      await (await stages()).phaseStage(dir, "ingestion", flags);
      console.log(`Every history is ingested, and memory is frozen. Next: ${hint("evaluate", dir)}`);
    },
  },
  evaluate: {
    operands: ["DIR"],
    flags: ["json", ...MODEL_FLAGS],
    async run([dir], flags) {
      await (await stages()).phaseStage(dir, "tests", flags);
      const { score, tests } = await resultsOf(folderStore(dir));
      const { source: _source, ...figures } = score;
      if (flags.json) console.log(JSON.stringify({ ...figures, tests }));
      else print(scoreLines(score, tests, dir));
    },
  },
  package: {
    operands: ["DIR"],
    flags: MODEL_FLAGS,
    run: async ([dir]) => (await stages()).packageStage(dir),
  },
  status: {
    operands: ["DIR"],
    flags: [],
    run: async ([dir]) =>
      print(statusLines(await statusOf(folderStore(dir)), await listScores(folderStore(dir)), dir)),
  },
  show: {
    operands: ["DIR", "PERSONA", "TEST"],
    flags: [],
    run: async ([dir, persona, id]) =>
      print(
        detailLines(
          await detailOf(folderStore(dir), oneOf(PERSONAS, "persona", persona), id.padStart(3, "0")),
        ),
      ),
  },
  settle: {
    operands: ["DIR"],
    flags: [],
    async run([dir]) {
      const marker = await settle(folderStore(dir));
      const stage = marker?.interaction.phase === "tests" ? "evaluate" : "ingest";
      console.log(
        marker
          ? `Rolled back ${nameOf(marker.interaction)}. To run it again: ${hint(stage, dir)}`
          : "Nothing is in flight.",
      );
    },
  },
  release: {
    operands: [],
    flags: ["pack"],
    run(_operands, { pack }) {
      console.log(JSON.stringify(releaseOf(packNamed(oneOf(PACKS, "pack", pack)))));
      console.error("This data is synthetic: every person and message in it is generated.");
    },
  },
  apps: {
    operands: [],
    flags: ["persona", "log"],
    run: async (_operands, { persona, log }) =>
      (await import("./bench/apps.ts")).serveApps(oneOf(PERSONAS, "persona", persona), log),
  },
};

/** Adds what the page would show beside a refusal: the trace, and the way on. */
function explain(refusal: Refusal, dir: string): Error {
  const { message, evidence } = refusal;
  const shown = evidence ? ["", evidence.question, ...traceLines(evidence)] : [];
  const settling = refusal instanceof NeedsSettling ? [settleLine(dir)] : [];
  const renewing = refusal instanceof NeedsNewRun ? [`For a new run: ${hint("prepare", dir)} --new`] : [];
  return new Error(printable([message, ...shown, ...settling, ...renewing].join("\n")));
}

export async function benchCommand([name = "", ...args]: string[]): Promise<number> {
  if ([name, ...args].some((word) => word === "--help" || word === "-h") || name === "help") {
    console.log(BENCH_USAGE);
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command)
    throw new Error(name ? `There is no bench command called "${name}".\n\n${BENCH_USAGE}` : BENCH_USAGE);
  const { values, positionals } = parse(args);
  const stray = Object.keys(values).find((key) => !command.flags.some((known) => known === key));
  if (stray) throw new Error(`bench ${name} takes no --${stray}. See: bench --help`);
  if (positionals.length !== command.operands.length)
    throw new Error(`Usage: bench ${[name, ...command.operands].join(" ")}`);
  const [dir = "", second = "", third = ""] = positionals;
  if (name !== "init" && command.operands.length > 0) requireProject(dir);
  try {
    await command.run([dir, second, third], values);
  } catch (error) {
    throw error instanceof Refusal ? explain(error, dir) : inWords(error, dir);
  }
  return 0;
}
