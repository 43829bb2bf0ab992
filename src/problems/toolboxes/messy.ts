import { isObject } from "../../basics/json.ts";
import type { Toolbox } from "../../worlds/tools.ts";
import { MESSY_TOOLS, type MessyTool, type Project } from "./messy-tools.ts";

const requiredOf = ({ parameters }: MessyTool) =>
  Object.keys(parameters).filter((name) => !parameters[name]?.startsWith("Optional"));

function complaintAbout(tool: MessyTool, args: unknown): string | undefined {
  const takes = `${tool.name} takes: ${Object.keys(tool.parameters).join(", ") || "no arguments"}.`;
  if (!isObject(args)) return `the arguments must be a dict. ${takes}`;
  for (const [name, value] of Object.entries(args)) {
    if (!Object.hasOwn(tool.parameters, name))
      return `unknown argument ${JSON.stringify(name.slice(0, 80))}. ${takes}`;
    if (typeof value !== "string" && value !== null) return `"${name}" must be text.`;
  }
  const missing = requiredOf(tool).find((name) => typeof args[name] !== "string");
  return missing && `"${missing}" is missing. ${takes}`;
}

export function messyToolbox(project: Project): Toolbox {
  return {
    schemas: MESSY_TOOLS.map((tool) => {
      const properties = Object.entries(tool.parameters).map(([name, description]) => [
        name,
        { type: "string", description },
      ]);
      const parameters = {
        type: "object",
        properties: Object.fromEntries(properties),
        required: requiredOf(tool),
      };
      return { type: "function", function: { name: tool.name, description: tool.description, parameters } };
    }),
    call(name, args) {
      const tool = MESSY_TOOLS.find((candidate) => candidate.name === name);
      if (!tool)
        return {
          text: `ERROR: no such tool. The tools are: ${MESSY_TOOLS.map((known) => known.name).join(", ")}.`,
        };
      const complaint = complaintAbout(tool, args);
      if (complaint) return { text: `ERROR: ${complaint}` };
      const given = Object.entries(args as object).filter(([, value]) => value !== null);
      const outcome = tool.run(Object.fromEntries(given), project);
      return typeof outcome === "string" ? { text: outcome } : outcome;
    },
  };
}
