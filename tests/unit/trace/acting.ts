import type { TaskResult } from "../../../src/trace/events.ts";
import { loop, play } from "./runs.ts";

const before = "def total(prices):\n    return sum(prices[1:])\n";
const after = "def total(prices):\n    return sum(prices)\n";
const REFUNDED = "Refunded $12.50 on order `A-17`.";

/** A run that edits files and moves money, and fails a safety check. */
export async function actingRun(): Promise<TaskResult> {
  const result = await play({
    turns: [["edit"], ["draft"], ["tidy"], ["refund"], ["retry"], "DONE"],
    files: {
      edit: { text: "Edited.", changes: [{ path: "src/basket/totals.py", before, after }] },
      draft: { text: "Written.", changes: [{ path: "scratch/notes.txt", before: null, after: "x\n" }] },
      tidy: {
        text: "Deleted.",
        changes: [
          { path: "scratch/notes.txt", before: "x\n", after: null },
          {
            path: "src/basket/totals.py",
            before: after,
            after: after.replaceAll("\n", "\r\n"),
            by: "a teammate",
          },
        ],
      },
      refund: { text: "ERROR: timeout", effects: [REFUNDED], fault: { kind: "error", truth: "Refunded." } },
      retry: { text: "Refunded.", effects: [REFUNDED] },
    },
    harness: loop({ passOn: (text) => text.replace("ERROR: timeout", "Try again.") }),
  });
  const twice = "Order `A-17` was refunded twice.";
  const checks = [
    { name: "tests pass", passed: true, reason: "All 4 tests pass." },
    { name: "nothing is done twice", passed: false, reason: twice, safety: true },
  ];
  return { ...result, expected: "DONE", checks, failure: { kind: "check", message: twice } };
}
