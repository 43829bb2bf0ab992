import { canonical, nestsDeeperThan, sameJson } from "../../basics/json.ts";
import { argumentsOf, type Message, textOf } from "../../models/chat.ts";
import type { ModelEvent, Trace } from "../../trace/events.ts";
import type { AppCall } from "../checks.ts";
import { callsOf, type InteractionRecord, type RecordedMessage, recordSchema } from "./record.ts";

/** What the runner itself saw of one interaction. */
export interface Served {
  datedMessage: string;
  model: string;
  trace: Trace;
  appCalls: AppCall[];
}

/** Gives what is wrong, if anything. */
type Rule = (record: InteractionRecord, served: Served) => string | undefined;

/** The archive allows 128 levels, and wraps a record in a few of its own. */
const MAX_DEPTH = 120;
const CREDENTIAL =
  /\bsk-[\w-]{20,}|\bBearer [\w.-]{20,}|"(?:api_?key|authorization|access_token|password)":"[^"]/i;

export const holdsCredential = (value: unknown) => CREDENTIAL.test(JSON.stringify(value));

/** The parts of a message that must agree between the record and the wire. */
const recorded = (message: RecordedMessage) =>
  canonical([
    message.role,
    textOf(message),
    callsOf(message),
    message.role === "tool" ? message.tool_call_id : null,
  ]);
const sent = (message: Message) =>
  canonical([
    message.role,
    textOf(message),
    (message.tool_calls ?? []).map((call) => ({
      id: call.id,
      name: call.function.name,
      arguments: argumentsOf(call),
    })),
    message.tool_call_id ?? null,
  ]);

/** Pairs each assistant message with the step that gave it, and gives the first that `fits` cannot pair. */
function unpaired(
  { messages }: InteractionRecord,
  { trace }: Served,
  fits: (step: ModelEvent, message: RecordedMessage & { role: "assistant" }, at: number) => boolean,
): number | undefined {
  let from = 0;
  for (const [at, message] of messages.entries()) {
    if (message.role !== "assistant") continue;
    const gave = (event: Trace[number], index: number) =>
      index >= from &&
      event.type === "model" &&
      sent(event.reply.message) === recorded(message) &&
      fits(event, message, at);
    from = trace.findIndex(gave) + 1;
    if (from === 0) return at;
  }
  return undefined;
}

const RULES: Record<string, Rule> = {
  "one user message"({ messages }, { datedMessage }) {
    const users = messages.filter(({ role }) => role === "user");
    if (users.length === 1 && users[0]?.content === datedMessage) return undefined;
    const found = users.length === 1 ? "this one differs" : `it has ${users.length}`;
    return `There must be exactly one, equal to \`request.dated_message\`, and ${found}. Memory goes in system or tool messages.`;
  },

  "every call answered"({ messages }) {
    const seen = new Set<string>();
    const waiting = new Set<string>();
    for (const [at, message] of messages.entries()) {
      if (message.role === "tool" && !waiting.delete(message.tool_call_id))
        return `messages[${at}] answers no waiting call.`;
      if (message.role === "assistant" && waiting.size)
        return `The call ${[...waiting][0]} has no tool message before messages[${at}].`;
      for (const { id } of callsOf(message)) {
        if (seen.has(id)) return `The call id ${id} is used twice.`;
        seen.add(id);
        waiting.add(id);
      }
    }
    return undefined;
  },

  "final answer"({ messages }) {
    const last = messages.at(-1);
    return last?.role === "assistant" && !callsOf(last).length
      ? undefined
      : "The last message must be an assistant's, with no calls.";
  },

  "true model"({ settings }, { model }) {
    return settings.model === model
      ? undefined
      : `settings["model"] is "${settings.model}", but the model is "${model}". Use \`options["model"]\`.`;
  },

  "true replies"(record, served) {
    const at = unpaired(record, served, () => true);
    return at === undefined
      ? undefined
      : `messages[${at}] is not a reply that \`llm.chat\` gave, in that order.`;
  },

  "true usage"(record, served) {
    const at = unpaired(record, served, ({ reply }, { usage }) => {
      const [input, output] =
        "input_tokens" in usage
          ? [usage.input_tokens, usage.output_tokens]
          : [usage.prompt_tokens, usage.completion_tokens];
      const addsUp = (usage.total_tokens ?? input + output) === input + output;
      return addsUp && input === reply.usage.prompt_tokens && output === reply.usage.completion_tokens;
    });
    return at === undefined
      ? undefined
      : `The usage of messages[${at}] is not what \`resp.usage\` reported, or its total does not add up.`;
  },

  "append-only"(record, served) {
    const { system_prompt } = record.settings;
    const at = unpaired(record, served, ({ request }, _message, index) => {
      const [first] = request.messages;
      const inSettings =
        request.messages.length === index + 1 && first?.role === "system" && first.content === system_prompt;
      return sameJson(
        request.messages.slice(inSettings ? 1 : 0).map(sent),
        record.messages.slice(0, index).map(recorded),
      );
    });
    return at === undefined
      ? undefined
      : `The messages before messages[${at}] are not the ones that the model was sent. Record all of them, and never edit or drop one.`;
  },

  "app calls match"({ messages, app_calls }, { appCalls }) {
    const asked = messages.flatMap(callsOf).map(({ name, arguments: args }) => canonical([name, args]));
    for (const { tool, args } of appCalls) {
      const at = asked.indexOf(canonical([tool, args]));
      if (at < 0)
        return `${tool} was called with ${JSON.stringify(args).slice(0, 200)}, but the conversation has no call with exactly those arguments.`;
      asked.splice(at, 1);
    }
    const bare = (calls: AppCall[]) => calls.map(({ tool, args }) => canonical([tool, args])).sort();
    return !app_calls || sameJson(bare(app_calls), bare(appCalls))
      ? undefined
      : "`app_calls` differs from the server's log. List every call to an app, with its arguments as sent, and none to a tool of your own.";
  },

  "no credentials": (record) =>
    holdsCredential(record) ? "It holds something that looks like a key or a password." : undefined,
};

/** Checks what `run_agent` returned against the format, and against what was really served. */
export function checkRecord(
  value: unknown,
  served: Served,
): { record: InteractionRecord } | { broken: string } {
  const breaks = (rule: string, how: string) => ({ broken: `The record breaks the rule “${rule}”. ${how}` });
  if (nestsDeeperThan(value, MAX_DEPTH)) return breaks("shape", `It is nested more than ${MAX_DEPTH} deep.`);
  const { data: record, error } = recordSchema.safeParse(value);
  if (!record) {
    const [{ path, message } = { path: [], message: "" }] = error.issues;
    const place = path.map((key, at) => (at ? `[${JSON.stringify(key)}]` : String(key))).join("");
    const advice = place.includes("tool_calls")
      ? " A recorded call is flat: {id, name, arguments}, with a dict of arguments."
      : "";
    return breaks("shape", `${place}: ${message}.${advice}`);
  }
  for (const [rule, check] of Object.entries(RULES)) {
    const how = check(record, served);
    if (how) return breaks(rule, how);
  }
  return { record };
}
