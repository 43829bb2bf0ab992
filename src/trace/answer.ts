/** The name of the check that compares the answer with the expected value. */
export const ANSWER_CHECK = "the answer is right";

const WRAPPERS = [`""`, `''`, "``", "**", "“”", "‘’"];

const isWrapped = (text: string, from: number, to: number) =>
  to - from >= 2 && WRAPPERS.includes(`${text[from]}${text[to - 1]}`);

/** The last non-empty line, in lower case, without one closing full stop or matched quotes around it. */
export function normaliseAnswer(answer: string): string {
  const trimmed = answer.trimEnd();
  const line = trimmed.slice(Math.max(trimmed.lastIndexOf("\n"), trimmed.lastIndexOf("\r")) + 1);
  const text = line.trim().toLowerCase();
  let [from, to] = [0, text.length];
  let stopDropped = false;
  for (;;) {
    // The full stop may stand outside the quotes or inside them.
    if (!stopDropped && text[to - 1] === "." && to > from) {
      stopDropped = true;
      to--;
    }
    if (!isWrapped(text, from, to)) return text.slice(from, to).trim();
    from++;
    to--;
  }
}

/** An empty answer is never right. */
export function gradeAnswer(answer: string, expected: string): boolean {
  const given = normaliseAnswer(answer);
  return given !== "" && given === normaliseAnswer(expected);
}
