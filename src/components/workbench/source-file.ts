export const FILE_NAME = "harness.py";
export const MAX_FILE_BYTES = 1_000_000;

/** The text of a learner's file, with `\n` line ends and no byte order mark. */
export async function readSourceFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`${file.name} is larger than 1 MB, which is too large for a harness.`);
  }
  const notText = new Error(`${file.name} is not UTF-8 text. Save it as UTF-8, and open it again.`);
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notText;
  }
  if (text.includes("\0")) throw notText;
  if (text.trim() === "") throw new Error(`${file.name} is empty.`);
  return text.replace(/\r\n?/g, "\n");
}
