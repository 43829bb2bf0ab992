import type { ToolSchema } from "../../models/chat.ts";
import { toolSchemas } from "../../repo/tool-schemas.ts";

/** Every argument is text. */
function schema(
  name: string,
  description: string,
  takes: Record<string, string>,
  required = true,
): ToolSchema {
  const properties = Object.entries(takes).map(([key, about]) => [
    key,
    { type: "string", description: about },
  ]);
  const parameters = {
    type: "object",
    properties: Object.fromEntries(properties),
    required: required ? Object.keys(takes) : [],
  };
  return { type: "function", function: { name, description, parameters } };
}

const path = "The file, from the root of the repository.";

/** `load_file` is for the harness's own use, so it has none. */
export const PROJECT_SCHEMAS: ToolSchema[] = [
  ...toolSchemas(),
  schema("edit_file", "Replace one piece of text in a file.", {
    path,
    old: "The exact text to replace. It must occur exactly once.",
    new: "The text to put in its place.",
  }),
  schema("write_file", "Create a file, or replace all of it.", { path, content: "The whole text." }),
  schema("delete_file", "Delete a file.", { path }),
  schema(
    "run_tests",
    "Run pytest. Returns its output, then its exit code.",
    { path: "A folder, a file or one test. Default: all the tests." },
    false,
  ),
];
