/** One task's model and tools, on loopback. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { createMcpHandler, McpServer, type Tool } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { isObject } from "../../basics/json.ts";
import type { ToolSchema } from "../../models/chat.ts";
import { openAiError } from "../../models/wire/dialect.ts";
import type { HttpAnswer } from "../../models/wire/endpoint.ts";
import type { TaskAddress } from "./environment.ts";

export const MAX_BODY_BYTES = 8_000_000;

/** A call to the engine. It never settles if it ends the task. */
export type Ask = <Value>(name: string, payload: unknown) => Promise<Value>;

const refusal = (status: number, message: string) => Response.json(openAiError(status, message), { status });

function toolServer(ask: Ask): McpServer {
  const mcp = new McpServer({ name: "harness-lab", version: "1.0.0" });
  // `registerTool` would check the arguments, and some problems are about calls that nobody checks.
  mcp.server.registerCapabilities({ tools: {} });
  mcp.server.setRequestHandler("tools/list", async () => ({
    tools: (await ask<ToolSchema[]>("tools.schemas", null)).map(
      ({ function: { name, description, parameters } }) => ({
        name,
        description,
        inputSchema: { type: "object", ...parameters } as Tool["inputSchema"],
      }),
    ),
  }));
  // A miss is text, as it is in Python. With `isError`, some frameworks would raise or reword it.
  mcp.server.setRequestHandler("tools/call", async ({ params }) => ({
    content: [
      {
        type: "text",
        text: await ask<string>("tools.call", { name: params.name, args: params.arguments ?? {} }),
      },
    ],
  }));
  return mcp;
}

export async function serveTask(ask: Ask): Promise<TaskAddress & { close(): void }> {
  const token = `task-${randomBytes(24).toString("hex")}`;
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const mcp = createMcpHandler(() => toolServer(ask));
  const wrongToken = () => refusal(401, "This is not the task's token. Read it from the environment.");
  const tooLarge = () => refusal(413, `A request may hold ${MAX_BODY_BYTES.toLocaleString("en-US")} bytes.`);

  const app = new Hono()
    .use(async ({ req }, next) =>
      (req.header("origin") ?? origin) === origin
        ? next()
        : refusal(403, "A web page may not call this address."),
    )
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }))
    .all("/mcp/:token", ({ req }) => (req.param("token") === token ? mcp.fetch(req.raw) : wrongToken()))
    .all("*", async ({ req }) => {
      if (req.header("authorization") !== `Bearer ${token}` && req.header("x-api-key") !== token)
        return wrongToken();
      if (req.method !== "POST") return refusal(404, "Only a POST to a model is answered here.");
      const body: unknown = await req.json().catch(() => undefined);
      if (!isObject(body)) return refusal(400, "The request's body is not a JSON object.");
      const { body: text, ...head } = await ask<HttpAnswer>("llm.http", { path: req.path, body });
      return new Response(text, head);
    });
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  function close() {
    server.close().closeAllConnections();
    void mcp.close();
  }
  return { origin, token, close };
}
