import type { Field } from "../../shapes/fields.ts";
import { believe, type Memory } from "./belief.ts";
import { dayMeant, minutesAfterMidnight } from "./dates.ts";
import { type Errand, meaningOf } from "./errand.ts";
import { minutesLong, type ValueKind, valuesOfKind } from "./values.ts";

export interface Filling {
  args: Record<string, unknown>;
  /** Where each remembered argument came from. */
  sources: string[];
  /** Required arguments that nothing supplies. */
  lacking: string[];
  /** People whom memory names without saying how to reach them. */
  unreachable: string[];
}

const KIND_BY_MEANING: [RegExp, ValueKind][] = [
  [/phone|mobile/, "phone"],
  [/e-?mail|^cc\b|attendee/, "email"],
  [/channel/, "channel"],
  [/handle|^user/, "handle"],
  [/folder|directory/, "folder"],
];
const COPYING = /\b(?:cc|copy|copied|copying)\b/i;
const USUAL_MINUTES = 30;

function kindOf(parameter: Field): ValueKind | undefined {
  const meaning = meaningOf(parameter);
  if (/number|integer/.test(`${parameter.type}`)) return "amount";
  if (/^(?:body|message|text|content|subject|title)\b/.test(meaning)) return undefined;
  return KIND_BY_MEANING.find(([pattern]) => pattern.test(meaning))?.[1];
}

/** Fills an app's arguments: from the request where it gives them, otherwise from memory. */
export function fillArguments(errand: Errand, memory: Memory): Filling {
  const filling: Filling = { args: {}, sources: [], lacking: [], unreachable: [] };
  const parameters = errand.app.shape.fields;
  const takesCopies = parameters.some((one) => COPYING.test(meaningOf(one)));

  function find(kind: ValueKind, parameter: Field): string[] {
    const inRole = (text: string) =>
      kind !== "email" || !takesCopies || COPYING.test(text) === COPYING.test(meaningOf(parameter));
    const given = valuesOfKind(errand.values, kind).filter(({ lead }) => inRole(lead));
    if (given.length) return given.map(({ text }) => text);
    const belief = believe(memory, errand.phrases, kind, ({ text }) => inRole(text));
    if (belief.value !== undefined)
      filling.sources.push(`${parameter.name} is ${belief.value} (${belief.why})`);
    else if (belief.missing) filling.unreachable.push(belief.missing);
    return belief.value === undefined ? [] : [belief.value];
  }

  const day = dayMeant(errand.sentence, memory.today ?? 0);
  let start: number | undefined;
  const moment = (from: number | undefined, minutes = 0) =>
    from === undefined ? undefined : new Date(from + minutes * 60_000).toISOString().slice(0, 16);

  function valueFor(parameter: Field): unknown {
    const { name, type, required } = parameter;
    if (name === "date") return moment(day)?.slice(0, 10);
    if (/^start/.test(name)) {
      const [time] = find("time", parameter);
      start = day === undefined || !time ? undefined : day + minutesAfterMidnight(time) * 60_000;
      return moment(start);
    }
    if (/^end/.test(name)) {
      const [length] = find("duration", parameter);
      return moment(start, length ? minutesLong(length) : USUAL_MINUTES);
    }
    const kind = kindOf(parameter);
    if (kind) {
      const found = find(kind, parameter);
      if (!found[0]) return undefined;
      if (kind === "amount") return Number(found[0].replace(/[^\d.]/g, ""));
      return type === "array" ? found : found[0];
    }
    if (/^(?:body|message|text|content)/.test(name))
      return errand.wording ?? (required ? errand.phrases[0] : undefined);
    return required && !/(?:^|_)id$/.test(name) ? (errand.phrases[0] ?? errand.wording) : undefined;
  }

  for (const parameter of parameters) {
    const value = valueFor(parameter);
    if (value !== undefined) filling.args[parameter.name] = value;
    else if (parameter.required) filling.lacking.push(parameter.name);
  }
  return filling;
}
