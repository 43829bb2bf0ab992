/**
 * An agent in TypeScript. The question comes on stdin, and the answer goes to stdout.
 * It needs `npm install openai @modelcontextprotocol/client`, and Node 22.18 or later.
 */
import { text } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import OpenAI from "openai";

const INSTRUCTIONS = "Use the tools to answer questions about a code repository. Reply with only the value.";

const server = new Client({ name: "reader", version: "1.0.0" });
await server.connect(new StreamableHTTPClientTransport(new URL(process.env.HARNESS_LAB_MCP_URL ?? "")));
const { tools } = await server.listTools();

async function callTool(name: string, json: string): Promise<string> {
  const { content } = await server.callTool({ name, arguments: JSON.parse(json) });
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

const runner = new OpenAI().chat.completions.runTools({
  model: "any",
  stream: true,
  messages: [
    { role: "system", content: INSTRUCTIONS },
    { role: "user", content: await text(process.stdin) },
  ],
  tools: tools.map(({ name, description = "", inputSchema }) => ({
    type: "function",
    function: {
      name,
      description,
      parameters: inputSchema as object,
      function: (json: string) => callTool(name, json),
    },
  })),
});

console.log(await runner.finalContent());
await server.close();
