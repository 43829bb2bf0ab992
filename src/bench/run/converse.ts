import { isObject } from "../../basics/json.ts";
import type { Folder } from "../../engine/interpreter.ts";
import type { Model } from "../../models/chat.ts";
import type { Trace } from "../../trace/events.ts";
import type { Toolbox } from "../../worlds/tools.ts";
import type { Apps } from "../apps/client.ts";
import { type Check, gradeCalls } from "../checks.ts";
import { checkRecord } from "../evidence/rules.ts";
import { datedMessage, type Interaction } from "../release.ts";
import type { Adapter } from "./adapter.ts";
import type { Outcome } from "./formats.ts";
import type { Memory } from "./memory.ts";

interface Conversation {
  interaction: Interaction;
  checks: Check[];
  adapter: Adapter;
  apps: Apps;
  model: Model;
  memory: Memory;
  onServed(trace: Trace): Promise<void>;
}

function toolboxOf(apps: Apps): Toolbox {
  return {
    schemas: apps.tools.map(({ name, description, inputSchema }) => ({
      type: "function",
      function: { name, description, parameters: inputSchema },
    })),
    call: async (name, args) => ({
      text: isObject(args)
        ? await apps.call(name, args)
        : JSON.stringify({ ok: false, error: "the arguments must be a dict" }),
    }),
  };
}

/** Holds one conversation with fresh apps, checks its record, and grades it from the server's log. Stores nothing. */
export async function converse({
  interaction,
  checks,
  adapter,
  apps,
  ...given
}: Conversation): Promise<{ outcome: Omit<Outcome, "version">; files: Folder }> {
  const appCalls = apps.reset();
  const { session, value, files } = await adapter.call({
    method: "run_agent",
    args: [interaction, apps.tools],
    phase: interaction.phase,
    toolbox: toolboxOf(apps),
    ...given,
  });
  const served = {
    datedMessage: datedMessage(interaction),
    model: given.model.name,
    trace: session.trace,
    appCalls,
  };
  const checked = session.failure ? undefined : checkRecord(value, served);
  if (checked && "broken" in checked) session.halt("rule", checked.broken);
  const outcome = {
    record: checked && "record" in checked ? checked.record : null,
    failure: session.failure,
    appCalls,
    verdicts: gradeCalls(checks, appCalls),
    durationMs: Math.round((session.seconds + modelSeconds(session.trace)) * 1000),
    trace: session.trace,
  };
  return { outcome, files };
}

/** A budget leaves the model's time out, but the latency that a submission reports holds it. */
function modelSeconds(trace: Trace): number {
  return trace.reduce((sum, event) => sum + (event.type === "model" ? event.reply.seconds : 0), 0);
}
