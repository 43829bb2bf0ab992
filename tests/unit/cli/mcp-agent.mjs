// The plain loop on the openai SDK, with tools from the task's MCP server.
import { text } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import OpenAI from "openai";

const mcp = new Client({ name: "test", version: "1" });
await mcp.connect(new StreamableHTTPClientTransport(new URL(process.env.HARNESS_LAB_MCP_URL)));
const tools = (await mcp.listTools()).tools.map(({ name, description, inputSchema: parameters }) => ({
  type: "function",
  name,
  description,
  parameters,
}));
const instructions = "Use the tools. Reply with only the value.";
console.error(JSON.stringify(process.env));

let [input, previous_response_id] = [await text(process.stdin), null];
while (input.length > 0) {
  const reply = await new OpenAI().responses.create({
    model: "any",
    instructions,
    input,
    tools,
    previous_response_id,
  });
  [input, previous_response_id] = [[], reply.id];
  for (const { name, arguments: args, call_id } of reply.output.filter(
    ({ type }) => type === "function_call",
  )) {
    const { content } = await mcp.callTool({ name, arguments: JSON.parse(args) });
    input.push({ type: "function_call_output", call_id, output: content[0].text });
  }
  console.log(reply.output_text);
}
await mcp.close();
