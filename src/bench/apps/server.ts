import { McpServer, type Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { AppCall } from "../checks.ts";
import type { PersonaName } from "../release.ts";
import { type App, type AppAnswer, type AppState, appsOf } from "./catalog.ts";

function definitionOf({ name, description, input, readOnly = false }: App): Tool {
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(input);
  return {
    name,
    description,
    inputSchema: inputSchema as Tool["inputSchema"],
    annotations: { readOnlyHint: readOnly },
  };
}

function answer(app: App | undefined, { tool, args }: AppCall, state: AppState): AppAnswer {
  if (!app) return { ok: false, error: `there is no app named ${tool}` };
  // Models often send null for an optional argument that they mean to leave out.
  const parsed = app.input.safeParse(
    Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null)),
  );
  if (parsed.success) return app.run(parsed.data, state);
  const causes = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
  return { ok: false, error: causes.join("; ") };
}

/** One persona's apps as an MCP server. Every call is logged, refused ones too. */
export function appServer(persona: PersonaName, state: AppState, log: (call: AppCall) => void): McpServer {
  const apps = appsOf(persona);
  const mcp = new McpServer({ name: "harness-lab-apps", version: "1.0.0" });
  // `registerTool` would hand over parsed arguments and hide refused calls. The log needs both as sent.
  mcp.server.registerCapabilities({ tools: {} });
  mcp.server.setRequestHandler("tools/list", () => ({ tools: apps.map(definitionOf) }));
  mcp.server.setRequestHandler("tools/call", ({ params }) => {
    const call = { tool: params.name, args: params.arguments ?? {} };
    const app = apps.find(({ name }) => name === call.tool);
    const result = structuredClone(answer(app, call, state));
    log({ ...call, result });
    return { content: [{ type: "text", text: JSON.stringify(result) }], isError: !result.ok };
  });
  return mcp;
}
