// An MCP server with a tool on each of two pages. The second has a choice of inputs.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const by = (name) => ({ properties: { [name]: { type: "string" } }, required: [name] });
const server = new Server({ name: "ds", version: "1.0.0" }, { capabilities: { tools: {} } });
server.setRequestHandler(
  ListToolsRequestSchema,
  ({ params }) =>
    params?.cursor
      ? {
        tools: [{ name: "page", inputSchema: { type: "object", anyOf: [by("id"), by("name")] } }],
      }
      : { tools: [{ name: "list", inputSchema: { type: "object" } }], nextCursor: "2" },
);
server.setRequestHandler(CallToolRequestSchema, () => ({
  content: [{ type: "resource", resource: { uri: "ds://button", text: "All about Button" } }],
}));
await server.connect(new StdioServerTransport());
