import { Server } from "@modelcontextprotocol/sdk/server";
// @ts-types="@modelcontextprotocol/sdk/types"
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { answer, CAPABILITIES, SERVER_INFO, type Service, toolList, toolNamed } from "./service.ts";
import { TOOLS } from "./tools.ts";

export function createServer(service: Service): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: CAPABILITIES,
    instructions: service.instructions,
    // The default compiles Ajv at start, for answers to questions that this server never asks.
    jsonSchemaValidator: {
      getValidator() {
        throw new Error("dsx asks its client for nothing");
      },
    },
  });
  server.setRequestHandler(ListToolsRequestSchema, toolList);
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const tool = toolNamed(params.name);
    if (tool) return answer(service, tool, params.arguments ?? {});
    const names = TOOLS.map(({ name }) => name).join(", ");
    throw new McpError(
      ErrorCode.InvalidParams,
      `Unknown tool ${params.name}: choose from ${names}`,
    );
  });
  return server;
}
