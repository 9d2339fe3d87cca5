import { Client } from "@modelcontextprotocol/sdk/client";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { VERSION } from "../../system/runtime/build.ts";
import type { Assignment, McpServer } from "../agent.ts";
import { textOfBlocks } from "../content_blocks.ts";
import { mcpToolName } from "../transcript.ts";
import type { Tool } from "./tool.ts";

export interface McpConnection {
  tools: Tool[];
  instructions?: string;
  isAlive(): boolean;
  close(): Promise<void>;
}

export async function connectMcp(
  name: string,
  server: McpServer,
  { workspace, home, env }: Assignment,
  signal: AbortSignal,
): Promise<McpConnection> {
  const client = new Client({ name: "dsx", version: VERSION });
  const transport = "url" in server
    ? new StreamableHTTPClientTransport(new URL(server.url), {
      requestInit: { headers: server.headers },
    })
    : new StdioClientTransport({
      ...server,
      cwd: workspace,
      env: { ...env, HOME: home, ...server.env },
      stderr: "ignore",
    });
  try {
    await client.connect(transport, { signal });
    const { tools } = await client.listTools(undefined, { signal });
    return {
      instructions: client.getInstructions(),
      isAlive: () => client.transport !== undefined,
      close: () => client.close(),
      tools: tools.map((tool) => ({
        name: mcpToolName(name, tool.name).replace(/[^\w-]/g, "_"),
        description: tool.description ?? "",
        input: tool.inputSchema,
        async run(input) {
          const call = { name: tool.name, arguments: input as Record<string, unknown> };
          const { content, isError } = await client.callTool(call, undefined, { signal });
          if (isError) throw new Error(textOfBlocks(content));
          return textOfBlocks(content);
        },
      })),
    };
  } catch (error) {
    await client.close();
    throw error;
  }
}
