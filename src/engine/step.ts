import { type ChatRequest, type Model, RefusedRequest, type Reply } from "../models/chat.ts";
import { promptTokens } from "../models/request-sizes.ts";
import { requestSizes } from "../models/tokens.ts";
import type { Budget, Manner } from "../trace/events.ts";
import { uniqueCallIds } from "./call-ids.ts";
import { keptRequest } from "./kept-text.ts";
import { PromptCache } from "./prompt-cache.ts";
import type { TaskSession } from "./session.ts";
import { sharingRequests } from "./shared-requests.ts";

const count = (value: number) => value.toLocaleString("en-US");

/** Null when a budget has ended the task. */
type Step = (
  request: ChatRequest,
  manner: Manner,
  session: TaskSession,
  line: number | null,
) => Promise<Reply | null>;

/** Takes one task's steps, and holds it to its steps and tokens. */
export function stepper(model: Model, { cachedRate }: Budget, signal?: AbortSignal): Step {
  const promptCache = cachedRate === undefined ? undefined : new PromptCache(cachedRate);
  const share = sharingRequests();
  const withUniqueIds = uniqueCallIds();

  return async (given, { sent, streamed }, session, line) => {
    const { maxSteps, maxTokens, maxContext = Infinity } = session.budget;
    const step = session.steps + 1;
    const halt = (kind: "steps" | "tokens", message: string) => {
      session.halt(kind, message, line);
      return null;
    };
    const overBudget = (what: string) =>
      halt(
        "tokens",
        `Step ${step} ${what} to ${count(session.tokens)} tokens; the budget is ${count(maxTokens)}.`,
      );
    if (step > maxSteps)
      return halt("steps", `The harness asked for step ${step}; the budget is ${maxSteps} steps.`);

    const sizes = requestSizes(given);
    const size = promptTokens(sizes);
    if (size > maxContext) {
      const holds = `the model's context holds ${count(maxContext)}`;
      throw new RefusedRequest(`This request has ${count(size)} tokens, but ${holds}. Send less.`);
    }
    const request = share(given);
    const use = promptCache?.lookUp(request);
    const due = size - (use?.saved ?? 0);
    if (session.tokens + due > maxTokens) {
      session.tokens += due;
      const kept = keptRequest(session.trace, request);
      session.trace.push({ type: "unsent", step, request: kept, sizes, line, ...(use && { cache: use }) });
      return overBudget("would bring the total");
    }

    const replied = withUniqueIds(await model.chat(request, signal));
    const { cache, usage = replied.usage } =
      (use && promptCache?.store(request, use, size, replied.usage)) ?? {};
    const reply = { ...replied, usage };
    session.steps = step;
    session.tokens += usage.total_tokens - (cache?.saved ?? 0);
    const manner = {
      ...(streamed && { streamed }),
      ...(sent && { sent: { ...sent, body: share(sent.body) } }),
    };
    session.trace.push({
      type: "model",
      step,
      request,
      sizes,
      reply,
      line,
      ...manner,
      ...(cache && { cache }),
    });
    return session.tokens > maxTokens ? overBudget("brought the total") : reply;
  };
}
