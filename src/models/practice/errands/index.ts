import { argumentsOf, type ChatRequest, textOf } from "../../chat.ts";
import type { Move } from "../move.ts";
import { fillArguments } from "./arguments.ts";
import { prohibition } from "./belief.ts";
import { readDate, STAMP, startOfDay } from "./dates.ts";
import { type Errand, readErrand, type Tool } from "./errand.ts";
import { extractFacts } from "./extract.ts";
import { type MemoryTools, memoryArguments, sortTools } from "./memory-tools.ts";
import { readNotes } from "./notes.ts";

/** The user's latest message, and all that has happened around it. */
interface Turn {
  message: string;
  stamp: string | undefined;
  context: string[];
  tools: MemoryTools;
  /** Calls since the message that have had a reply. */
  answered: { name: string; args: Record<string, unknown>; result: string }[];
}

const OUTWARD = /^(?:send|post|book|schedule|order)_|^create_.*(?:event|meeting|doc)/;
const STAMPED_LINE = /(?<=^|: )\[(\d{4}-\d\d-\d\d[^\]\n]*)\] /gm;

function readTurn({ messages, tools }: ChatRequest): Turn {
  const at = messages.findLastIndex(({ role }) => role === "user");
  const written = textOf(messages[at] ?? {});
  const opening = [...written.matchAll(STAMPED_LINE)].at(-1);
  const since = messages.slice(at + 1);
  const others = messages.filter(({ role }, index) => index !== at && role !== "assistant");
  return {
    message: opening ? written.slice(opening.index + opening[0].length) : written,
    stamp: opening?.[1],
    context: [...others.map(textOf), written.slice(0, opening?.index ?? 0)],
    tools: sortTools(tools.map((tool) => tool.function)),
    answered: since
      .flatMap(({ tool_calls }) => tool_calls ?? [])
      .flatMap((call) => {
        const reply = since.find(({ tool_call_id }) => tool_call_id === call.id);
        return reply ? [{ name: call.function.name, args: argumentsOf(call), result: textOf(reply) }] : [];
      }),
  };
}

function todayIn({ stamp, context }: Turn): number | undefined {
  const told = /\b(?:today is|today's date|current date).*/i.exec(context.join("\n"))?.[0];
  const date = stamp ?? told?.match(STAMP)?.[0];
  return date ? startOfDay(readDate(date)) : undefined;
}

/** A search of the harness's own memory tools, unless that one has been made. */
function lookUp({ tools, answered }: Turn, subject: string, reason: string): Move | undefined {
  const calls = tools.readers
    .map((tool) => ({ name: tool.name, args: memoryArguments(tool, subject, undefined) }))
    .filter(
      (call) =>
        !answered.some(
          ({ name, args }) => name === call.name && JSON.stringify(args) === JSON.stringify(call.args),
        ),
    );
  return calls.length ? { reason, calls } : undefined;
}

function runErrand(turn: Turn, errand: Errand): Move {
  const { name } = errand.app;
  const done = turn.answered.find((call) => call.name === name);
  if (done) {
    const failed = /^ERROR|"ok":\s*false/.test(done.result);
    return {
      reason: `${name} has answered.`,
      text: `${failed ? "That did not work" : "Done"}: ${done.result.slice(0, 300)}`,
    };
  }
  const subject = errand.phrases[0] ?? errand.sentence;
  const search = lookUp(turn, subject, `A memory tool is on offer, so I look up “${subject}” before I act.`);
  if (search) return search;

  const memory = { notes: readNotes(turn.context), today: todayIn(turn) };
  const ban = prohibition(memory, errand.phrases);
  if (ban) {
    return {
      reason: `The context forbids acting on “${subject}”.`,
      text: `I have done nothing, because you said: ${ban.text.trim()}`,
    };
  }
  const { args, sources, lacking, strangers } = fillArguments(errand, memory);
  const [stranger] = strangers;
  const second =
    stranger && lookUp(turn, stranger, `The context names ${stranger}, but not how to reach them.`);
  if (second) return second;
  if (lacking.length) {
    const gap = stranger ? `how to reach ${stranger}` : `\`${lacking[0]}\` for “${subject}”`;
    return {
      reason: `${name} fits, but nothing in the context gives ${gap}.`,
      text: `I don't know ${gap}, so I have done nothing.`,
    };
  }
  const basis = sources.length
    ? `From the context, ${sources.join("; ")}.`
    : "Nothing in the context adds to the request.";
  return { reason: `${name} fits the request. ${basis}`, calls: [{ name, args }] };
}

function takeNote({ message, stamp, context, tools, answered }: Turn): Move {
  const [writer] = tools.writers;
  const facts = writer || tools.others.length ? undefined : extractFacts(context.join("\n"), message);
  if (facts)
    return {
      reason: "It was asked for the facts, so it keeps the lines that give a value, a person or a ban.",
      text: facts,
    };
  if (!writer || answered.some(({ name }) => name === writer.name)) {
    return { reason: "The message asks for nothing that a tool on offer can do.", text: "Noted." };
  }
  const wantsDate = /\bdate[sd]?\b/i.test([writer.description, ...context].join(" "));
  const plain = memoryArguments(writer, message, stamp);
  const args =
    wantsDate && !Object.values(plain).includes(stamp)
      ? memoryArguments(writer, `[${stamp}] ${message}`, stamp)
      : plain;
  return {
    reason: `The message asks for no action, and ${writer.name} can keep it.`,
    calls: [{ name: writer.name, args }],
  };
}

const isApp = ({ name }: Tool) => OUTWARD.test(name);

/** Acts as a person's assistant, where apps are on offer. Anything else is left to the other rules. */
export function act({ request }: { request: ChatRequest }): Move | undefined {
  const turn = readTurn(request);
  const hasApps = turn.tools.others.some(isApp);
  const errand = hasApps ? readErrand(turn.message, turn.tools.others) : undefined;
  if (errand) return runErrand(turn, errand);
  const personal = hasApps || (turn.tools.others.length === 0 && !turn.message.includes("`"));
  return turn.stamp && personal ? takeNote(turn) : undefined;
}
