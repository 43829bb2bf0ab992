import { isObject } from "../../basics/json.ts";
import type { ToolSchema } from "../chat.ts";
import { checkNesting, described, refuse } from "./refusal.ts";

const MAX_TOOLS = 128;
const TOOL_NAME = /^[a-zA-Z0-9_-]{1,64}$/;
const JSON_TYPES: readonly unknown[] = ["string", "integer", "number", "boolean", "array", "object", "null"];

export function checkTools(tools: unknown): ToolSchema[] {
  if (tools == null) return [];
  if (!Array.isArray(tools)) {
    refuse(
      `\`tools\` is ${described(tools)}, but it must be a list of schemas, such as \`tools.schemas()\`.`,
    );
  }
  if (tools.length > MAX_TOOLS) {
    refuse(`There are ${tools.length} tools, and a request can offer at most ${MAX_TOOLS}. Offer fewer.`);
  }
  return tools.map((tool, index) => checkTool(tool, `tools[${index}]`));
}

function isToolName(name: unknown): name is string {
  return typeof name === "string" && TOOL_NAME.test(name);
}

export function checkToolName(name: unknown, place: string): void {
  if (isToolName(name)) return;
  refuse(
    `The tool name in \`${place}\` is ${described(name)}. Use 1 to 64 letters, digits, underscores or hyphens, with no spaces or dots.`,
  );
}

function checkTool(tool: unknown, place: string): ToolSchema {
  if (!isObject(tool) || tool.type !== "function" || !isObject(tool.function)) {
    refuse(
      `\`${place}\` must look like \`{"type": "function", "function": {"name": ..., "description": ..., "parameters": ...}}\`. Print \`tools.schemas()\` to see some.`,
    );
  }
  checkNesting(tool, place);
  const { name, description, parameters } = tool.function;
  checkToolName(name, place);
  if (description != null && typeof description !== "string") {
    refuse(`The description of the tool \`${name}\` is ${described(description)}, but it must be a string.`);
  }
  if (parameters != null) checkParameters(parameters, `${name}`);
  return tool as unknown as ToolSchema;
}

function checkParameters(parameters: unknown, tool: string): void {
  if (!isObject(parameters) || (Object.keys(parameters).length && parameters.type !== "object")) {
    refuse(
      `The parameters of the tool \`${tool}\` must describe an object, like \`{"type": "object", "properties": {"path": {"type": "string"}}}\`.`,
    );
  }
  checkSchema(parameters, "parameters", tool);
}

function checkSchema(schema: unknown, path: string, tool: string): void {
  const place = `In the tool \`${tool}\`, \`${path}\``;
  if (typeof schema === "boolean") return;
  if (!isObject(schema)) {
    refuse(`${place} is ${described(schema)}, but it must be a dict, such as \`{"type": "string"}\`.`);
  }
  const { type, items, properties, required } = schema;
  const types = type === undefined ? [] : [type].flat();
  for (const named of types.filter((name) => !JSON_TYPES.includes(name))) {
    refuse(
      `${place} has ${described(named)} as its type. Use JSON's names: "string", "integer", "number", "boolean", "array" or "object".`,
    );
  }
  if (types.includes("array") && items == null) {
    refuse(`${place} is an array, so it must say what it holds. Add \`"items": {"type": "string"}\`.`);
  }
  if (required != null && !(Array.isArray(required) && required.every((name) => typeof name === "string"))) {
    refuse(
      `${place} has ${described(required)} as \`required\`. It must be a list of names, beside \`properties\`.`,
    );
  }
  if (properties != null && !isObject(properties)) {
    refuse(`${place} has ${described(properties)} as \`properties\`. It must be a dict from name to schema.`);
  }
  if (items != null) checkSchema(items, `${path}.items`, tool);
  for (const [name, inner] of Object.entries(properties ?? {})) checkSchema(inner, `${path}.${name}`, tool);
  for (const inner of [schema.anyOf, schema.oneOf, schema.allOf].filter(Array.isArray).flat()) {
    checkSchema(inner, path, tool);
  }
}
