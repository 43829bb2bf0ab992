import { type ChatRequest, type Model, RefusedRequest, type Reply } from "../models/chat.ts";
import { promptTokens, requestSizes } from "../models/tokens.ts";
import type { Manner } from "../trace/events.ts";
import { uniqueCallIds } from "./call-ids.ts";
import { keptRequest } from "./kept-text.ts";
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
export function stepper(model: Model, signal?: AbortSignal): Step {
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
    if (session.tokens + size > maxTokens) {
      session.tokens += size;
      session.trace.push({ type: "unsent", step, request: keptRequest(session.trace, request), sizes, line });
      return overBudget("would bring the total");
    }

    const reply = withUniqueIds(await model.chat(request, signal));
    session.steps = step;
    session.tokens += reply.usage.total_tokens;
    const manner = {
      ...(streamed && { streamed }),
      ...(sent && { sent: { ...sent, body: share(sent.body) } }),
    };
    session.trace.push({ type: "model", step, request, sizes, reply, line, ...manner });
    return session.tokens > maxTokens ? overBudget("brought the total") : reply;
  };
}
