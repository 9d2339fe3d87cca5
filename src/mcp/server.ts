import { Server } from "@modelcontextprotocol/sdk/server";
// @ts-types="@modelcontextprotocol/sdk/server/stdio"
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool as Definition,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { Engine } from "../engine/engine.ts";
import { messageOf, UserError } from "../system/errors.ts";
import { VERSION } from "../system/runtime/build.ts";
import { plainText } from "../system/text/plain_text.ts";
import { cap, type Tool, TOOLS } from "./tools.ts";

export interface Service {
  engine: Engine;
  /** What a client is told when it connects. */
  instructions: string;
}

// Compiling a parser for each schema takes longer than a session's few messages take to read.
z.config({ jitless: true });

/** Every token of a definition is paid for on every turn, so it holds only what a model needs. */
function definitionOf({ name, description, input }: Tool): Definition {
  const { properties, required } = z.toJSONSchema(input);
  return {
    name,
    description,
    inputSchema: { type: "object", properties: properties as Record<string, object>, required },
    // Codex asks for approval before it calls a tool that lacks this.
    annotations: { readOnlyHint: true },
  };
}

async function callTool(engine: Engine, tool: Tool, input: unknown): Promise<CallToolResult> {
  const result = (text: string, isError: boolean): CallToolResult => ({
    content: [{ type: "text", text: cap(text) }],
    ...(isError && { isError }),
  });
  try {
    const answers = await tool.call(engine, input);
    const noneFound = tool.name === "show" && !answers.some(({ answered }) => answered);
    return result(answers.map(({ text }) => text).join("\n\n"), noneFound);
  } catch (error) {
    const hint = error instanceof UserError ? `\n${error.hint}` : "";
    return result(plainText(messageOf(error) + hint), true);
  }
}

export function createServer({ engine, instructions }: Service): Server {
  const server = new Server({ name: "dsx", version: VERSION }, {
    capabilities: { tools: {} },
    instructions,
    // The default compiles Ajv at start, for answers to questions that this server never asks.
    jsonSchemaValidator: {
      getValidator() {
        throw new Error("dsx asks its client for nothing");
      },
    },
  });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: TOOLS.map(definitionOf) }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (tool) return callTool(engine, tool, params.arguments ?? {});
    const names = TOOLS.map(({ name }) => name).join(", ");
    throw new McpError(
      ErrorCode.InvalidParams,
      `Unknown tool ${params.name}: choose from ${names}`,
    );
  });
  return server;
}

/** Serves until standard input ends. */
export function serveStdio(service: Service): Promise<void> {
  return createServer(service).connect(new StdioServerTransport());
}
