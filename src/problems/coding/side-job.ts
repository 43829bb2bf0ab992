/** What the practice model does when a coding harness calls it with no tools, for something but a summary. */
import type { Clue, Saying, Sight } from "../../models/script.ts";

const shows = (line: string, clue: Clue) =>
  typeof clue === "string" ? line.includes(clue) : clue.test(line);

export function sideJob({ job, passages }: Sight, keeps: Clue[]): Saying | undefined {
  if (job === "summary" || passages.some(({ role }) => role === "assistant")) return undefined;
  if (job === "verdict")
    return {
      say: "I cannot judge that.",
      why: "It was asked for a verdict on a coding job.",
      unplayable: "It cannot review code, or judge another model’s work on it.",
    };
  const lines = passages.flatMap(({ text }) => text.split("\n"));
  const telling = lines.filter((line) => keeps.some((clue) => shows(line, clue)));
  if (telling.length === 0) return undefined;
  return {
    say: telling.join("\n"),
    why: "It was given test output and no tools, so it picks out the lines that matter.",
  };
}
