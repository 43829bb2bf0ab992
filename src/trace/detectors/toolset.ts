import { isError } from "../deliveries.ts";
import { count, figure, quote } from "../wording.ts";
import type { Detector } from "./finding.ts";

const MANY_TOOLS = 8;
const FAILURES_IN_A_ROW = 3;

export const tooManyTools: Detector = ({ passed, steps, deliveries }) => {
  const crowded = steps.find(({ event }) => event.request.tools.length >= MANY_TOOLS);
  if (passed || !crowded) return undefined;
  const { request, sizes } = crowded.event;
  const tried = new Set(deliveries.map(({ event }) => event.name)).size;
  const errors = deliveries.filter(({ event }) => isError(event.result)).length;
  const message = `The model has to choose among ${request.tools.length} tools, whose schemas cost ${figure(sizes.tools)} tokens in each request that offers them. It tried ${tried} of them in ${count(deliveries.length, "call")}${errors > 0 ? `, with ${count(errors, "error")}` : ""}. Offer a few tools that do not overlap, each with a plain name and description.`;
  return {
    kind: "too_many_tools",
    title: "Too many tools",
    at: crowded.at,
    message,
    unsure: errors === 0 && tried < 2,
  };
};

export const floundering: Detector = ({ passed, deliveries }) => {
  // An error that a problem injected says nothing about how well the model understood the tool.
  const asked = deliveries.filter(({ call, event }) => call && !event.fault);
  const first = asked.find((_, index) => {
    const streak = asked.slice(index, index + FAILURES_IN_A_ROW);
    return streak.filter(({ event }) => isError(event.result)).length === FAILURES_IN_A_ROW;
  });
  if (passed || !first) return undefined;
  const message = `${FAILURES_IN_A_ROW} calls in a row failed, starting with ${quote(first.event.result)}. The model knows a tool only by its schema: check that the name, description and parameters say how to use it.`;
  return { kind: "floundering", title: "One failed call after another", at: first.at, message };
};
