import { fork } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Interpreters } from "../../engine/interpreter.ts";
import { InterpreterPool } from "../sandbox/pool.ts";
import type { Channel } from "../sandbox/protocol.ts";

const CHILD = new URL(`./child${extname(import.meta.url)}`, import.meta.url);
const PYTHON_ROOT = fileURLToPath(new URL("../python/", import.meta.url));

function pythonFiles(): Record<string, string> {
  return Object.fromEntries(
    readdirSync(PYTHON_ROOT, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".py"))
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(PYTHON_ROOT, path), "utf8")]),
  );
}

function startChild(): Channel {
  // The environment is empty because `import js` reaches `process.env`, where the key is.
  const child = fork(CHILD, { env: {}, execArgv: [], serialization: "advanced", stdio: "ignore" });
  let listener: (message: unknown) => void = () => {};
  child.on("message", (message) => listener(message));
  child.on("error", (error) => listener({ type: "died", cause: error.message }));
  child.on("exit", (code, signal) => listener({ type: "died", cause: `exit ${signal ?? code}` }));
  return {
    send: (message) => child.send(message),
    listen(next) {
      listener = next;
    },
    end: () => child.kill("SIGKILL"),
  };
}

/** Interpreters in child processes. Keep one pool: only its first interpreter pays for a whole boot. */
export function nodeInterpreters({ jspi = true }: { jspi?: boolean } = {}): Interpreters {
  const python = pythonFiles();
  return new InterpreterPool(
    async ({ snapshot }) => {
      const channel = startChild();
      channel.send({ type: "boot", python, snapshot, jspi });
      return channel;
    },
    { keepsSpare: false },
  );
}
