/** A provider that refuses requests and cuts replies short. */
import { InjectedError, type Quirk, type Reply } from "../chat.ts";

/** Errors and cuts together. Only an outage goes on for longer. */
export const MAX_FAULTS_IN_A_ROW = 4;

export interface Refusal {
  status: 429 | 500 | 503;
  retryAfter?: number;
}

export interface ProviderFaults {
  /** Each burst comes once the model has replied `after` times. One that is `endless` repeats for ever. */
  bursts?: { after: number; refusals: Refusal[]; endless?: boolean }[];
  /** How many of the first replies with calls are cut, and how many of the first without. */
  cutCalls?: number;
  cutAnswers?: number;
}

const MESSAGES = {
  429: "Too many requests: the rate limit has been reached.",
  500: "The provider had an internal error.",
  503: "The provider is overloaded.",
};

const firstHalf = (text: string) => [...text].slice(0, Math.floor([...text].length / 2)).join("");

/** Any call before the last stays whole, so that a reply can be cut and still hold sound JSON. */
function withCallCut(reply: Reply): Reply | undefined {
  const calls = reply.message.tool_calls ?? [];
  const last = calls.at(-1);
  if (!last) return undefined;
  const cut = { ...last, function: { ...last.function, arguments: firstHalf(last.function.arguments) } };
  const injected = "The problem cut this reply in the middle of a call’s arguments.";
  return { ...reply, message: { ...reply.message, tool_calls: calls.with(-1, cut) }, injected };
}

/** The cut falls in the last line, which is the one that is graded. */
function withAnswerCut(reply: Reply): Reply | undefined {
  const text = (reply.message.content ?? "").trimEnd();
  const start = text.lastIndexOf("\n") + 1;
  const kept = firstHalf(text.slice(start));
  if (!kept || reply.message.tool_calls?.length) return undefined;
  const injected = "The problem cut this reply in the middle of its last line.";
  return { ...reply, message: { ...reply.message, content: text.slice(0, start) + kept }, injected };
}

export function failingProvider(faults: ProviderFaults): Quirk {
  return (model) => {
    const bursts = structuredClone(faults.bursts ?? []);
    const cuts = [
      { left: faults.cutCalls ?? 0, make: withCallCut },
      { left: faults.cutAnswers ?? 0, make: withAnswerCut },
    ];
    let replies = 0;
    let inARow = 0;

    function refuseIfDue(): void {
      const burst = bursts.find(({ after, refusals }) => replies >= after && refusals.length > 0);
      const refusal = (burst?.endless || inARow < MAX_FAULTS_IN_A_ROW) && burst?.refusals.shift();
      if (!refusal) return;
      if (burst?.endless) burst.refusals.push(refusal);
      inARow++;
      throw new InjectedError(MESSAGES[refusal.status], refusal.status, refusal.retryAfter);
    }

    return {
      name: model.name,
      async chat(request, signal) {
        refuseIfDue();
        const reply = await model.chat(request, signal);
        replies++;
        for (const cut of inARow < MAX_FAULTS_IN_A_ROW ? cuts : []) {
          const spoiled = cut.left > 0 && cut.make(reply);
          if (!spoiled) continue;
          cut.left--;
          inARow++;
          return { ...spoiled, finishReason: "length" };
        }
        inARow = 0;
        return reply;
      },
    };
  };
}
