import { useMemo } from "preact/hooks";
import type { Fault } from "../../trace/events.ts";
import { type DiffLine, lineDiff } from "../../trace/line-diff.ts";
import { Diff } from "./SourceDiff.tsx";

const FAULT_NAMES: Record<Fault["kind"], string> = {
  error: "A false error",
  cut: "Cut short",
  lie: "A lie",
  "look-alike": "Holds look-alikes",
  stale: "Stale",
  bias: "Biased",
};

/** A faulty result beside the real one, with the lines that differ marked on each side. */
export function Truth({ fault, result }: { fault: Fault; result: string }) {
  const lines = useMemo(() => lineDiff(result, fault.truth), [result, fault]);
  const side = (label: string, without: DiffLine["status"]) => (
    <div>
      <p class="trace-label">{label}</p>
      <Diff lines={lines.filter(({ status }) => status !== without)} />
    </div>
  );
  return (
    <div class="trace-truth">
      <span class="badge injected">Injected</span> <span class="badge warn">{FAULT_NAMES[fault.kind]}</span>
      <div class="trace-pair">
        {side("What came back", "added")}
        {side(fault.kind === "look-alike" ? "Without the look-alikes" : "The truth", "removed")}
      </div>
    </div>
  );
}
