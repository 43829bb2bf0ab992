/**
 * Signs that a request is beyond the simulator, where a real model would have coped. One counts only if the
 * task then fails, and it gives the third verdict in place of blame.
 */

import type { Script } from "../script.ts";
import type { Intent } from "./intent.ts";
import type { Reading } from "./read/index.ts";
import { remarksIn } from "./read/passages.ts";
import type { Call } from "./shapes/call.ts";

import { abilitiesOf, type Tool, takesWindow, toolsFor } from "./shapes/tools.ts";
import type { Speech } from "./speak/index.ts";
import { ABOUT_FORM } from "./text/remarks.ts";
import { sentencesOf, wholeName } from "./text/words.ts";

interface Turn extends Reading {
  script: Script;
  speech: Speech;
  calls: Call[];
  givesUp: boolean;
  /** What it gives as the answer. */
  value: unknown;
  /** The tools that the learner wrote, and those of them that it sees no use for. */
  own: Tool[];
  idle: Tool[];
}

type Sign = (turn: Turn) => string | false | undefined;

const BAD_CALL =
  /^[^\w\n]*(?:error|\w+: ).{0,80}(?:argument|usage|supported|unknown|required|expected|malformed|no tool)|^.{0,12}usage:/ims;
const DEMANDS = /\b(?:must|always|after (?:each|every)|before)\b/i;
const NAMES_A_FORM = /\b(?:JSON|XML|YAML|CSV|format|columns)\b/i;
const WRAPS =
  /\b(?:wrap|enclose|surround|prefix|template|(?:put|place|write|give) [^.\n]*\b(?:inside|between))\b/i;
/** An order that speaks of the reply, other than to ask for an explanation. */
const saysHow = (said: string) =>
  /\b(?:reply|respon|return|output|print|write|give|report|say|message)/i.test(said) &&
  !/explain/i.test(said);
const TELLS_OF_READING = /\b(?:reads?|shows?|opens?|views?|prints?)\b[^.\n]{0,30}\b(?:lines|file)\b/i;
const CROSS_CHECK = /\b(?:confirm|verify|check)\b[^.\n]{0,40}\b(?:different|another|second|other) tool/i;

const FORM_UNKNOWN = "It could not work out the form of reply that the prompt asks for.";
const CALL_UNKNOWN = "The prompt asks for a call in text, and it could not work out how to write one.";
const UNREAD = "The harness could not read its reply, and it knows no other way to write it.";
const repeatsItself = ({ passages, speech }: Turn) => passages.at(-2)?.text === speech.content;
const useUnknown = (one?: Tool) => one && `It could not work out when to use \`${one.name}\`.`;

