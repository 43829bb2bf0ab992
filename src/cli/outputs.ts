import { fstatSync, writeFileSync } from "node:fs";

/** Node drops the rest of a write to a file that fills up midway, and says nothing. */
function writeWhole(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(process.stdout.fd, chunk);
    done();
  } catch (error) {
    done(error as Error);
  }
}

/**
 * An output that fails never stops a command in mid-work. A reader such as `head` may leave when it likes,
 * but a result that could not be written is no result: the exit status is then 2.
 */
export function guardOutputs(): void {
  let lost = false;
  if (fstatSync(process.stdout.fd).isFile()) process.stdout._write = writeWhole;
  process.stderr.on("error", () => {});
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EPIPE" || lost) return;
    lost = true;
    console.error(
      `Cannot write the output: ${code === "ENOSPC" ? "there is no space left on the device" : message}.`,
    );
  });
  process.on("exit", () => {
    if (lost) process.exitCode = 2;
  });
}
