import { Client, InMemoryTransport, type Tool } from "@modelcontextprotocol/client";
import type { AppCall } from "../checks.ts";
import type { PersonaName } from "../release.ts";
import { freshState } from "./catalog.ts";
import { appServer } from "./server.ts";

export interface Apps {
  tools: Pick<Tool, "name" | "description" | "inputSchema">[];
  call(name: string, args: Record<string, unknown>): Promise<string>;
  /** Puts the apps back as they began. Returns the server's log, which fills until the next reset. */
  reset(): AppCall[];
  close(): Promise<void>;
}

/** An MCP client, joined in memory to a server of the persona's apps. */
export async function connectApps(persona: PersonaName): Promise<Apps> {
  const state = freshState();
  let log: AppCall[] = [];
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await appServer(persona, state, (call) => log.push(call)).connect(serverEnd);
  const client = new Client({ name: "harness-lab-runner", version: "1.0.0" });
  await client.connect(clientEnd);
  const { tools } = await client.listTools();
  return {
    tools: tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
    async call(name, args) {
      const { content } = await client.callTool({ name, arguments: args });
      return content.map((part) => (part.type === "text" ? part.text : "")).join("");
    },
    reset() {
      Object.assign(state, freshState());
      log = [];
      return log;
    },
    close: () => client.close(),
  };
}
