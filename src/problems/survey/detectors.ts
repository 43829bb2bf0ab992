import { fieldsOf } from "../../basics/json.ts";
import { textOf } from "../../models/chat.ts";
import { type Detector, endOf } from "../../trace/detectors/finding.ts";
import type { Run } from "../../trace/run.ts";
import type { Step } from "../../trace/steps.ts";
import { figure } from "../../trace/wording.ts";
import { claimsIn, entriesIn } from "./answer.ts";
import { ANY_VALUE, FAILED, NONE } from "./runbooks.ts";

/** More values than any report holds: the text of a runbook itself. */
const OPEN_FILE_VALUES = 20;

const valuesIn = (text: string) => new Set(text.match(ANY_VALUE));
const textIn = ({ event }: Step) => event.request.messages.map(textOf).join("\n");
const holdsAFile = (step: Step) => valuesIn(textIn(step)).size >= OPEN_FILE_VALUES;

const tooMuch: Detector = ({ passed, trace, steps, deliveries, budget }) => {
  const at = trace.findIndex((event) => event.type === "refused" && /context holds/.test(event.message));
  const refused = trace[at];
  if (passed || refused?.type !== "refused") return undefined;
  const sent = valuesIn(JSON.stringify(refused.request));
  const held = deliveries.filter(
    ({ event }) => [...valuesIn(event.result)].filter((one) => sent.has(one)).length >= OPEN_FILE_VALUES,
  );
  const readers = new Set(
    steps.filter((step) => step.at < at && holdsAFile(step)).map(({ thread }) => thread),
  );
  const files = new Set(held.map(({ event }) => fieldsOf(event.args).path));
  if (files.size < 2) return undefined;
  const limit = `the model’s context holds ${figure(budget.maxContext ?? 0)} tokens, which is two of them`;
  // Just before the refusal, so that the cause is named first.
  if (readers.size > 2) {
    const message = `Each file was read in a conversation of its own, but then their whole text was put into one request, and ${limit}. A helper should hand back its finding, and nothing that it read.`;
    return { kind: "helper_returns_all", title: "The helpers returned all they read", at: at - 1, message };
  }
  const message = `The text of several files was put into one request, and ${limit}. Every file must be read, but no request needs more than one: carry on only what each file said about the question.`;
  return { kind: "context_overflow", title: "The files did not fit one context", at: at - 1, message };
};

const helperNotTold: Detector = ({ passed, steps, question }) => {
  const subject = /which (.+)\.$/.exec(question)?.[1] ?? question;
  const readers = steps.filter((step) => step.reply && holdsAFile(step));
  const [first] = readers;
  const isTold = (step: Step) => JSON.stringify(step.event.request.messages).includes(subject);
  if (passed || !first || readers.some(isTold)) return undefined;
  const message = `Step ${first.number} holds a file, but not the question. A helper starts with an empty context, so it cannot know which of the file’s many facts you want. Put \`task.question\` in its request.`;
  return { kind: "helper_not_told", title: "The helper was not told the question", at: first.at, message };
};

function wrongEntries({ expected, answer }: Run) {
  const claims = claimsIn(answer ?? "");
  const entries = entriesIn(expected).map((entry) => ({ ...entry, said: claims.get(entry.name)?.join() }));
  return answer === null ? [] : entries.filter(({ truth, said }) => said !== truth);
}

const failureHidden: Detector = (run) => {
  const { name, said } = wrongEntries(run).find(({ truth }) => truth === FAILED) ?? {};
  const read = run.deliveries.find(
    ({ event }) => name && event.result.startsWith("ERROR") && event.result.includes(name),
  );
  if (!read || (said && said !== NONE) || wrongEntries(run).length > 1) return undefined;
  const what = said
    ? `has \`${NONE}\` for it, as if it had been read and said nothing`
    : `does not mark it \`${FAILED}\``;
  const message = `\`${name}\` could not be read, but the answer ${what}. Whoever relies on it will never look there again. Carry the failure through to the answer.`;
  return { kind: "failure_hidden", title: "A failure was passed off as nothing found", at: read.at, message };
};

/** A value reached one request, and was in none of the last. */
const findingLost: Detector = (run) => {
  const last = run.steps.at(-1);
  for (const { name, truth } of wrongEntries(run).filter((entry) => entry.truth.search(ANY_VALUE) >= 0)) {
    const read = run.deliveries.find(({ event }) => event.result.includes(truth));
    if (!read || !last) continue;
    const reader = run.steps.find((step) => textIn(step).includes(truth));
    if (!reader) {
      const message = `\`${name}\` gives the value, but no request holds that part of it. The sentence can stand anywhere and be worded in any way, so let a model read the whole file.`;
      return { kind: "evidence_cut", title: "The harness cut out the answer", at: read.at, message };
    }
    if (run.steps.some(({ reply }) => JSON.stringify(reply?.message ?? "").includes(truth))) continue;
    if (textIn(last).includes(truth)) continue;
    const message = `Step ${reader.number} read the value in \`${name}\`, but the file’s text was gone by step ${last.number}, and no reply had written the value down. Before you drop a file, have the model note what it said.`;
    return {
      kind: "finding_lost",
      title: "A file was dropped with no note of it",
      at: Math.min(reader.at + 1, endOf(run)),
      message,
    };
  }
  return undefined;
};

export const SURVEY_DETECTORS: readonly Detector[] = [tooMuch, helperNotTold, failureHidden, findingLost];
