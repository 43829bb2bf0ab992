import { ownWords, type Passage, shareOf } from "../passages.ts";
import type { Step } from "../steps.ts";
import type { Detector } from "./finding.ts";

/** The start of a question, or its end, is not the question. */
const MOST_OF_IT = 0.5;

const namesIn = (question: string): string[] => question.match(/(?<=`)[^`\s]+(?=`)/g) ?? [];

function quotes({ passages }: Step, question: string): boolean {
  const all = passages.flat();
  const source = all.find((passage) => passage.source?.text === question)?.source;
  return source !== undefined && shareOf(all, source) >= MOST_OF_IT;
}

const textIn = (passages: Passage[]): string => passages.map(({ text }) => text).join("");

export const questionNotSent: Detector = ({ passed, steps, question }) => {
  const [first] = steps;
  // A harness may reword the question, but not drop the names in it.
  const names = namesIn(question);
  const asks = (step: Step) =>
    quotes(step, question) || step.passages.some((one) => names.some((name) => textIn(one).includes(name)));
  if (passed || !first || steps.at(-1)?.reply === undefined || steps.some(asks)) return undefined;
  return {
    kind: "question_not_sent",
    title: "The model never saw the question",
    at: first.at,
    message: "No request holds the question. Put `task.question` in a user message.",
    unsure: names.length === 0,
  };
};

/** A summary or a note may restate the question, so what replaced it is searched for its names. */
export const questionDropped: Detector = ({ passed, steps, question, trace }) => {
  if (passed) return undefined;
  const names = namesIn(question);
  // Once the user has said more, the first question may rightly be let go.
  const movedOn = trace.findIndex(
    (event, at) => event.type === "user" && event.action === "next_message" && at > (steps[0]?.at ?? 0),
  );
  for (const step of steps.filter(({ at }) => movedOn < 0 || at < movedOn)) {
    if (!step.reply || !step.base || !quotes(step.base, question) || quotes(step, question)) continue;
    const fresh = step.written.flatMap(({ index }) => step.passages[index] ?? []);
    const before = ownWords(step.base.passages.flat());
    const notes = textIn(
      fresh.filter(({ source, text }) => (source ? source.kind === "reply" : !before.includes(text.trim()))),
    );
    if (names.length > 0 && names.every((name) => notes.includes(name))) continue;
    return {
      kind: "question_dropped",
      title: "The question is no longer in the request",
      at: step.at,
      message: `The question is no longer in the request of step ${step.number}, though step ${step.base.number} had it. The model knows only what it is sent, so it cannot tell what it is looking for. When you shorten \`messages\`, keep the question.`,
      unsure: names.length === 0 && notes.trim() !== "",
    };
  }
  return undefined;
};
