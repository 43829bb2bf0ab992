import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_SOURCE_BYTES, sourceText } from "../basics/source-text.ts";

const CAUSES: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };

/** A learner's Python file. */
export async function readSource(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_SOURCE_BYTES })).catch(
    ({ code = "", message }: NodeJS.ErrnoException) => {
      throw new Error(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
    },
  );
  return sourceText(path, bytes);
}
