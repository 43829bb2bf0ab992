/** A learner's file, the same in the page and on the command line. */
export const MAX_SOURCE_BYTES = 1_000_000;

/** With `\n` line ends and no byte order mark, whichever editor saved it. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

function utf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** One byte past the limit is enough to be refused. */
export function sourceText(name: string, bytes: Uint8Array): string {
  if (bytes.length > MAX_SOURCE_BYTES)
    throw new Error(`${name} is larger than 1 MB, which is too large for a harness.`);
  const text = utf8(bytes);
  if (text === undefined || text.includes("\0"))
    throw new Error(`${name} is not UTF-8 text. Save it as UTF-8, and try again.`);
  return plainText(text);
}
