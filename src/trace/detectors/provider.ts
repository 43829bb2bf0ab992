/** Faults of a real model's server, which would otherwise look like the harness's. */

import { callInText, PARSE_CALLS } from "../../models/real/call-in-text.ts";
import type { Detector } from "./finding.ts";

/** Only where tools were offered natively: a harness with a text protocol of its own offers none. */
const callAsText: Detector = ({ passed, steps }) => {
  if (passed) return undefined;
  for (const { at, event, reply } of steps) {
    if (!reply || reply.injected || reply.message.tool_calls?.length) continue;
    const offered = event.request.tools.map((tool) => tool.function.name);
    const name = event.request.tool_choice !== "none" && callInText(reply.message.content ?? "", offered);
    if (!name) continue;
    const message = `The model wrote its call to \`${name}\` as text, so your harness saw no call. ${PARSE_CALLS}`;
    return { kind: "call_as_text", title: "The server left a tool call as text", at, message };
  }
  return undefined;
};

const blankReply: Detector = ({ passed, steps }) => {
  const step = steps.find(({ reply }) => reply?.blank);
  if (passed || !step) return undefined;
  const message =
    "The provider’s reply had no text and no tool call. That is no fault of your harness. It was not cached, so Run asks for it again.";
  return { kind: "blank_reply", title: "The provider sent an empty reply", at: step.at, message };
};

export const PROVIDER_DETECTORS: readonly Detector[] = [callAsText, blankReply];
