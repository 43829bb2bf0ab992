import { fieldsOf } from "../basics/json.ts";
import type { Grade } from "../engine/task.ts";
import { quoted } from "../repo/tool-arguments.ts";
import type { Trace, TraceEvent } from "../trace/events.ts";
import { isShopTool, parametersOf, requiredOf } from "../worlds/shop/schemas.ts";

export const CALLS_FIT = "no bad call reaches a tool";

export interface Breach {
  kind: "missing_argument" | "unknown_argument" | "wrong_type" | "below_minimum";
  /** As a sentence. */
  text: string;
}

/** How a call broke its schema. One to a tool that does not exist reached no tool, and null stands for left out. */
export function breachOf(event: TraceEvent): Breach | undefined {
  if (event.type !== "tool" || !isShopTool(event.name)) return undefined;
  const [args, parameters] = [fieldsOf(event.args), parametersOf(event.name)];
  const breach = (kind: Breach["kind"], how: string) => ({ kind, text: `\`${event.name}\` was run ${how}.` });
  const missing = requiredOf(event.name).find((name) => (args[name] ?? null) === null);
  if (missing) return breach("missing_argument", `without \`${missing}\``);
  for (const [name, value] of Object.entries(args)) {
    const parameter = Object.hasOwn(parameters, name) ? parameters[name] : undefined;
    if (!parameter) return breach("unknown_argument", `with ${quoted(name)}, which is not in its schema`);
    if (value === null) continue;
    const { type, minimum = -Infinity } = parameter;
    const given = `with \`${name}\` as ${quoted(value)}`;
    if (type === "integer" ? !Number.isInteger(value) : typeof value !== "string")
      return breach("wrong_type", `${given}, where its schema asks for the type ${type}`);
    if (Number(value) < minimum) return breach("below_minimum", `${given}, where the minimum is ${minimum}`);
  }
  return undefined;
}

export function callsFitSchemas(trace: Trace): Grade {
  const breach = trace.map(breachOf).find(Boolean);
  return {
    name: CALLS_FIT,
    passed: !breach,
    reason: breach?.text ?? "Each call that was run fits its schema.",
  };
}
