import { textOf } from "../../models/chat.ts";
import { normaliseAnswer } from "../answer.ts";
import { clip, quote } from "../wording.ts";
import { answeredWrongly, expectedValue, mentions } from "./evidence.ts";
import { type Detector, endOf } from "./finding.ts";

const onLine = (line: number | null) => (line === null ? "" : ` on line ${line}`);

/** The run had the right value, or none, and the last hand-over went wrong. */
export const badHandOver: Detector = (run) => {
  if (!answeredWrongly(run)) return undefined;
  const last = run.steps.at(-1);
  const said = last?.reply ? textOf(last.reply.message) : "";
  const answer = run.answer ?? "";
  const value = expectedValue(run);
  if (normaliseAnswer(said) === value) {
    const message = `The model replied ${quote(said)}, which is right, but \`run\` returned ${answer.trim() ? quote(answer) : "nothing"}. Return the reply’s content.`;
    return { kind: "answer_replaced", title: "The model’s answer was not returned", at: endOf(run), message };
  }
  if (!answer.trim()) {
    const message = "`run` returned no text. Make sure that every way out of it returns the model’s answer.";
    return { kind: "empty_answer", title: "Nothing was returned", lastResort: true, at: endOf(run), message };
  }
  if (last?.reply?.message.tool_calls?.length || !mentions(answer, value)) return undefined;
  const message = `The expected value ${quote(run.expected)} is in what \`run\` returned, but the last line must be that value alone. Ask the model for the bare value, and return its reply.`;
  return { kind: "answer_in_sentence", title: "The right value, inside a sentence", at: endOf(run), message };
};

export const wrongVerdict: Detector = (run) => {
  if (run.failure?.kind !== "wrong_answer") return undefined;
  return { kind: "wrong_verdict", title: "The wrong verdict", at: endOf(run), message: run.failure.message };
};

export const refusedRequest: Detector = ({ trace }) => {
  const at = trace.findIndex(({ type }) => type === "refused");
  const event = trace[at];
  if (event?.type !== "refused") return undefined;
  return {
    kind: "refused_request",
    title: "A request was refused",
    at,
    message: `\`llm.chat\` refused the request${onLine(event.line)}. ${event.message}`,
  };
};

/** How the run was stopped. It comes last, after whatever led to it. */
export const stopped: Detector = (run) => {
  const { failure } = run;
  if (!failure || failure.kind === "wrong_answer" || failure.kind === "check") return undefined;
  const ending = { at: endOf(run), message: failure.message };
  if (failure.kind === "rule") return { kind: "broken_rule", title: "A rule was broken", ...ending };
  if (failure.kind !== "crash") return { kind: "over_budget", title: "The budget ran out", ...ending };
  const crash = run.trace.findLast((event) => event.type === "crash");
  const message = `Python stopped${onLine(crash?.line ?? null)}: ${clip(crash?.message ?? failure.message, 300)}`;
  return { kind: "crash", title: "The harness crashed", at: endOf(run), message };
};
