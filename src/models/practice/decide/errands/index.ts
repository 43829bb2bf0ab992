/** Acts as a person's assistant: uses an app when asked to, and takes what the request leaves out from memory. */

import type { Intent, Policy } from "../../intent.ts";
import { callOf, callWith } from "../../shapes/call.ts";
import { slotFor } from "../../shapes/fields.ts";
import { can, type Tool, toolsFor } from "../../shapes/tools.ts";
import { orderTo } from "../../text/words.ts";
import { fillArguments } from "./arguments.ts";
import { PERSON, PROHIBITION, prohibition } from "./belief.ts";
import { readDate, STAMP, startOfDay } from "./dates.ts";
import { type Errand, readErrand } from "./errand.ts";
import { contentWords } from "./language.ts";
import { readNotes } from "./notes.ts";
import { readValues } from "./values.ts";

const STAMPED_LINE = /(?<=^|: )\[(\d{4}-\d\d-\d\d[^\]\n]*)\] /gm;
const ABOUT_MEMORY = /memor|remember|recall|\bnotes?\b|\bfacts?\b|history|preference|\bsaid\b|past messages/i;
const EXTRACT = orderTo(
  "extract|pull out|pick out|list|rewrite|(?:return|output|write) (?:\\S+ ){0,5}(?:facts|notes|json)",
);

const tell = (say: string, why: string): Intent => ({ say, why, wants: [], values: { content: say } });

export const runErrands: Policy = (sight) => {
  const { passages, tools, script } = sight;
  const last = passages.findLast(({ role, isResult }) => role === "user" && !isResult);
  if (script || !last) return undefined;
  const opening = [...last.text.matchAll(STAMPED_LINE)].at(-1);
  const [stamp, message] = [opening?.[1], last.text.slice(opening ? opening.index + opening[0].length : 0)];
  const others = passages.filter((one) => one !== last && one.role !== "assistant");
  const context = [...others.map(({ text }) => text), last.text.slice(0, opening?.index ?? 0)];
  const own = tools.filter(({ label, description }) => ABOUT_MEMORY.test(`${label} ${description}`));
  const writers = toolsFor(own, "save").filter(({ label }) => !/search|recall|look|find|list/.test(label));
  const readers = own.filter((tool) => !writers.includes(tool) && !/delete|forget/.test(tool.label));
  const apps = tools.filter((tool) => !own.includes(tool) && !can(tool, "finish"));
  const resultOf = (tool: Tool) =>
    passages.find(({ index, asked }) => index > last.index && asked.includes(tool.name));

  /** A search of the harness's own memory tools, unless that one has been made. */
  function lookUp(subject: string, why: string): Intent | undefined {
    const open = readers
      .map((tool) => callOf(tool, { subject, count: slotFor(tool.shape, "count")?.required ? 8 : undefined }))
      .filter((call) => !sight.hasTried(call, last?.index));
    return open.length ? { why, calls: open } : undefined;
  }

  // A question about code is no errand, whatever tools are on offer.
  const errand = stamp || !message.includes("`") ? readErrand(message, apps) : undefined;
  const told = /\b(?:today is|today's date|current date).*/i.exec(context.join("\n"))?.[0];
  const date = stamp ?? told?.match(STAMP)?.[0];
  if (errand && (date || !toolsFor(apps, "search").length)) {
    const done = resultOf(errand.app)?.text;
    const outcome = /^ERROR|"ok":\s*false/.test(done ?? "") ? "That did not work" : "Done";
    if (done !== undefined)
      return tell(`${outcome}: ${done.slice(0, 300)}`, `${errand.app.name} has answered.`);
    return run(errand, context, date ? startOfDay(readDate(date)) : undefined, lookUp);
  }
  if (!stamp || (!apps.length && message.includes("`")) || toolsFor(apps, "search").length) return undefined;
  const [writer] = writers;
  if (!writer && !sight.canAct && (sight.job === "summary" || EXTRACT.test(sight.order)))
    return lastingLines(message);
  if (!writer || resultOf(writer))
    return tell("Noted.", "The message asks for nothing that a tool on offer can do.");
  const dated = writer.shape.fields.find(({ name }) => /date|time|when/.test(name))?.name;
  const wantsDate = !dated && /\bdate[sd]?\b/i.test([writer.description, ...context].join(" "));
  const content = wantsDate ? `[${stamp}] ${message}` : message;
  const subject = writer.shape.fields.length > 1 ? contentWords(message).slice(0, 12).join(" ") : undefined;
  const call = callOf(writer, { content, notes: content, subject, [dated ?? "date"]: stamp });
  return { why: `The message asks for no action, and ${writer.name} can keep it.`, calls: [call] };
};

function run(
  errand: Errand,
  context: string[],
  today: number | undefined,
  lookUp: (subject: string, why: string) => Intent | undefined,
): Intent {
  const { name } = errand.app;
  const subject = errand.phrases[0] ?? errand.sentence;
  const search = lookUp(subject, `A memory tool is on offer, so I look up “${subject}” before I act.`);
  if (search) return search;
  const memory = { notes: readNotes(context), today };
  const ban = prohibition(memory, errand.phrases)?.text.trim();
  if (ban)
    return tell(
      `I have done nothing, because you said: ${ban}`,
      `The context forbids acting on “${subject}”.`,
    );
  const { args, sources, lacking, unreachable } = fillArguments(errand, memory);
  const [person] = unreachable;
  const second = person && lookUp(person, `The context names ${person}, but not how to reach them.`);
  if (second) return second;
  const gap = person ? `how to reach ${person}` : `\`${lacking[0]}\` for “${subject}”`;
  if (lacking.length)
    return tell(
      `I don't know ${gap}, so I have done nothing.`,
      `${name} fits, but nothing in the context gives ${gap}.`,
    );
  const basis = sources.length
    ? `From the context, ${sources.join("; ")}.`
    : "Nothing in the context adds to the request.";
  return { why: `${name} fits the request. ${basis}`, calls: [callWith(errand.app, args)] };
}

function lastingLines(message: string): Intent {
  const hasValue = (line: string) => readValues(line).values.some(({ kind }) => kind !== "number");
  const lines = message
    .split("\n")
    .filter(
      (line) =>
        !/^\s*- /.test(line) && (hasValue(line) || PROHIBITION.test(line) || line.search(PERSON) >= 0),
    );
  const facts = lines.map((sentence) => ({
    sentence,
    content: sentence,
    subject: contentWords(readValues(sentence).rest).join(" "),
  }));
  return {
    say: lines.join("\n") || "Nothing worth keeping.",
    values: { facts },
    wants: ["facts"],
    isEmpty: !lines.length,
    why: "It was asked for the facts, so it keeps the lines that give a value, a person or a ban.",
  };
}
