/** How compatible servers differ from OpenAI. `reply` bends a sound completion; `refuse` judges a request. */

import { type Json, openaiError, type Response } from "./errors.ts";
import { reasoningRefusal, unsupported } from "./refusals.ts";

interface Quirk {
  refuse?(body: Json): Response | false | undefined;
  reply?(parts: { completion: Json; choice: Json; message: Json; calls: Json[]; body: Json }): void;
}

const SIGNATURE = { google: { thought_signature: "c2lnbmVk" } };
const SKIP_SIGNATURE = { google: { thought_signature: "skip_thought_signature_validator" } };
const DETAILS = [{ type: "reasoning.encrypted", data: "b3BhcXVl" }];
const OLLAMA_CONTEXT = 2048;

const askers = (body: Json): Json[] => body.messages.filter((message: Json) => message.tool_calls);
const oldCalls = (body: Json): Json[] => askers(body).flatMap((message) => message.tool_calls);
const same = (a: Json, b: Json) => JSON.stringify(a) === JSON.stringify(b);

function eachCall(change: (call: Json, index: number) => unknown): Quirk {
  return { reply: ({ calls }) => calls.forEach((call, index) => void change(call, index)) };
}

/** Spoils only a conversation's first call, so that a sound harness can recover. */
function firstArguments(value: Json): Quirk {
  return {
    reply({ calls, body }) {
      if (calls[0] && askers(body).length === 0) calls[0].function.arguments = value;
    },
  };
}

function neededBack(field: string, value: Json): Quirk {
  return {
    reply: ({ message }) => Object.assign(message, { [field]: value }),
    refuse: (body) =>
      askers(body).some((message) => !same(message[field], value)) &&
      openaiError(400, "The model's reasoning must be passed back."),
  };
}

function parses(text: string): boolean {
  try {
    return JSON.parse(text)?.constructor === Object;
  } catch {
    return false;
  }
}

export const QUIRKS = {
  emptyArguments: firstArguments(""),
  nullArguments: firstArguments(null),
  brokenArguments: firstArguments('{"pattern": "unclosed'),
  objectArguments: eachCall((call) =>
    Object.assign(call.function, { arguments: JSON.parse(call.function.arguments) }),
  ),
  parsesOldArguments: {
    refuse: (body) =>
      oldCalls(body).some((call) => !parses(call.function.arguments)) &&
      openaiError(400, "tool_use.input: Input should be a valid dictionary"),
  },
  missingIds: eachCall((call) => delete call.id),
  emptyIds: eachCall((call) => Object.assign(call, { id: "" })),
  repeatedIds: eachCall((call) => Object.assign(call, { id: "call_0" })),
  stopBesideCalls: { reply: ({ choice }) => Object.assign(choice, { finish_reason: "stop" }) },
  emptyCallList: { reply: ({ message, calls }) => Object.assign(message, { tool_calls: calls }) },
  noUsage: { reply: ({ completion }) => delete completion.usage },
  reasoningDetails: neededBack("reasoning_details", DETAILS),
  ollamaReasoning: neededBack("reasoning", "Let me look."),
  reasoningContent: {
    reply: ({ message }) => Object.assign(message, { reasoning_content: "Let me look." }),
    refuse: (body) =>
      askers(body).some((message) => !message.reasoning_content) &&
      openaiError(400, "The `reasoning_content` in the thinking mode must be passed back to the API."),
  },
  // Anthropic's, through OpenRouter.
  boundThinking: {
    reply: ({ message, body }) =>
      Object.assign(message, { reasoning_details: [{ signature: body.messages[0].content }] }),
    refuse(body) {
      const raw = "messages.1.content.0: Invalid `signature` in `thinking` block.";
      const blocks = body.messages.flatMap((message: Json) => message.reasoning_details ?? []);
      return (
        blocks.some((block: Json) => block.signature !== body.messages[0].content) &&
        openaiError(400, "Provider returned error", { code: 400, metadata: { raw } })
      );
    },
  },
  needsNoReasoning: { refuse: reasoningRefusal },
  callsInSecondChoice: {
    reply({ completion, choice, message: { tool_calls } }) {
      if (!tool_calls) return;
      completion.choices = [
        { index: 0, message: { role: "assistant", content: "Let me look." }, finish_reason: "stop" },
        { ...choice, index: 1 },
      ];
    },
  },
  thoughtSignatures: {
    ...eachCall((call) => Object.assign(call, { extra_content: SIGNATURE })),
    refuse: (body) =>
      oldCalls(body).some(
        (call) => ![SIGNATURE, SKIP_SIGNATURE].some((sound) => same(call.extra_content, sound)),
      ) && {
        status: 400,
        body: [{ error: { code: 400, message: "Function call is missing a thought_signature." } }],
      },
  },
  refusesUnknownFields: {
    reply: ({ message }) => Object.assign(message, { reasoning: "Let me look." }),
    refuse(body) {
      const known = ["role", "content", "name", "tool_calls", "tool_call_id"];
      const unknown = body.messages.flatMap(Object.keys).find((field: string) => !known.includes(field));
      return unknown && openaiError(400, `'messages' : property '${unknown}' is unsupported`);
    },
  },
  refusesTemperature: { refuse: (body) => "temperature" in body && unsupported("temperature") },
  refusesTemperatureInWords: {
    refuse: (body) =>
      "temperature" in body && openaiError(400, "`temperature` is deprecated for this model."),
  },
  refusesMaxTokens: { refuse: (body) => "max_tokens" in body && unsupported("max_tokens") },
  filtered: {
    reply: ({ choice }) =>
      Object.assign(choice, { message: { role: "assistant" }, finish_reason: "content_filter" }),
  },
  lengthWithNoText: {
    reply: ({ choice }) =>
      Object.assign(choice, { message: { role: "assistant", content: null }, finish_reason: "length" }),
  },
  ignoresTools: {
    reply: ({ choice }) =>
      Object.assign(choice, { message: { role: "assistant", content: "Hello." }, finish_reason: "stop" }),
  },
  callsAsText: {
    reply({ choice, calls }) {
      const written = calls.map(
        ({ function: call }) =>
          `<tool_call>{"name": "${call.name}", "arguments": ${call.arguments}}</tool_call>`,
      );
      if (calls.length)
        Object.assign(choice, {
          message: { role: "assistant", content: written.join("\n") },
          finish_reason: "stop",
        });
    },
  },
  cutsPrompts: {
    reply({ completion: { usage } }) {
      usage.prompt_tokens = Math.min(usage.prompt_tokens, OLLAMA_CONTEXT);
      usage.total_tokens = usage.prompt_tokens + usage.completion_tokens;
    },
  },
} satisfies Record<string, Quirk>;

export type QuirkName = keyof typeof QUIRKS;

export function quirkRefusal(names: readonly QuirkName[], body: Json): Response | undefined {
  return names.map((name) => (QUIRKS[name] as Quirk).refuse?.(body)).find(Boolean) || undefined;
}

export function bend(names: readonly QuirkName[], completion: Json, body: Json): void {
  for (const name of names) {
    const [choice] = completion.choices;
    const { message } = choice;
    (QUIRKS[name] as Quirk).reply?.({ completion, choice, message, calls: message.tool_calls ?? [], body });
  }
}
