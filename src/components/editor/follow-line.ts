import { lineDiff } from "../../trace/line-diff.ts";

const withoutIndents = (source: string) => source.replace(/^[ \t]+/gm, "");

/** Where a line of the code that ran stands in the draft. If it is gone, `kept` is false and `line` is its old place. */
export function followLine(line: number, ran: string, draft: string): { line: number; kept: boolean } {
  let inRan = 0;
  let inDraft = 0;
  for (const { status } of lineDiff(withoutIndents(ran), withoutIndents(draft))) {
    if (status !== "removed") inDraft++;
    if (status === "added" || ++inRan < line) continue;
    if (status === "kept") return { line: inDraft, kept: true };
    break;
  }
  return { line: Math.min(inDraft + 1, draft.split("\n").length), kept: false };
}
