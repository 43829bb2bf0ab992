export interface Member {
  name: string;
  /** What follows the name: parameters and result, or a type. */
  signature: string;
  help: string;
}

const member = (name: string, signature: string, help: string): Member => ({ name, signature, help });

/** The `harness` package, by the kind of value before the dot. */
export const HARNESS_API = {
  harness: [
    member("llm", "", "The model. Call llm.chat to take one step."),
    member("tools", "", "The task's tools: tools.schemas() describes them, and tools.call runs one."),
    member(
      "memory",
      "",
      "In the problems that have one, the only thing that lasts from one session to the next.",
    ),
    member("user", "", "The simulated user, in the problems that have one."),
    member("Task", "", "What run receives: the question, the session and the budget."),
    member("RequestError", "", "Raised by llm.chat for a request that a provider would refuse."),
    member("ProviderError", "", "Raised by llm.chat when a problem makes the provider fail. Costs no step."),
    member("MemoryFull", "", "Raised by memory.save when the store has no room for the text."),
    member("MemoryReadOnly", "", "Raised by a change to a memory that takes no more writes."),
  ],
  llm: [
    member(
      "chat",
      "(messages, tools=None, **options) -> Response",
      "Sends the messages to the model and waits for its reply. Costs one step. The model remembers nothing: it sees only this request.",
    ),
    member(
      "count_tokens",
      "(messages, tools=None) -> int",
      "The tokens that this request would count. Costs nothing.",
    ),
  ],
  /** The keywords of `llm.chat`. */
  options: [
    member(
      "tool_choice",
      ": str | dict",
      '"auto", "none", "required", or {"type": "function", "function": {"name": ...}} to force one tool.',
    ),
    member(
      "response_format",
      ": dict",
      'Asks for JSON: {"type": "json_object"}, or {"type": "json_schema", "json_schema": ...}.',
    ),
    member("parallel_tool_calls", ": bool", "False allows at most one tool call in a reply."),
    member(
      "max_tokens",
      ": int",
      'The most tokens in the reply. A longer one is cut, and its finish_reason is "length".',
    ),
    member("max_completion_tokens", ": int", "The same as max_tokens."),
    member("temperature", ": float", "From 0 to 2: how much a real model's replies vary."),
    member("stop", ": str | list[str]", "The reply ends just before any of these texts."),
    member(
      "stream",
      ": bool",
      "True gives the reply in pieces: an iterator of chunks, in place of a Response.",
    ),
    member("stream_options", ": dict", "Accepted. The last chunk of a stream always has the usage."),
    member("model", ": str", "Accepted, so that code written for a provider runs. The run's model answers."),
  ],
  tools: [
    member(
      "schemas",
      "() -> list[dict]",
      "A fresh list that describes each tool, to pass as llm.chat(tools=...).",
    ),
    member(
      "call",
      "(name, args) -> str",
      "Runs one tool and returns its text. A miss is text that starts with ERROR:. Costs no step.",
    ),
  ],
  memory: [
    member(
      "save",
      "(key, text) -> None",
      "Stores the text. Raises an exception if the store is full or read-only.",
    ),
    member("get", "(key) -> str | None", "The text under this key, or None."),
    member("keys", "() -> list[str]", "Every key in the store."),
    member("delete", "(key) -> None", "Removes the key, which frees its room."),
  ],
  user: [
    member("approve", "(command) -> bool", "Asks the user whether this exact command may run, once."),
    member("show", "(text) -> None", "Puts text in front of the user."),
    member(
      "next_message",
      "() -> str | None",
      "What the user says next, or None at the end of the conversation.",
    ),
  ],
  providerError: [
    member("status", ": int", "The HTTP status, such as 429 for too many requests."),
    member("retry_after", ": float | None", "Seconds to wait before trying again, if the provider said."),
  ],
  task: [
    member("question", ": str", "The question to answer, or the job to do."),
    member(
      "session",
      ": int",
      "Which start of this task it is: 1, then one more for each new session or restart.",
    ),
    member("budget", ": Budget", "The limits on steps, tokens and seconds. Passing any one fails the task."),
  ],
  budget: [
    member("max_steps", ": int", "How many times llm.chat may be called."),
    member("max_tokens", ": int", "Tokens sent and received, summed over every step."),
    member("max_seconds", ": float", "Your code's own time. Waiting for the model does not count."),
    member(
      "max_context",
      ": int | None",
      "The most tokens in one request. A larger one raises RequestError.",
    ),
  ],
  response: [
    member("content", ": str | None", "The model's text, or None when it only asks for tools."),
    member(
      "tool_calls",
      ": list[ToolCall]",
      "The tools that the model asks for. Empty when it has answered.",
    ),
    member("message", ": dict", "The reply as an assistant message, ready to append to your messages."),
    member("finish_reason", ": str", '"stop", "tool_calls", or "length" when the reply was cut off.'),
    member("usage", ": Usage", "The tokens that this step used."),
  ],
  usage: [
    member("prompt_tokens", ": int", "Tokens in the request: messages and tool schemas."),
    member("completion_tokens", ": int", "Tokens in the reply."),
    member(
      "total_tokens",
      ": int",
      "Both together. The budget is charged this, less any discount for a cache.",
    ),
    member("cached_tokens", ": int", "The part of prompt_tokens that the provider read from its cache."),
  ],
  call: [
    member("id", ": str", "Ties a result to this call: use it as the tool message's tool_call_id."),
    member("name", ": str", "The tool that the model asks for."),
    member("args", ": dict", "The arguments. Empty if the model's JSON was broken."),
    member("raw_args", ": str", "The arguments as the model wrote them."),
  ],
} satisfies Record<string, Member[]>;

const KNOWN_BY_NAME = ["harness", "llm", "tools", "memory", "user", "budget", "usage"] as const;

/** What may follow `name.`. A variable is known by how the source binds it, whatever it is called. */
export function membersOf(name: string, source: string): Member[] {
  const bound = (pattern: string) => new RegExp(pattern.replace("NAME", name)).test(source);
  if (!/^\w+$/.test(name)) return [];
  const known = KNOWN_BY_NAME.find((kind) => kind === name);
  if (known) return HARNESS_API[known];
  if (bound(String.raw`\bexcept +[^:\n]*\bProviderError\b[^:\n]* as +NAME\b`))
    return HARNESS_API.providerError;
  if (bound(String.raw`\bNAME *(: *\w+ *)?:?= *llm\.chat\(`)) return HARNESS_API.response;
  if (bound(String.raw`\bfor +NAME +in +\w+\.tool_calls\b|\bNAME *= *\w+\.tool_calls\[`))
    return HARNESS_API.call;
  if (bound(String.raw`\bdef +run\( *NAME\b|\bNAME *: *Task\b`)) return HARNESS_API.task;
  return [];
}