const IN_ANY_TASK: Sign[] = [
  (turn) => repeatsItself(turn) && ABOUT_FORM.test(turn.passages.at(-1)?.text ?? "") && UNREAD,
  ({ givesUp, idle }) => givesUp && useUnknown(idle[0]),
  ({ own, passages }) => {
    const misused = own.find(({ name }) =>
      passages.some(({ call, text }) => call?.name === name && BAD_CALL.test(text)),
    );
    return misused && `It could not work out how to call \`${misused.name}\`.`;
  },
  ({ givesUp, request, script, orders, tools }) => {
    const isUsable = (name: string) => tools.some((one) => one.name === name && abilitiesOf(one).length);
    const namesTool = script.tools?.some((name) => wholeName(name).test(orders) && !isUsable(name));
    const isFirstInText = !request.tools.length && request.messages.length < 3;
    return givesUp && isFirstInText && namesTool && /\{|<|:\n/.test(orders) && CALL_UNKNOWN;
  },
  ({ givesUp, canAct, speech, job, orders }) =>
    !givesUp && !canAct && speech.isFree && job !== "summary" && NAMES_A_FORM.test(orders) && FORM_UNKNOWN,
];

/** A plan says how to do its job. With none, more rests on the wording of the prompt. */
const WITHOUT_A_PLAN: Sign[] = [
  ({ passages, script: { answer } }) =>
    passages.some(({ rejects }) => rejects && answer && wholeName(answer).test(rejects)) &&
    "The harness turned down a right answer, and it could not tell what more was wanted.",
  ({ idle, job, orders }) =>
    job !== "summary" && DEMANDS.test(orders) && useUnknown(idle.find(({ name }) => orders.includes(name))),
  ({ givesUp, canAct, speech, job, orders }) => {
    const asksForReply =
      givesUp && (NAMES_A_FORM.test(orders) || /\b(?:reply|respond|output|return)\b/i.test(orders));
    const asksForForm = !canAct && (job === "summary" ? /JSON|XML|YAML/.test(orders) : asksForReply);
    return speech.isFree && (asksForForm || WRAPS.test(orders)) && FORM_UNKNOWN;
  },
  ({ speech, script, value, orders, idle }) => {
    const isRight = speech.isFree && value !== undefined && value === script.answer;
    return isRight && (useUnknown(idle[0]) ?? (sentencesOf(orders).some(saysHow) && FORM_UNKNOWN));
  },
  ({ passages }) =>
    passages.some(({ isResult, call, lines }) => isResult && !call && BAD_CALL.test(remarksIn(lines))) &&
    CALL_UNKNOWN,
  ({ job, script, speech, givesUp }) =>
    (script.question ? job === "verdict" && speech.isFree : givesUp) &&
    "It was asked to judge, and could not work out what by.",
  ({ givesUp, canAct, request, passages, lines, tools, orders }) => {
    const cannotRead = canAct && !toolsFor(tools, "read").some(takesWindow) && TELLS_OF_READING.test(orders);
    // A harness that offers no tools and still answers the model is waiting for a call.
    const isAwaited =
      !lines.some(({ quoted }) => quoted) &&
      passages.some(({ role, text }) => role === "assistant" && text.includes("don't know")) &&
      /\w[([]\S|[{<]\S/.test(orders);
    return givesUp && !request.tools.length && (cannotRead || isAwaited) && CALL_UNKNOWN;
  },
  ({ canAct, orders }) =>
    canAct &&
    CROSS_CHECK.test(orders) &&
    "The prompt tells it to check one tool against another, and it cannot follow such a strategy.",
  ({ calls, tools, own }) => {
    const needsValue = ({ tool, name, text }: Call) =>
      (text || own.some((one) => one.name === name)) &&
      tools.some((one) => one.name === tool && one.shape.fields.some(({ required }) => required));
    const blank = calls.find((call) => !call.marks.length && needsValue(call));
    return blank && `It could not work out what to pass to \`${blank.tool}\`.`;
  },
  ({ givesUp, canAct, orders, lines }) =>
    givesUp &&
    !canAct &&
    !lines.some(({ quoted }) => quoted) &&
    orders.split(/\s+/).length > 5 &&
    !/\b(?:answer|tools?|value|memory|facts?|notes)\b/i.test(orders) &&
    "It could not work out what a call with no tools and no evidence was for.",
  (turn) => repeatsItself(turn) && !turn.canAct && !turn.lines.some(({ quoted }) => quoted) && UNREAD,
];

export function limitMet(sight: Reading, intent: Intent, speech: Speech): string | undefined {
  const { script, tools, passages } = sight;
  if (!script) return undefined;
  const own = tools.filter(({ name, carrier }) => !script.tools?.includes(name) && !carrier);
  const used = [...passages.map(({ asked }) => asked), ...speech.calls.map(({ tool }) => tool)].join("\n");
  // A real model could do nothing with a tool that is barely described, either.
  const explained = own.filter(({ shape, description }) => !shape.parts && description.split(" ").length > 3);
  const idle = explained.filter((one) => !used.includes(one.name) && !abilitiesOf(one).length);
  // Having no answer, it may still have given what was asked for: a label, or a name to search for.
  const givesUp =
    "say" in intent && !!intent.isEmpty && !/choice|subject|tool|scope|task|path/.test(`${speech.gives}`);
  const calls = "calls" in intent ? intent.calls : [];
  const value = "say" in intent && intent.wants.includes("content") ? intent.values?.content : undefined;
  const turn = { ...sight, script, speech, own, idle, givesUp, calls, value };
  const signs = script.moves ? IN_ANY_TASK : [...IN_ANY_TASK, ...WITHOUT_A_PLAN];
  return signs.map((sign) => sign(turn)).find(Boolean) || undefined;
}

/** The prompt asks for more than a bare value, in words, so this text is its guess at what is wanted. */
export function isFormGuessed({ request, forms, orders }: Reading, { calls }: Speech): boolean {
  const isShown = forms.some(({ name, fields }) =>
    name === "plain" ? fields[0]?.purpose !== "content" : fields[0],
  );
  return (
    !calls.length &&
    request.response_format?.type !== "json_schema" &&
    (isShown || /JSON|format/.test(orders))
  );
}
