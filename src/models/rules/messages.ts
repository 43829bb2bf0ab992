import { isObject } from "../../basics/json.ts";
import type { Message } from "../chat.ts";
import { checkNesting, described, quoted, refuse } from "./refusal.ts";
import { checkToolName } from "./tools.ts";

const ROLES: readonly unknown[] = ["system", "developer", "user", "assistant", "tool"];
const EXAMPLE = '`{"role": "user", "content": task.question}`';

export function checkMessages(messages: unknown): Message[] {
  if (!Array.isArray(messages)) {
    refuse(`\`messages\` is ${described(messages)}, but it must be a list of dicts, such as one ${EXAMPLE}.`);
  }
  if (!messages.length) refuse(`\`messages\` is empty. Send at least one message, such as ${EXAMPLE}.`);
  const checked = messages.map((message, index) => checkMessage(message, `messages[${index}]`));
  checkPairing(checked);
  return checked;
}

function checkMessage(message: unknown, place: string): Message {
  if (!isObject(message)) {
    const advice = Array.isArray(message)
      ? "To add several messages at once, use `messages.extend(...)`."
      : `Write it like ${EXAMPLE}. For the model's reply, append \`resp.message\`.`;
    refuse(`\`${place}\` is ${described(message)}, but a message must be a dict. ${advice}`);
  }
  checkNesting(message, place);
  if (!ROLES.includes(message.role)) {
    refuse(
      `The role of \`${place}\` is ${described(message.role)}. It must be "system", "user", "assistant" or "tool".`,
    );
  }
  if (message.tool_calls != null) checkCalls(message, place);
  checkContent(message, place);
  if (message.role === "tool" && typeof message.tool_call_id !== "string") {
    refuse(
      `The \`tool_call_id\` of \`${place}\` is ${described(message.tool_call_id)}. A tool result must say which request it answers: add \`"tool_call_id": call.id\`.`,
    );
  }
  return message as Message;
}

function checkContent({ role, content, tool_calls }: Record<string, unknown>, place: string): void {
  if (typeof content === "string") return;
  if (content == null) {
    if (tool_calls != null) return;
    const advice =
      role === "assistant"
        ? "A reply that asks for a tool has no text, so append the whole of `resp.message`."
        : 'Give it a string, even if only "".';
    refuse(`The content of \`${place}\` is ${described(content)}. ${advice}`);
  }
  if (Array.isArray(content) && content.length && content.every(isTextPart)) return;
  refuse(
    `The content of \`${place}\` is ${described(content)}, but a model reads only text. Make it a string with \`str(...)\` or \`json.dumps(...)\`.`,
  );
}

function isTextPart(part: unknown): boolean {
  return isObject(part) && part.type === "text" && typeof part.text === "string";
}

function checkCalls({ role, tool_calls: calls }: Record<string, unknown>, place: string): void {
  if (role !== "assistant") {
    refuse(
      `\`${place}\` has \`tool_calls\`, but only a message with the role "assistant" can ask for a tool.`,
    );
  }
  if (!Array.isArray(calls) || !calls.length) {
    const found = Array.isArray(calls) ? "an empty list" : described(calls);
    refuse(
      `The \`tool_calls\` of \`${place}\` is ${found}. Leave the key out when there are no calls, or append \`resp.message\` as it is.`,
    );
  }
  const ids = new Set<string>();
  calls.forEach((call: unknown, index) => {
    const id = checkCall(call, `${place}["tool_calls"][${index}]`);
    if (ids.has(id)) refuse(`\`${place}\` has two calls with the id ${quoted(id)}. Give each its own id.`);
    ids.add(id);
  });
}

function checkCall(call: unknown, place: string): string {
  if (
    !isObject(call) ||
    typeof call.id !== "string" ||
    call.type !== "function" ||
    !isObject(call.function)
  ) {
    refuse(
      `\`${place}\` must look like \`{"id": "...", "type": "function", "function": {"name": "...", "arguments": "{}"}}\`. Append \`resp.message\`, which already does.`,
    );
  }
  checkToolName(call.function.name, place);
  if (typeof call.function.arguments !== "string") {
    refuse(
      `The \`arguments\` of \`${place}\` is ${described(call.function.arguments)}, but it must be JSON in a string. Use \`json.dumps(call.args)\`, or append \`resp.message\` as it is.`,
    );
  }
  return call.id;
}

/** Each request is followed at once by one result for each of its calls, in any order. */
function checkPairing(messages: Message[]): void {
  let asker = -1;
  let asked = new Set<string>();
  let waiting = new Map<string, string>();
  const checkAnswered = (next: string) => {
    for (const [id, name] of waiting) {
      refuse(
        `\`messages[${asker}]\` asks for the tool \`${name}\` (id ${quoted(id)}), but no result follows before ${next}. For every call in \`resp.tool_calls\`, append \`{"role": "tool", "tool_call_id": call.id, "content": result}\`.`,
      );
    }
  };
  messages.forEach((message, index) => {
    const place = `\`messages[${index}]\``;
    if (message.role !== "tool") {
      checkAnswered(place);
      asker = index;
      waiting = new Map(message.tool_calls?.map((call) => [call.id, call.function.name]));
      asked = new Set(waiting.keys());
      return;
    }
    const id = message.tool_call_id as string;
    if (waiting.delete(id)) return;
    if (!asked.size) {
      refuse(
        `The tool result in ${place} has no request before it. Append \`resp.message\` first, then the result. When you drop old messages, drop a request and its results together.`,
      );
    }
    refuse(
      asked.has(id)
        ? `${place} is a second result for the call ${quoted(id)}. Append exactly one result for each call.`
        : `The tool result in ${place} answers the call ${quoted(id)}, but the request in \`messages[${asker}]\` has no call with that id. Use \`"tool_call_id": call.id\`.`,
    );
  });
  checkAnswered("the end of the list");
}
