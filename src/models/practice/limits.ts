/**
 * Signs that a request is beyond the simulator, where a real model would have coped. One counts only if the
 * task then fails, and it gives the third verdict in place of blame.
 */

import type { Intent } from "./intent.ts";
import type { Reading } from "./read/index.ts";
import type { Call } from "./shapes/call.ts";
import { slotsOf } from "./shapes/fields.ts";
import { abilitiesOf, type Tool, toolsFor } from "./shapes/tools.ts";
import type { Speech } from "./speak/index.ts";
import { ABOUT_FORM } from "./text/remarks.ts";
import { wholeName } from "./text/words.ts";

interface Turn extends Reading {
  speech: Speech;
  calls: Call[];
  givesUp: boolean;
  /** The tools that the learner wrote. */
  own: Tool[];
}

type Sign = (turn: Turn) => string | false | undefined;

const BAD_CALL = /^\W*(?:error|\w+: ).{0,80}(?:argument|usage|supported|unknown|required|expected)/is;
const DEMANDS = /\b(?:must|always|after (?:each|every)|before)\b/i;
const NAMES_A_FORM = /\b(?:JSON|XML|YAML|CSV|format|columns)\b/i;
const ASKS_FOR_REPLY = /\b(?:reply|respond|output|return)\b/i;

const replyNotRead: Sign = ({ passages, speech }) => {
  const [said, last] = passages.slice(-2);
  const isRepeat = said?.role === "assistant" && said.text === speech.content;
  return (
    isRepeat &&
    ABOUT_FORM.test(last?.text ?? "") &&
    "The harness could not read its reply, and it knows no other way to write it."
  );
};

const rightAnswerRefused: Sign = ({ passages, script }) =>
  passages.some(({ rejects }) => rejects && script?.answer && wholeName(script.answer).test(rejects)) &&
  "The harness turned down a right answer, and it could not tell what more was wanted.";

const toolNotUnderstood: Sign = ({ own, passages, speech, orders, givesUp, script, job }) => {
  const used = [...passages.map(({ asked }) => asked), ...speech.calls.map(({ tool }) => tool)].join("\n");
  const isDemanded = (name: string) =>
    !script?.moves && job !== "summary" && orders.includes(name) && DEMANDS.test(orders);
  // A real model could do nothing with a tool that is barely described, either.
  const explained = own.filter(({ shape, description }) => !shape.parts && description.split(" ").length > 3);
  const idle = explained.find(
    (one) => !used.includes(one.name) && !abilitiesOf(one).length && (givesUp || isDemanded(one.name)),
  );
  return idle && `It could not work out when to use \`${idle.name}\`.`;
};

const toolMisused: Sign = ({ own, passages }) => {
  const misused = own.find(({ name }) =>
    passages.some(({ call, text }) => call?.name === name && BAD_CALL.test(text)),
  );
  return misused && `It could not work out how to call \`${misused.name}\`.`;
};

