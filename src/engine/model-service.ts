import { fieldsOf } from "../basics/json.ts";
import { finishReasonOf, InjectedError, type Model, RefusedRequest, type Reply } from "../models/chat.ts";
import { promptTokens } from "../models/request-sizes.ts";
import { checkRequest } from "../models/rules/request.ts";
import { requestSizes } from "../models/tokens.ts";
import { chunksOf } from "../models/wire/chat-completions.ts";
import type { Fields, Written } from "../models/wire/dialect.ts";
import { type Exchange, endpoint, replyId } from "../models/wire/endpoint.ts";
import { arriving, STREAM_DIED } from "../models/wire/streams.ts";
import type { Budget, Manner } from "../trace/events.ts";
import type { Answer } from "./interpreter.ts";
import { keptValue } from "./kept-text.ts";
import { stepper } from "./step.ts";
import type { Service } from "./task.ts";

/** These cost nothing, so only a count keeps a loop of them from filling the trace. */
export const MAX_REFUSED_REQUESTS = 50;
export const MAX_PROVIDER_ERRORS = 50;
/** In seconds. Less than this between a failure and its retry is the harness's own work. */
const SHORTEST_PAUSE = 0.25;

/** One request, whichever way it came: how to read it, and how to answer it. */
interface Asking {
  counts: boolean;
  manner: Manner;
  read(): Partial<Written>;
  replied(reply: Reply): Answer;
  counted(tokens: number): Answer;
  failed(error: RefusedRequest | InjectedError): Answer;
}

function fromLlm(written: Fields, counts: boolean, model: string): Asking {
  const streamed = written.stream === true;
  return {
    counts,
    manner: streamed ? { streamed } : {},
    read: () => written,
    replied(reply) {
      const { message, usage } = reply;
      if (!streamed) return { value: { message, usage, finish_reason: finishReasonOf(reply) } };
      const chunks = arriving(chunksOf({ reply, id: replyId(), model }), reply);
      return { value: { chunks, error: reply.stream?.dies?.withError ? STREAM_DIED : null } };
    },
    counted: (value) => ({ value }),
    failed(error) {
      const { message } = error;
      if (!(error instanceof InjectedError)) return { raise: "RequestError", message };
      return {
        raise: "ProviderError",
        message,
        fields: { status: error.status, retry_after: error.retryAfter },
      };
    },
  };
}

function overHttp(exchange: Exchange, path: string, body: Fields): Asking {
  return {
    counts: exchange.counts,
    manner: { sent: { path, body }, ...(body.stream === true && { streamed: true }) },
    read: exchange.read,
    replied: (reply) => ({ value: exchange.replied(reply) }),
    counted: (tokens) => ({ value: exchange.counted(tokens) }),
    failed: (error) => ({ value: exchange.failed(error) }),
  };
}

/**
 * What stands behind `llm` in Python. `llm.http` takes `{path, body}` from an SDK or another program, and
 * answers with an `HttpAnswer`.
 */
export function modelService(model: Model, budget: Budget, signal?: AbortSignal): Service {
  const step = stepper(model, budget, signal);
  const exchange = endpoint(model.name);
  let refused = 0;
  let providerErrors = 0;
  /** The task's seconds that were not sleep, when the last request failed. */
  let busyAtError: number | undefined;

  function askingOf(action: string, payload: Fields): Asking | undefined {
    if (action === "chat" || action === "count_tokens")
      return fromLlm(payload, action !== "chat", model.name);
    const [path, body] = [String(payload.path).slice(0, 200), fieldsOf(payload.body)];
    return action === "http" ? overHttp(exchange(path, body), path, body) : undefined;
  }

  return async (call, session) => {
    const { line } = call;
    const payload = fieldsOf(call.payload);
    const asking = askingOf(call.action, payload);
    if (!asking) return session.noSuchAction(call);
    try {
      const written = asking.read();
      const request = checkRequest(written.messages, written.tools, written);
      if (asking.counts) return asking.counted(promptTokens(requestSizes(request)));
      // Another program's sleep is not reported. It shows only as time that has passed.
      const unreported = session.busySeconds - (busyAtError ?? Infinity);
      if (unreported >= SHORTEST_PAUSE) session.recordWait(unreported, line);
      busyAtError = undefined;
      const reply = await step(request, asking.manner, session, line);
      return reply ? asking.replied(reply) : { halt: true };
    } catch (error) {
      if (error instanceof InjectedError) {
        const { message, status, retryAfter } = error;
        if (++providerErrors > MAX_PROVIDER_ERRORS)
          return session.halt(
            "rule",
            `The harness went on after ${MAX_PROVIDER_ERRORS} provider errors.`,
            line,
          );
        session.trace.push({ type: "provider_error", message, status, retryAfter, line });
        busyAtError = session.busySeconds;
      } else if (error instanceof RefusedRequest) {
        if (++refused > MAX_REFUSED_REQUESTS)
          return session.halt(
            "rule",
            `${MAX_REFUSED_REQUESTS} requests were refused. ${error.message}`,
            line,
          );
        const request = keptValue(session.trace, asking.manner.sent?.body ?? payload);
        session.trace.push({ type: "refused", request, message: error.message, line });
      } else {
        throw error;
      }
      return asking.failed(error);
    }
  };
}
