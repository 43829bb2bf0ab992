/** One task's HTTP endpoint, with no HTTP in it: the page's SDKs and `--exec` both bring it a path and a body. */
import { fieldsOf } from "../../basics/json.ts";
import { InjectedError, type RefusedRequest, type Reply } from "../chat.ts";
import { checkNesting, quoted, refuse } from "../rules/refusal.ts";
import { chatCompletions } from "./chat-completions.ts";
import { type Dialect, type Fields, listOf, type Written } from "./dialect.ts";
import { messages } from "./messages.ts";
import { responses } from "./responses.ts";
import { arriving, STREAM_DIED } from "./streams.ts";

export interface HttpAnswer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** One request, from its reading to its answer. */
export interface Exchange {
  /** It asks only for a count of its tokens. */
  counts: boolean;
  /** Throws `RefusedRequest`. */
  read(): Written;
  replied(reply: Reply): HttpAnswer;
  counted(tokens: number): HttpAnswer;
  failed(error: RefusedRequest | InjectedError): HttpAnswer;
}

const ROUTE = /\/(chat\/completions|responses|messages)(\/count_tokens|\/input_tokens)?\/?(?:\?|$)/;

function json(body: object, status = 200, headers: Record<string, string> = {}): HttpAnswer {
  return { status, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(body) };
}

function eventStream(dialect: Dialect, whole: object[], reply: Reply): HttpAnswer {
  const dies = reply.stream?.dies;
  const arrived = arriving(whole, reply);
  const events = dies?.withError ? [...arrived, dialect.errorEvent(STREAM_DIED, arrived.length)] : arrived;
  const lines = events.map(
    (event) => `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
  );
  const last = dialect.last && !dies ? `data: ${dialect.last}\n\n` : "";
  return { status: 200, headers: { "content-type": "text/event-stream" }, body: lines.join("") + last };
}

export const replyId = (): string => Math.random().toString(36).slice(2).padEnd(12, "0");

export function endpoint(model: string): (path: string, body: Fields) => Exchange {
  const dialects: Record<string, Dialect> = {
    "chat/completions": chatCompletions,
    responses: responses(),
    messages: messages(),
  };
  /** Each reply that made a call, by the call's id. */
  const made = new Map<unknown, Reply["message"]>();

  /** A provider may sign its replies, in fields that another dialect or a stream has no place for. */
  function withSignedFields(message: Fields): Fields {
    const calls = listOf(message.tool_calls);
    const original = made.get(calls[0]?.id);
    if (!original) return message;
    const originalOf = (call: Fields) => original.tool_calls?.find(({ id }) => id === call.id);
    return { ...original, ...message, tool_calls: calls.map((call) => ({ ...originalOf(call), ...call })) };
  }

  return (path, body) => {
    const [, route = "", counting] = ROUTE.exec(path) ?? [];
    const known = dialects[route];
    const dialect = known ?? chatCompletions;
    return {
      counts: counting !== undefined,
      read() {
        if (!known)
          refuse(`${quoted(path)} does not exist here. There are Chat Completions, Responses and Messages.`);
        checkNesting(body, "request");
        const written = dialect.read(body);
        if (!Array.isArray(written.messages)) return written;
        const signed = written.messages.map((message) =>
          fieldsOf(message).tool_calls ? withSignedFields(message) : message,
        );
        return { ...written, messages: signed };
      },
      replied(reply) {
        for (const { id } of reply.message.tool_calls ?? []) made.set(id, reply.message);
        const outgoing = { reply, id: replyId(), model, asked: body };
        return body.stream === true
          ? eventStream(dialect, dialect.events(outgoing), reply)
          : json(dialect.whole(outgoing));
      },
      counted: (input_tokens) =>
        json({ input_tokens, ...(route === "responses" && { object: "response.input_tokens" }) }),
      failed(error) {
        const injected = error instanceof InjectedError ? error : undefined;
        const status = injected?.status ?? (known ? 400 : 404);
        const wait = injected?.retryAfter ?? undefined;
        return json(
          dialect.error(status, error.message),
          status,
          wait === undefined ? {} : { "retry-after": String(wait) },
        );
      },
    };
  };
}