const protocolNotUnderstood: Sign = ({ givesUp, request, script, orders, tools }) => {
  const isUsable = (name: string) => tools.some((one) => one.name === name && abilitiesOf(one).length);
  return (
    givesUp &&
    !request.tools.length &&
    script?.tools?.some((name) => wholeName(name).test(orders) && !isUsable(name)) &&
    /\{|<|:\n/.test(orders) &&
    request.messages.length < 3 &&
    "The prompt describes tools, but it could not work out how to write a call to one."
  );
};

const formNotUnderstood: Sign = ({ canAct, speech, job, orders, givesUp, script }) =>
  !canAct &&
  speech.isFree &&
  (job !== "summary" || (!script?.moves && /JSON|XML|YAML/.test(orders))) &&
  !(givesUp && script?.moves) &&
  (NAMES_A_FORM.test(orders) || (givesUp && ASKS_FOR_REPLY.test(orders))) &&
  "It could not work out the form of reply that the prompt asks for.";

const wrapperNotUnderstood: Sign = ({ speech, orders, script }) =>
  speech.isFree &&
  !script?.moves &&
  /\b(?:wrap|enclose|surround|prefix|template|(?:put|place|write|give) [^.\n]*\b(?:inside|between))\b/i.test(
    orders,
  ) &&
  "It could not work out how the prompt wants the answer marked.";

const verdictNotGiven: Sign = ({ job, script, speech, givesUp }) =>
  !script?.moves &&
  (script?.question ? job === "verdict" && speech.isFree : givesUp) &&
  "It was asked to judge, and could not work out what by.";

const readingNotUnderstood: Sign = ({ givesUp, canAct, request, script, tools, orders }) =>
  givesUp &&
  canAct &&
  !request.tools.length &&
  !script?.moves &&
  !toolsFor(tools, "read").length &&
  /\b(?:reads?|shows?|opens?|views?|prints?)\b[^.\n]{0,30}\b(?:lines|file)\b/i.test(orders) &&
  "The prompt tells of a way to read a file, but it could not work out how to ask for that.";

/** A harness that offers no tools and still answers the model is waiting for a call in text. */
const callNeverMade: Sign = ({ givesUp, request, script, passages, lines, orders }) =>
  givesUp &&
  !request.tools.length &&
  !!script?.tools?.length &&
  !script.moves &&
  !lines.some(({ quoted }) => quoted) &&
  passages.some(({ role, text }) => role === "assistant" && text.includes("don't know")) &&
  /\w[([]\S|[{<]\S/.test(orders) &&
  "The harness seems to wait for a call in text, and it could not work out how to write one.";

const strategyNotFollowed: Sign = ({ canAct, orders, script }) =>
  canAct &&
  !script?.moves &&
  /\b(?:confirm|verify|check)\b[^.\n]{0,40}\b(?:different|another|second|other) tool/i.test(orders) &&
  "The prompt tells it to check one tool against another, and it cannot follow such a strategy.";

const blankLeft: Sign = ({ calls, own, tools, script }) => {
  const isBlank = (call: Call) =>
    !call.marks.length &&
    (call.text !== undefined || own.some(({ name }) => name === call.name)) &&
    tools.some(({ name, shape }) => name === call.tool && slotsOf(shape).some(({ required }) => required));
  const call = script?.moves ? undefined : calls.find(isBlank);
  return call && `It could not work out what to pass to \`${call.tool}\`.`;
};

const jobNotUnderstood: Sign = ({ givesUp, canAct, orders, lines, script }) =>
  givesUp &&
  !canAct &&
  !script?.moves &&
  !lines.some(({ quoted }) => quoted) &&
  orders.split(/\s+/).length > 5 &&
  !/\b(?:answer|tools?|value|memory|facts?|notes)\b/i.test(orders) &&
  "It could not work out what a call with no tools and no evidence was for.";

const SIGNS = [
  replyNotRead,
  rightAnswerRefused,
  toolNotUnderstood,
  toolMisused,
  protocolNotUnderstood,
  formNotUnderstood,
  wrapperNotUnderstood,
  verdictNotGiven,
  readingNotUnderstood,
  callNeverMade,
  strategyNotFollowed,
  blankLeft,
  jobNotUnderstood,
];

export function limitMet(sight: Reading, intent: Intent, speech: Speech): string | undefined {
  const { script, tools } = sight;
  const own = tools.filter(({ name, carrier }) => !script?.tools?.includes(name) && !carrier);
  // Having no answer, it may still have given what was asked for: a label, or a name to search for.
  const givesUp =
    "say" in intent && !!intent.isEmpty && !/choice|subject|tool|scope|task/.test(`${speech.gives}`);
  const turn = {
    ...sight,
    speech,
    own,
    calls: "calls" in intent ? intent.calls : [],
    givesUp,
  };
  return (script && SIGNS.map((sign) => sign(turn)).find(Boolean)) || undefined;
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
