import { fieldsOf, isObject } from "../../basics/json.ts";
import type { RequestOptions, ResponseFormat, ToolChoice, ToolSchema } from "../chat.ts";
import { checkNesting, described, quoted, refuse } from "./refusal.ts";

const MAX_STOPS = 4;
const MAX_TEMPERATURE = 2;

const shown = (value: unknown) => (typeof value === "number" ? String(value) : described(value));

function toolChoice(value: unknown, tools: ToolSchema[]): ToolChoice | undefined {
  // A loop that drops its tools for the last round often leaves these in, and they ask for nothing.
  if (value === "auto" || value === "none") return tools.length > 0 ? value : undefined;
  const { name } = fieldsOf(fieldsOf(value).function);
  if (value !== "required" && (fieldsOf(value).type !== "function" || typeof name !== "string")) {
    const forms = '"auto", "none", "required" or {"type": "function", "function": {"name": ...}}';
    refuse(`\`tool_choice\` is ${described(value)}. It must be ${forms}.`);
  }
  if (tools.length === 0) refuse("`tool_choice` asks for a tool call, but the request offers no `tools`.");
  if (typeof name !== "string") return "required";
  if (!tools.some((tool) => tool.function.name === name))
    refuse(`\`tool_choice\` names ${quoted(name)}, which is not among the request's \`tools\`.`);
  return { type: "function", function: { name } };
}

function responseFormat(value: unknown): ResponseFormat {
  checkNesting(value, "response_format");
  const { type, json_schema } = fieldsOf(value);
  if (type === "text" || type === "json_object") return { type };
  if (type !== "json_schema")
    refuse('`response_format` must be a dict whose "type" is "text", "json_object" or "json_schema".');
  const { name, schema = {} } = fieldsOf(json_schema);
  if (typeof name !== "string" || !isObject(schema))
    refuse('`response_format` needs "json_schema": {"name": a string, "schema": a dict}.');
  return value as ResponseFormat;
}

function stops(value: unknown): string[] {
  const list: unknown[] = Array.isArray(value) ? value : [value];
  if (list.length > MAX_STOPS || !list.every((stop) => typeof stop === "string" && stop !== ""))
    refuse(`\`stop\` must be a string or a list of at most ${MAX_STOPS} strings, none of them empty.`);
  return list as string[];
}

type Checks = {
  [Name in keyof RequestOptions]-?: (value: unknown, tools: ToolSchema[]) => RequestOptions[Name];
};

const CHECKS: Checks = {
  tool_choice: toolChoice,
  response_format: responseFormat,
  stop: stops,
  parallel_tool_calls(value, tools) {
    if (typeof value !== "boolean") refuse(`\`parallel_tool_calls\` is ${shown(value)}. Pass True or False.`);
    return tools.length > 0 ? value : undefined;
  },
  max_tokens(value) {
    if (typeof value === "number" && Number.isSafeInteger(value) && value > 0) return value;
    refuse(`\`max_tokens\` is ${shown(value)}. It must be a whole number, 1 or more.`);
  },
  temperature(value) {
    if (typeof value === "number" && value >= 0 && value <= MAX_TEMPERATURE) return value;
    refuse(`\`temperature\` is ${shown(value)}. It must be a number from 0 to ${MAX_TEMPERATURE}.`);
  },
};

/** The options among `written` that are set and mean something. */
export function checkOptions(written: Record<string, unknown>, tools: ToolSchema[]): RequestOptions {
  const checked = Object.entries(CHECKS).flatMap(([name, check]) => {
    const given = written[name] ?? undefined;
    const value = given === undefined ? undefined : check(given, tools);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(checked);
}
