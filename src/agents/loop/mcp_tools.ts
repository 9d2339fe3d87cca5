import { Client } from "@modelcontextprotocol/sdk/client";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { VERSION } from "../../system/runtime/build.ts";
import type { Assignment, McpServer } from "../agent.ts";
import { textOfBlocks } from "../content_blocks.ts";
import { homeVariables } from "../environment.ts";
import { mcpToolName } from "../transcript.ts";
import { objectSchema } from "./input_schema.ts";
import type { Tool } from "./tool.ts";

export interface McpConnection {
  tools: Tool[];
  instructions?: string;
  isAlive(): boolean;
  close(): Promise<void>;
}

type ListedTools = Awaited<ReturnType<Client["listTools"]>>["tools"];

async function allTools(client: Client, signal: AbortSignal): Promise<ListedTools> {
  const tools: ListedTools = [];
  const asked = new Set<string | undefined>();
  let cursor: string | undefined;
  // The last page gives no cursor, as the first needed none.
  while (!asked.has(cursor)) {
    asked.add(cursor);
    const page = await client.listTools(cursor ? { cursor } : undefined, { signal });
    tools.push(...page.tools);
    cursor = page.nextCursor || undefined;
  }
  return tools;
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
      env: { ...env, ...homeVariables(home), ...server.env },
      stderr: "ignore",
    });
  try {
    await client.connect(transport, { signal });
    const tools = await allTools(client, signal);
    return {
      instructions: client.getInstructions(),
      isAlive: () => client.transport !== undefined,
      close: () => client.close(),
      tools: tools.map((tool) => ({
        name: mcpToolName(name, tool.name).replace(/[^\w-]/g, "_"),
        description: tool.description ?? "",
        input: objectSchema(tool.inputSchema),
        async run(input) {
          const call = { name: tool.name, arguments: input as Record<string, unknown> };
          const result = await client.callTool(call, undefined, { signal });
          const text = textOfBlocks(result.content) || JSON.stringify(result.structuredContent);
          if (result.isError) throw new Error(text);
          return text ?? "";
        },
      })),
    };
  } catch (error) {
    await client.close();
    throw error;
  }
}
