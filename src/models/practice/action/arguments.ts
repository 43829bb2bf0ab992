import type { PlannedCall } from "../move.ts";
import { type Tool, takes } from "./abilities.ts";
import type { Parameter } from "./parameters.ts";

/** What the model would like to say to a tool. Only what the schema lists is sent. */
export interface Wish {
  subject?: string;
  path?: string;
  scope?: string;
  content?: string;
  window?: { start: number; size: number };
}

const CONTEXT_LINES = 25;

export function callOf(tool: Tool, wish: Wish): PlannedCall {
  const args: Record<string, unknown> = { ...tool.mode };
  // Whatever has no parameter of its own goes to a parameter whose purpose is unclear.
  const homeless = (["subject", "content", "path"] as const).filter((key) => wish[key] && !takes(tool, key));
  const unplaced = homeless.map((key) => wish[key]);
  for (const parameter of tool.parameters) {
    const isOpen =
      (!parameter.purpose || parameter.purpose === "content") && (parameter.type ?? "string") === "string";
    const value =
      valueFor(parameter, tool, wish) ??
      (isOpen && parameter.choices.length === 0 ? unplaced.shift() : undefined) ??
      (parameter.required ? standIn(parameter, wish) : undefined);
    if (value !== undefined) args[parameter.name] = value;
  }
  return { name: tool.name, args };
}

function valueFor(parameter: Parameter, tool: Tool, wish: Wish): unknown {
  const { purpose, type, maximum } = parameter;
  if (purpose === "subject" || purpose === "path" || purpose === "scope" || purpose === "content") {
    return wish[purpose] !== undefined && type === "array" ? [wish[purpose]] : wish[purpose];
  }
  if (purpose === "context") {
    return wish.window || wish.scope ? Math.min(CONTEXT_LINES, maximum ?? Infinity) : undefined;
  }
  if (!wish.window || !purpose) return undefined;
  const stated = statedSize(tool);
  const { start } = wish.window;
  const size = Math.min(wish.window.size, stated ?? Infinity);
  const end = start + size - 1;
  const asTyped = (number: number) => (type === "string" ? String(number) : number);
  const fromZero = /\b(?:0|zero)[- ](?:based|indexed)|\bskip/i.test(parameter.description);
  switch (purpose) {
    case "start":
      return asTyped(fromZero ? start - 1 : start);
    case "around":
      return asTyped(start);
    case "end":
      return asTyped(end);
    case "count":
      return asTyped(Math.min(size, maximum ?? Infinity));
    case "page":
      return asTyped(Math.floor((start - 1) / (stated ?? 50)) + (fromZero ? 0 : 1));
    case "range":
      if (type === "object") return { start, end };
      return type === "array"
        ? [start, end]
        : `${start}${/\d(:|\.\.|,)\d/.exec(parameter.description)?.[1] ?? "-"}${end}`;
  }
}

/** "At most 30 lines", "pages of 40 lines". */
function statedSize({ description, parameters }: Tool): number | undefined {
  const text = [description, ...parameters.map((parameter) => parameter.description)].join(" ");
  return Number(/\b(\d{1,5})[ -]lines?\b/.exec(text)?.[1]) || undefined;
}

function standIn({ purpose, type, choices, fallback }: Parameter, wish: Wish): unknown {
  if (fallback !== undefined || choices.length > 0) return fallback ?? choices[0];
  if (type === "boolean") return false;
  if (purpose === "context") return 0;
  if (type === "integer" || type === "number") return purpose === "start" || purpose === "page" ? 1 : 50;
  if (type === "array") return [];
  return purpose === "path" ? "." : purpose === "subject" ? (wish.path ?? "") : "";
}
