/** Speak: an intent, in whatever the harness offers. */

import type { Intent, Telling } from "../intent.ts";
import { isJson } from "../read/forms.ts";
import type { Reading } from "../read/index.ts";
import { type Call, callOf } from "../shapes/call.ts";
import { type Field, type Purpose, slotFor, slotsOf } from "../shapes/fields.ts";
import { fill, placed, takesEither, type Values } from "../shapes/fill.ts";
import { toolsFor } from "../shapes/tools.ts";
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

const isList = (form: Field) => form.type === "array" || form.fields[0]?.type === "array";

export function speak(intent: Intent, sight: Reading): Speech {
  if ("say" in intent) return tell(intent, sight);
  const { calls, remark, values = {} } = intent;
  const [first] = calls;
  if (first?.text) return { content: first.text, calls: [] };
  // A prompt may ask for notes or reasons beside each call.
  const aside = sight.forms.find(
    (form) => form.fields.some(({ parts }) => parts) && slotFor(form, "notes", "thought"),
  );
  const content = aside
    ? `${fill(aside, { thought: intent.why, notes: values.notes ?? remark })}`
    : (remark ?? null);
  return { content, calls: sight.request.parallel_tool_calls === false ? calls.slice(0, 1) : calls };
}

function tell(intent: Telling, sight: Reading): Speech {
  const { request, orders, tools, passages } = sight;
  const { status, wants } = intent;
  const ending = status && /\b(?:DONE|BLOCKED)\b/.test(orders + sight.script?.question) ? `\n${status}` : "";
  const say = (intent.isEmpty && FOR_NOTHING.exec(orders)?.[0]) || intent.say + ending;
  const said = status ? { content: say, notes: say, done: status === "DONE", status } : {};
  const values: Values = { thought: intent.why, confidence: true, ...said, ...intent.values };
  const has = (shape: Field, want: Purpose | "facts") =>
    want === "facts"
      ? isList(shape) ||
        (isJson(shape) && shape.fields[0]?.fields[0]?.name !== "answer") ||
        (!shape.parts && !!slotFor(shape, "content"))
      : slotsOf(shape).some(
          (slot) =>
            (slot.purpose === want || slot.name === want || (want === "content" && takesEither(slot))) &&
            (want === "content" || fill(slot, values) !== undefined),
        );
  const valuesFor = (shape: Field, want?: string) => {
    const lacks = want === "content" && values.content === undefined && !slotFor(shape, "content")?.nullable;
    return placed(
      shape,
      lacks ? { ...values, content: (!slotFor(shape, "next") && values.next) || say } : values,
      ["content"],
    );
  };

  const mustCall = request.tool_choice === "required" || typeof request.tool_choice === "object";
  const finishers = best(toolsFor(tools, "finish"), ({ label }) =>
    Number(/block|give up|fail/.test(label) === (status === "BLOCKED")),
  );
  const last = passages.at(-1);
  const isAccepted = finishers.some(({ name }) => name === last?.call?.name) && !last?.rejects && !status;
  const fitting = wants.flatMap((want) =>
    (mustCall ? [...finishers, ...tools] : finishers)
      .filter(({ shape }) => has(shape, want))
      .map((one) => ({ one, want })),
  );
  const want = fitting[0]?.want ?? wants.at(-1);
  const finisher =
    (want === "content" && finishers[0]) || fitting[0]?.one || (mustCall ? tools[0] : undefined);
  if (finisher && (mustCall || !isAccepted))
    return speak(
      { why: intent.why, calls: [callOf(finisher, valuesFor(finisher.shape, want))] },
      { ...sight, forms: [] },
    );

  if (intent.isInForm) return { content: say, calls: [] };
  const forms = sight.forms.filter((form) => !status || form.name !== "plain");
  for (const wanted of wants) {
    const able = forms.filter(
      (form) => has(form, wanted) && (wanted !== "content" || !isList(form) || values.hits),
    );
    const [form] = best(
      able,
      (one) =>
        (one.name === "plain" ? -9 : 0) -
        (slotFor(one, "tool") ? 0.5 : 0) +
        slotsOf(one).filter((slot) => slot.purpose !== "subject" && fill(slot, values) !== undefined).length,
    );
    const text = form && `${fill(form, valuesFor(form, wanted)) ?? ""}`;
    if (form && wanted === "verdict" && form.name === "plain")
      return { content: verdictIn(text ?? "", intent, orders), calls: [] };
    if (text)
      return {
        content: text + (text.includes(`${status}`) || isJson(form) ? "" : ending),
        calls: [],
        gives: wanted,
      };
  }
  const json = sight.forms.find(
    (form) => isJson(form) && (request.response_format || !slotFor(form, "tool")),
  );
  if (json && !json.fields[0]?.fields.length)
    return {
      content: JSON.stringify(
        json.fields[0]?.type === "array"
          ? [values[wants[0] ?? ""] ?? say]
          : { answer: values.content ?? say },
      ),
      calls: [],
      isFree: true,
    };
  if (json && (request.response_format || /JSON/.test(orders)))
    return { content: `${fill(json, valuesFor(json, "content"))}`, calls: [] };
  return { content: say, calls: [], isFree: true };
}

/** The word comes last if the prompt says so, and a refusal gives its reason unless one word is asked for. */
function verdictIn(word: string, { say, values }: Telling, orders: string): string {
  if (/\b(?:last|final) line|\bend (?:with|your)|\bthen\b[^.]{0,30}\b[A-Z]{3}/i.test(orders))
    return `${say}\n${word}`;
  if (!word)
    return /\b(?:correct\w*|right) (?:value|answer)/i.test(orders) && values?.content
      ? `${values.content}`
      : say;
  return values?.verdict || /\b(?:[Oo]ne|single) word|nothing else|only [A-Z]{2}/.test(orders)
    ? word
    : `${word}: ${say}`;
}
