import pLimit from "p-limit";
import type { Ending, Host } from "../../engine/interpreter.ts";
import type { Budget } from "../../trace/events.ts";
import { CommandClock } from "./command-clock.ts";
import { commandEnvironment } from "./environment.ts";
import { startGroup } from "./process-group.ts";
import { type Ask, serveTask } from "./task-server.ts";

export const MAX_OUTPUT_CHARACTERS = 10_000_000;
const KEPT_OF_STDERR = 4_000;
/** A child that has left the group may hold the output open for ever. */
const DRAIN_MS = 1_000;
const EXCEPTION = /^[\s|]*[\w.]*(?:Error|Exception)(?: \[\w+\])?:/;

export interface CommandTask {
  command: string;
  problem: string;
  question: string;
  budget: Budget;
  startUpSeconds?: number | undefined;
}

const crash = (message: string, traceback = ""): Ending => ({
  type: "crashed",
  message,
  traceback,
  line: null,
});

function exitCrash(code: number | null, signal: string | null, stderr: string): Ending {
  const how = signal ? `was ended by ${signal}` : `exited with status ${code}`;
  const lines = stderr.trimEnd().split("\n");
  // Node ends a crash with its version, and Python an exception group with a rule.
  const telling = lines.findLast((line) => EXCEPTION.test(line)) ?? lines.at(-1);
  const cause = telling?.replace(/^[\s|]+/, "").slice(0, 300);
  return crash(`The command ${how}${cause ? `: ${cause}` : "."}`, stderr);
}

/** Runs the command on one task, in Python's place. Rejects if the engine does, or on abort. */
export async function runCommand(task: CommandTask, host: Host, signal: AbortSignal): Promise<Ending> {
  const ended = Promise.withResolvers<Ending>();
  const inTurn = pLimit(1);
  let over = false;
  const end = (ending: Ending) => {
    over = true;
    ended.resolve(ending);
  };

  const ask: Ask = <Value>(name: string, payload: unknown) =>
    new Promise<Value>((resolve, reject) => {
      async function serve() {
        if (over) return;
        clock.pause(name === "llm.http");
        const answer = await host.serve({ name, payload, line: null });
        if (over || "halt" in answer) return end({ type: "halted" });
        clock.resume();
        if ("raise" in answer) reject(new Error(answer.message));
        else resolve(answer.value as Value);
      }
      inTurn(serve).catch(ended.reject);
    });

  const server = await serveTask(ask);
  const clock = new CommandClock(host, (message) => end({ type: "hung", message }), task.startUpSeconds);
  const group = startGroup(task.command, commandEnvironment(server, task.problem, task.budget));
  const { child } = group;
  const abort = () => ended.reject(signal.reason);
  signal.addEventListener("abort", abort);
  if (signal.aborted) abort();

  let [stdout, stderr, written] = ["", "", 0];
  const counting = (keep: (text: string) => void) => (text: string) => {
    written += text.length;
    if (written <= MAX_OUTPUT_CHARACTERS) return over || keep(text);
    end(
      crash(
        `The command wrote more than ${MAX_OUTPUT_CHARACTERS.toLocaleString("en-US")} characters, and was stopped.`,
      ),
    );
  };
  child.stdout.setEncoding("utf8").on(
    "data",
    counting((text) => {
      stdout += text;
    }),
  );
  child.stderr.setEncoding("utf8").on(
    "data",
    counting((text) => {
      stderr = (stderr + text).slice(-KEPT_OF_STDERR);
      host.print(text);
    }),
  );
  // A command need not read its question.
  child.stdin.on("error", () => {}).end(task.question);
  child.on("error", (error) => end(crash(`The command could not be started: ${error.message}`)));
  child.on("exit", (code, endedBy) => {
    clock.stop();
    group.end();
    const finish = () =>
      end(code === 0 ? { type: "returned", value: stdout.trimEnd() } : exitCrash(code, endedBy, stderr));
    child.on("close", finish);
    // Timers run before input is read, so output that waited through a stall gets one more turn.
    setTimeout(() => setImmediate(finish), DRAIN_MS).unref();
  });

  try {
    return await ended.promise;
  } finally {
    over = true;
    signal.removeEventListener("abort", abort);
    clock.stop();
    group.end();
    child.stdout.destroy();
    child.stderr.destroy();
    server.close();
    // A call that is still being answered would add to the trace after the task was graded.
    await inTurn(() => {});
  }
}
