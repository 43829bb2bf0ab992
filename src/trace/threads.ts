import { type ChatRequest, type Reply, textOf } from "../models/chat.ts";
import type { ModelEvent, UnsentEvent } from "./events.ts";
import { messageKey } from "./message-changes.ts";
import type { Passage } from "./passages.ts";
import { unescaped } from "./unescape.ts";

export interface Request {
  /** The event's place in the trace. */
  at: number;
  event: ModelEvent | UnsentEvent;
  /** For each message, where its text came from. */
  passages: Passage[][];
  /** The place in the trace of the latest tool call whose result it holds, or -1. */
  newestResult: number;
  /** Absent when the budget stopped the request. */
  reply: Reply | undefined;
}

export const toolNames = ({ tools }: ChatRequest): string => tools.map((tool) => tool.function.name).join();

/** It holds the model's last reply, or an earlier one. Examples that the harness wrote do not count. */
function holdsTurnOf({ event, passages, reply }: Request, keys: Set<string>): boolean {
  const earlier = event.request.messages.filter(
    ({ role }, index) => role === "assistant" && passages[index]?.some(({ source }) => source),
  );
  return [...earlier, ...(reply ? [reply.message] : [])].some((turn) => keys.has(messageKey(turn)));
}

/** Words alone, so that brackets and quotes around a growing list make no difference. */
const wording = (text: string): string =>
  ` ${unescaped(text)
    .replace(/[^\p{L}\p{N}_]+/gu, " ")
    .trim()} `;

const openings = new WeakMap<Request, string[]>();

/** It holds all that the thread opened with, in whatever messages. */
function holdsOpeningOf(first: Request, text: () => string): boolean {
  if (!openings.has(first))
    openings.set(
      first,
      first.event.request.messages.map((one) => wording(textOf(one))),
    );
  return (openings.get(first) as string[]).every((words) => !words.trim() || text().includes(words));
}

/** The model asked for a tool, and this request holds a result that has come since. */
const answers = (last: Request, next: Request): boolean =>
  Boolean(last.reply?.message.tool_calls?.length) && next.newestResult > last.at;

/** The thread that a request goes on with. The surest sign decides, and then the latest request. */
export function continuedBy<Sent extends Request>(next: Request, threads: Sent[][]): Sent[] | undefined {
  const { request } = next.event;
  const keys = new Set(request.messages.map(messageKey));
  let joined: string | undefined;
  const text = () => (joined ??= wording(request.messages.map(textOf).join("\n")));
  const lastOf = (thread: Sent[]) => thread.at(-1) as Sent;
  const latest = threads.toSorted((one, other) => lastOf(other).at - lastOf(one).at);
  const sameTools = latest.filter((thread) => toolNames(lastOf(thread).event.request) === toolNames(request));
  const startsWith = (thread: Sent[]) =>
    lastOf(thread).event.request.messages.every((message) => keys.has(messageKey(message)));
  return (
    latest.find((thread) => holdsTurnOf(lastOf(thread), keys)) ??
    sameTools.find((thread) => holdsOpeningOf(thread[0] as Sent, text)) ??
    latest.find(startsWith) ??
    sameTools.find((thread) => answers(lastOf(thread), next))
  );
}
