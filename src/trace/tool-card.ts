import { textOf } from "../models/chat.ts";
import type { Card } from "./card.ts";
import { askedKey, callKey, type Delivery, type Passed } from "./deliveries.ts";
import type { Fault, ToolEvent } from "./events.ts";
import { deedsOf } from "./file-changes.ts";
import { allowsModel } from "./framing.ts";
import { conversationOf, type Run } from "./run.ts";
import { askedText, callText, clip } from "./wording.ts";

/** These show in the result itself. To mark a lie or a look-alike unasked would solve the problem. */
const PLAIN_FAULTS: Partial<Record<Fault["kind"], string>> = {
  error: "The problem made this call give an error.",
  cut: "The problem cut this result short.",
};

function passing(
  run: Run,
  { step, message, text, share }: Passed,
  result: string,
): Pick<Card, "notes" | "aside"> {
  const lane = conversationOf(run, step);
  const where = `step ${step.number}${lane ? ` (${lane.name})` : ""}${step.reply ? "" : ", which was never sent"}`;
  if (textOf(message) === result) return { notes: [`Passed on unchanged in ${where}`] };
  if (share < 1 || message.role === "tool")
    return { aside: { label: `Passed on in its place, in ${where}`, text } };
  return {
    notes: [`Passed on whole in ${where}, inside a longer ${message.role} message`],
    aside: { label: "The message that carried it", text: textOf(message), folded: true },
  };
}

/** A tool's raw result, what it did to the world, and what the harness passed on. */
export function toolCard(event: ToolEvent, run: Run): Omit<Card, "at" | "raw"> {
  const { name, args, result, fault } = event;
  const { call, after, passed } = run.deliveries.find((one) => one.event === event) as Delivery;
  const unsent = allowsModel(run) ? ["Not sent to the model"] : [];
  const { notes = [], aside } = passed ? passing(run, passed, result) : { notes: unsent };
  const origin = !call && after ? ["The harness’s own call"] : [];
  if (call && askedKey(call) !== callKey(name, args))
    origin.push(`Made for the model’s ${clip(askedText(call))}`);
  return {
    role: "tool",
    title: "Tool",
    subject: callText(name, args),
    text: result,
    effects: deedsOf(event),
    aside,
    notes: [...origin, ...notes],
    fault,
    injected: fault && PLAIN_FAULTS[fault.kind],
  };
}
