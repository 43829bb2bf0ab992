import { fieldsOf } from "../basics/json.ts";
import {
  type ChatRequest,
  finishReasonOf,
  InjectedError,
  type Model,
  RefusedRequest,
} from "../models/chat.ts";
import { checkRequest } from "../models/rules/request.ts";
import { promptTokens, requestSizes } from "../models/tokens.ts";
import { uniqueCallIds } from "./call-ids.ts";
import type { Answer } from "./interpreter.ts";
import type { TaskSession } from "./session.ts";
import { sharingRequests } from "./shared-requests.ts";
import type { Service } from "./task.ts";

/** These cost nothing, so only a count keeps a loop of them from filling the trace. */
export const MAX_REFUSED_REQUESTS = 50;
export const MAX_PROVIDER_ERRORS = 50;

const count = (value: number) => value.toLocaleString("en-US");

/** What stands behind `llm` in Python: checks each request, and holds the task to its steps and tokens. */
export function modelService(model: Model, signal?: AbortSignal): Service {
  const share = sharingRequests();
  const withUniqueIds = uniqueCallIds();
  let refused = 0;
  let providerErrors = 0;

  async function step(request: ChatRequest, session: TaskSession, line: number | null): Promise<Answer> {
    const { maxSteps, maxTokens, maxContext = Infinity } = session.budget;
    const step = session.steps + 1;
    if (step > maxSteps) {
      return session.halt(
        "steps",
        `The harness asked for step ${step}; the budget is ${maxSteps} steps.`,
        line,
      );
    }
    const overBudget = (what: string) =>
      session.halt(
        "tokens",
        `Step ${step} ${what} to ${count(session.tokens)} tokens; the budget is ${count(maxTokens)}.`,
        line,
      );

    const sizes = requestSizes(request);
    const size = promptTokens(sizes);
    if (size > maxContext) {
      const holds = `the model's context holds ${count(maxContext)}`;
      throw new RefusedRequest(`This request has ${count(size)} tokens, but ${holds}. Send less.`);
    }
    if (session.tokens + size > maxTokens) {
      session.tokens += size;
      session.trace.push({ type: "unsent", step, request, sizes, line });
      return overBudget("would bring the total");
    }

    const reply = withUniqueIds(await model.chat(request, signal));
    session.steps = step;
    session.tokens += reply.usage.total_tokens;
    session.trace.push({ type: "model", step, request, sizes, reply, line });
    if (session.tokens > maxTokens) return overBudget("brought the total");
    return { value: { message: reply.message, usage: reply.usage, finish_reason: finishReasonOf(reply) } };
  }

  return async (call, session) => {
    const { action, line } = call;
    if (action !== "chat" && action !== "count_tokens") return session.noSuchAction(call);
    const written = fieldsOf(call.payload);
    try {
      const request = checkRequest(written.messages, written.tools, written);
      if (action === "count_tokens") return { value: promptTokens(requestSizes(request)) };
      return await step(share(request), session, line);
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
        return { raise: "ProviderError", message, fields: { status, retry_after: retryAfter } };
      }
      if (!(error instanceof RefusedRequest)) throw error;
      if (++refused > MAX_REFUSED_REQUESTS)
        return session.halt("rule", `${MAX_REFUSED_REQUESTS} requests were refused. ${error.message}`, line);
      session.trace.push({ type: "refused", request: written, message: error.message, line });
      return { raise: "RequestError", message: error.message };
    }
  };
}
