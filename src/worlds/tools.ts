import * as z from "zod/mini";
import { keptText, keptValue } from "../engine/kept-text.ts";
import type { Service, World } from "../engine/task.ts";
import type { ToolSchema } from "../models/chat.ts";
import type { ToolEvent } from "../trace/events.ts";

export const MAX_TOOL_CALLS = 100;

/** The harness gets `text`. The rest is for the trace. */
export type ToolOutcome = { text: string } & Pick<ToolEvent, "fault" | "changes" | "effects">;

/** A miss is text that starts with `ERROR:`, never an exception. */
export interface Toolbox {
  schemas: ToolSchema[];
  /** `args` is whatever the harness passed. */
  call(name: string, args: unknown): ToolOutcome | Promise<ToolOutcome>;
}

export const NO_TOOLS: Toolbox = { schemas: [], call: () => ({ text: "ERROR: this task has no tools." }) };

const callPayload = z.catch(z.object({ name: z.unknown(), args: z.unknown() }), { name: "", args: null });

/** What stands behind `tools` in Python. */
export function toolService(toolbox: Toolbox, maxCalls = MAX_TOOL_CALLS): Service {
  let calls = 0;
  return async (call, session) => {
    const { action, payload, line } = call;
    if (action === "schemas") return { value: toolbox.schemas };
    if (action !== "call") return session.noSuchAction(call);
    if (++calls > maxCalls)
      return session.halt("rule", `A task may make ${maxCalls} tool calls, and this was one more.`, line);
    const { name: given, args } = callPayload.parse(payload);
    const name = typeof given === "string" ? given : JSON.stringify(given ?? null);
    const { text, ...unseen } = await toolbox.call(name, args);
    const { trace } = session;
    const result = keptText(trace, text);
    const fault = unseen.fault && { fault: { ...unseen.fault, truth: keptText(trace, unseen.fault.truth) } };
    trace.push({
      type: "tool",
      name: keptText(trace, name),
      args: keptValue(trace, args),
      result,
      line,
      ...unseen,
      ...fault,
    });
    return { value: text };
  };
}

export interface ToolWorld extends World {
  toolbox: Toolbox;
}

/** A world that is nothing but its tools, such as a repository that is only read. */
export function toolWorld(toolbox: Toolbox): ToolWorld {
  return { toolbox, services: { tools: toolService(toolbox) } };
}
