import { MAX_SOURCE_BYTES, sourceText } from "../../basics/source-text.ts";

/** Refuses an empty file, which would only wipe the editor. */
export async function readSourceFile(file: File): Promise<string> {
  const text = sourceText(file.name, new Uint8Array(await file.slice(0, MAX_SOURCE_BYTES + 1).arrayBuffer()));
  if (text.trim() === "") throw new Error(`${file.name} is empty.`);
  return text;
}
