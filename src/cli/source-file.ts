import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

const MAX_BYTES = 1_000_000;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text. Save it as UTF-8",
};

/** A learner's Python file. */
export async function readSource(path: string): Promise<string> {
  try {
    const bytes = await buffer(createReadStream(path, { end: MAX_BYTES }));
    if (bytes.length > MAX_BYTES) throw new Error("it is larger than 1 MB");
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}
