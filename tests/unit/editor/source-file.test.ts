import { expect, test } from "vitest";
import { MAX_SOURCE_BYTES } from "../../../src/basics/source-text.ts";
import { readSourceFile } from "../../../src/components/editor/source-file.ts";

const CLEAN = 'def run(task):\n    return "é"\n';
const read = (content: BlobPart) => readSourceFile(new File([content], "mine.py"));

test.each([
  ["clean", CLEAN],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["a byte order mark", `\ufeff${CLEAN}`],
])("a file with %s gives the clean text", async (_, text) => {
  expect(await read(text)).toBe(CLEAN);
});

test.each([
  ["Latin-1", Buffer.from(CLEAN, "latin1"), "mine.py is not UTF-8 text"],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), "mine.py is not UTF-8 text"],
  ["UTF-16 with no mark", Buffer.from("pass\n", "utf16le"), "mine.py is not UTF-8 text"],
  ["empty", " \n", "mine.py is empty"],
  ["too large", "#".repeat(MAX_SOURCE_BYTES + 1), "mine.py is larger than 1 MB"],
])("a file that is %s is refused with the cause", async (_, content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
