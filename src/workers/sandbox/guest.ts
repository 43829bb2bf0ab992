/** The untrusted side of the port: gives each job its turn in Python. */
import type { PyodideAPI } from "pyodide";
import type { PyCallable, PyProxy } from "pyodide/ffi";
import type { Job } from "../../engine/interpreter.ts";
import { readFolder, removeFolder, writeFolder } from "./folders.ts";
import type { FromGuest, Turn } from "./protocol.ts";

type Post = (message: FromGuest) => void;

/** `Link` in `python/sandbox/turns.py`. */
interface Link {
  ask(name: string, payload: string, line?: number): Promise<string> | string | undefined;
  print(text: string): void;
}

/** Takes the engine's answer to the job's last call. */
type Resume = (answer: string) => void;

const DIVERGED = JSON.stringify({
  type: "crashed",
  exception: "RuntimeError",
  message:
    "This browser cannot pause Python, so your code is run again after each call, and this time it made " +
    "other calls. Keep state inside `run`, not in imported modules or in files outside the working folder.",
  traceback: "",
  line: null,
});

const callMessage = (name: string, payload: string, line?: number): FromGuest => ({
  type: "call",
  name,
  payload: JSON.parse(payload),
  line: line ?? null,
});

export const canSuspend = (): boolean => "Suspending" in WebAssembly;

export function reportDeath(post: Post, error: unknown): void {
  post({ type: "died", cause: String((error as Error | undefined)?.message ?? error) });
}

export function serveTurns(pyodide: PyodideAPI, post: Post): (turn: Turn) => void {
  const { execute, Replay } = pyodide.pyimport("sandbox.jobs") as Record<"execute" | "Replay", PyCallable>;
  const waiting = new Map<number, Resume>();
  const print = (text: string) => post({ type: "print", text });
  // After a fatal error no call into Python ever settles, and only this hook tells.
  (pyodide as unknown as { _api: { on_fatal: unknown } })._api.on_fatal = (error: unknown) =>
    reportDeath(post, error);

  function start(id: number, { files, ...job }: Job): void {
    const folder = `/work/${id}`;
    const order = JSON.stringify(job);

    function fillFolder(): void {
      removeFolder(pyodide.FS, folder);
      writeFolder(pyodide.FS, folder, files ?? {});
    }

    function end(endingJson: string): void {
      const ending = JSON.parse(endingJson);
      if (files && ending.type === "returned") ending.files = readFolder(pyodide.FS, folder);
      removeFolder(pyodide.FS, folder);
      waiting.delete(id);
      post({ type: "ended", ending });
    }

    function suspendAtCalls(): void {
      const link: Link = {
        print,
        ask(name, payload, line) {
          post(callMessage(name, payload, line));
          return new Promise((resume) => waiting.set(id, resume));
        },
      };
      fillFolder();
      execute
        .callPromising(order, folder, link)
        .then(end)
        .catch((error: unknown) => reportDeath(post, error));
    }

    function playWith(answered: { name: string; answer: string }[], replay: PyProxy): void {
      let used = 0;
      let next: Parameters<Link["ask"]> | "diverged" | undefined;
      const link: Link = {
        print: (text) => used === answered.length && !next && print(text),
        ask(...call) {
          const earlier = answered[used];
          if (!earlier) next ??= call;
          else if (earlier.name !== call[0]) next ??= "diverged";
          if (next) return undefined;
          if (++used === answered.length) post({ type: "caught-up" });
          return earlier?.answer;
        },
      };
      fillFolder();
      const ending: string = execute(order, folder, link, replay);
      if (Array.isArray(next)) {
        const [name] = next;
        waiting.set(id, (answer) => playWith([...answered, { name, answer }], replay));
        post(callMessage(...next));
      } else {
        replay.destroy();
        // A play that crashed early has a better message of its own.
        const stoppedShort = !next && used < answered.length && JSON.parse(ending).type === "returned";
        end(next || stoppedShort ? DIVERGED : ending);
      }
    }

    if (canSuspend()) suspendAtCalls();
    else playWith([], Replay());
  }

  return (turn) => {
    try {
      if (turn.type === "start") start(turn.id, turn.job);
      else waiting.get(turn.id)?.(turn.answer);
    } catch (error) {
      reportDeath(post, error);
    }
  };
}
