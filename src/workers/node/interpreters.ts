import { fork } from "node:child_process";
import { extname } from "node:path";
import type { Interpreters } from "../../engine/interpreter.ts";
import { InterpreterPool } from "../sandbox/pool.ts";
import type { Channel } from "../sandbox/protocol.ts";
import { pythonFiles } from "./python-files.ts";
import { readWheels } from "./wheels.ts";

const CHILD = new URL(`./child${extname(import.meta.url)}`, import.meta.url);
/** Python is the only WebAssembly here, so these are meant for it. No other flag is passed on. */
const WASM_FLAGS = process.execArgv.filter((flag) => /^--(no-)?wasm-/.test(flag));

/** One that `lingers` is never closed. Once it is ready, only a job's watchdog keeps this process running. */
function startChild({ lingers }: { lingers: boolean }): Channel {
  // The environment is empty because `import js` reaches `process.env`, where the key is.
  const child = fork(CHILD, { env: {}, execArgv: WASM_FLAGS, serialization: "advanced", stdio: "ignore" });
  let listener: (message: unknown) => void = () => {};
  child.on("message", (message) => listener(message));
  if (lingers)
    child.once("message", () => {
      child.unref();
      child.channel?.unref();
    });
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
    async (contents) => {
      const { snapshot, wheels } = await contents;
      const channel = startChild({ lingers: wheels !== undefined });
      channel.send({ type: "boot", python, wheels, snapshot, jspi });
      return channel;
    },
    { keepsSpare: false, loadWheels: async (group) => readWheels(group) },
  );
}
