// @storybook/mcp is a library. This is the least that serves it over standard input and output.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as storybook from "@storybook/mcp";
import { ValibotJsonSchemaAdapter } from "@tmcp/adapter-valibot";
import { StdioTransport } from "@tmcp/transport-stdio";
import { McpServer } from "tmcp";

const server = new McpServer({ name: "storybook", version: "1", description: "" }, {
  adapter: new ValibotJsonSchemaAdapter(),
  instructions: storybook.STORYBOOK_MCP_INSTRUCTIONS,
  capabilities: { tools: {} },
}).withContext();
await storybook.addListAllDocumentationTool(server);
await storybook.addGetStoryDocumentationTool(server);
await storybook.addGetDocumentationTool(server);
new StdioTransport(server).listen({
  manifestProvider: (_request, path) =>
    readFile(join(process.argv[2], path.split("/").at(-1)), "utf8"),
});
