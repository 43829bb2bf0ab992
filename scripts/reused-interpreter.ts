import type { Interpreter, Interpreters } from "../src/engine/interpreter.ts";

/**
 * One interpreter for run after run of the course's own files, which leave nothing behind. A new one for each
 * run would cost more than the run. It cannot show that a file hides its memory in a global.
 */
export function reusedInterpreter(interpreters: Interpreters): Interpreters & { close(): void } {
  let current: Interpreter | undefined;
  return {
    async take() {
      const kept = current?.alive ? current : await interpreters.take();
      current = kept;
      return {
        get alive() {
          return kept.alive;
        },
        run: (job, host) => kept.run(job, host),
        load: (packages) => kept.load(packages),
        close() {},
      };
    },
    holding: (group) => interpreters.holding(group),
    close: () => current?.close(),
  };
}
