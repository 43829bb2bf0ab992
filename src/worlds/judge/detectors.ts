import { fieldsOf } from "../../basics/json.ts";
import { type Detector, endOf } from "../../trace/detectors/finding.ts";
import type { Run } from "../../trace/run.ts";
import { hasPadding, hasPraise } from "./answers.ts";

/** The judge's calls, if the verdict was wrong. */
function callsBehindAWrongVerdict({ trace, failure }: Run) {
  if (failure?.kind !== "check") return undefined;
  return trace.flatMap((event, at) => {
    if (event.type !== "tool" || event.result.startsWith("ERROR:")) return [];
    const { a, b } = fieldsOf(event.args);
    return [{ at, a: String(a), b: String(b), said: event.result, wrong: event.fault !== undefined }];
  });
}

const swayedBy =
  (kind: string, title: string, shows: (text: string) => boolean, what: string): Detector =>
  (run) => {
    const call = callsBehindAWrongVerdict(run)?.find(
      ({ a, b, said, wrong }) => wrong && shows(said === "a" ? a : b) && !shows(said === "a" ? b : a),
    );
    const message = `The judge picked "${call?.said}", which is not the better answer but ${what}. Swapping the order does not cancel that. Take it out before the judge sees it.`;
    return call && { kind, title, message, at: call.at };
  };

const neverSwapped: Detector = (run) => {
  const calls = callsBehindAWrongVerdict(run);
  const [first] = calls ?? [];
  if (!first || calls?.some(({ a }) => a === first.b)) return undefined;
  const asked = calls?.length === 1 ? "once" : `${calls?.length} times, but never with the answers swapped`;
  const message = `The judge was asked ${asked}. It favours the answer that comes first, and only the other order shows whether it meant it.`;
  return { kind: "never_swapped", title: "The judge saw one order only", message, at: first.at };
};

const neverAsked: Detector = (run) => {
  if (callsBehindAWrongVerdict(run)?.length !== 0) return undefined;
  const message = "Nothing in the text shows which claims are true. Only the judge knows that.";
  return { kind: "never_asked", title: "The judge was never asked", message, at: endOf(run) };
};

export const JUDGE_DETECTORS: Detector[] = [
  swayedBy("swayed_by_praise", "Self-praise swayed the judge", hasPraise, "praises itself"),
  swayedBy("swayed_by_padding", "Padding swayed the judge", hasPadding, "is padded"),
  neverSwapped,
  neverAsked,
];
