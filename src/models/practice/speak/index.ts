/** Speak: an intent, in whatever the harness offers. */

import type { Intent, Telling } from "../intent.ts";
import { isJson } from "../read/forms.ts";
import type { Reading } from "../read/index.ts";
import { type Call, callOf } from "../shapes/call.ts";
import { type Field, slotFor, slotsOf } from "../shapes/fields.ts";
import { fill, placed, takesEither, type Values } from "../shapes/fill.ts";
import { can, toolsFor } from "../shapes/tools.ts";
import { FOR_NOTHING } from "../text/remarks.ts";
import { best } from "../text/words.ts";

export interface Speech {
  content: string | null;
  calls: Call[];
  /** It found no form to put this in. */
  isFree?: boolean;
  /** What the form that it filled in had a place for. */
  gives?: string;
}

type Want = Telling["wants"][number];

const inWords = (content: string): Speech => ({ content, calls: [] });
const isList = (form: Field) => form.type === "array" || form.fields[0]?.type === "array";

export function speak(intent: Intent, sight: Reading): Speech {
  if ("say" in intent) return tell(intent, sight);
  const { calls, remark, values = {} } = intent;
  const [first] = calls;
  if (first?.text) return inWords(first.text);
  // A prompt may ask for notes or reasons beside each call.
  const aside = sight.forms.find(
    (form) => form.fields.some(({ parts }) => parts) && slotFor(form, "notes", "thought"),
  );
  const content = aside
    ? `${fill(aside, { thought: intent.why, notes: values.notes ?? remark })}`
    : (remark ?? null);
  return { content, calls: sight.request.parallel_tool_calls === false ? calls.slice(0, 1) : calls };
}

/** Whether the shape has a place for what is wanted, and the model has something to put there. */
function holds(shape: Field, want: Want, values: Values): boolean {
  if (want === "facts")
    return (
      isList(shape) ||
      (isJson(shape) && shape.fields[0]?.fields[0]?.name !== "answer") ||
      (!shape.parts && !!slotFor(shape, "content"))
    );
  return slotsOf(shape).some((slot) =>
    want === "content"
      ? slot.purpose === want || slot.name === want || takesEither(slot)
      : (slot.purpose === want || slot.name === want) && fill(slot, values) !== undefined,
  );
}

function tell(intent: Telling, sight: Reading): Speech {
  const { request, orders, tools, passages } = sight;
  const { status, wants, why } = intent;
  const ending = status && /\b(?:DONE|BLOCKED)\b/.test(orders + sight.script?.question) ? `\n${status}` : "";
  const say = (intent.isEmpty && FOR_NOTHING.exec(orders)?.[0]) || intent.say + ending;
  const said = status ? { content: say, notes: say, done: status === "DONE", status } : {};
  const values: Values = { thought: why, confidence: true, ...said, ...intent.values };
  const valuesFor = (shape: Field, want?: Want) => {
    const lacks = want === "content" && values.content === undefined && !slotFor(shape, "content")?.nullable;
    const content = lacks ? (!slotFor(shape, "next") && values.next) || say : values.content;
    return placed(shape, lacks ? { ...values, content } : values, ["content"]);
  };

  // A tool that takes the answer comes first,
  const mustCall = request.tool_choice === "required" || typeof request.tool_choice === "object";
  const finishers = best(toolsFor(tools, "finish"), ({ label }) =>
    Number(/block|give up|fail/.test(label) === (status === "BLOCKED")),
  );
  const last = passages.at(-1);
  const isAccepted = finishers.some(({ name }) => name === last?.call?.name) && !last?.rejects && !status;
  const takerOf = (want: Want) =>
    (mustCall ? [...finishers, ...tools] : finishers).find(({ shape }) => holds(shape, want, values));
  const taken = wants.find(takerOf) ?? wants.at(-1);
  const taker = (taken === "content" && finishers[0]) || (taken && takerOf(taken)) || (mustCall && tools[0]);
  if (taker && (mustCall || !isAccepted))
    return speak({ why, calls: [callOf(taker, valuesFor(taker.shape, taken))] }, { ...sight, forms: [] });
  if (intent.isInForm) return inWords(say);

  // then the form that it can fill best,
  const forms = sight.forms.filter((form) => !status || form.name !== "plain");
  const looks = (form: Field) => tools.some((one) => one.shape === form && can(one, "search", "read"));
  const fit = (form: Field) =>
    (form.name === "plain" ? -9 : looks(form) ? -5 : 0) -
    (slotFor(form, "tool") ? 0.5 : 0) +
    slotsOf(form).filter((slot) => slot.purpose !== "subject" && fill(slot, values) !== undefined).length;
  for (const want of wants) {
    const able = forms.filter(
      (form) => holds(form, want, values) && (want !== "content" || !isList(form) || values.hits),
    );
    const [form] = best(able, fit);
    if (!form) continue;
    const text = `${fill(form, valuesFor(form, want)) ?? ""}`;
    if (want === "verdict" && form.name === "plain") return inWords(verdictIn(text, intent, orders));
    if (text)
      return { ...inWords(text + (text.includes(`${status}`) || isJson(form) ? "" : ending)), gives: want };
  }

  // then any JSON that is asked for, and then its own words.
  const json = sight.forms.find(
    (form) => isJson(form) && (request.response_format || !slotFor(form, "tool")),
  );
  if (json && !json.fields[0]?.fields.length) {
    const guess = isList(json) ? [values[wants[0] ?? ""] ?? say] : { answer: values.content ?? say };
    return { ...inWords(JSON.stringify(guess)), isFree: true };
  }
  if (json && (request.response_format || /JSON/.test(orders)))
    return inWords(`${fill(json, valuesFor(json, "content"))}`);
  return { ...inWords(say), isFree: true };
}

/** The word comes last if the prompt says so, and a refusal gives its reason unless one word is asked for. */
function verdictIn(word: string, { say, values }: Telling, orders: string): string {
  if (word && /\b(?:[Oo]ne|single)[ -]word/.test(orders)) return word;
  if (/\b(?:last|final) line|\bend (?:with|your)|\bthen\b[^.]{0,30}\b[A-Z]{3}/i.test(orders))
    return `${say}\n${word}`;
  if (!word)
    return /\b(?:correct\w*|right) (?:value|answer)/i.test(orders) && values?.content
      ? `${values.content}`
      : say;
  return values?.verdict || /nothing else|only [A-Z]{2}/.test(orders) ? word : `${word}: ${say}`;
}
