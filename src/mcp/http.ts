import { once } from "node:events";
import {
  createServer as createHttpServer,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
// @ts-types="@modelcontextprotocol/sdk/server/streamableHttp"
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { codeOf, messageOf, UserError } from "../system/errors.ts";
import { createServer, type Service } from "./server.ts";

const LOOPBACK = "127.0.0.1";
const LOCAL_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** A web page can reach loopback through the browser; its requests name another host or origin. */
function isLocal({ headers: { host, origin } }: IncomingMessage): boolean {
  return LOCAL_ORIGIN.test(`http://${host}`) && (origin === undefined || LOCAL_ORIGIN.test(origin));
}

function refuse(response: ServerResponse, status: number, message: string): void {
  if (!response.headersSent) {
    response.writeHead(status, { "content-type": "application/json", allow: "POST" });
  }
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message } }));
}

async function handle(service: Service, request: IncomingMessage, response: ServerResponse) {
  if (!isLocal(request)) return refuse(response, 403, "Only local clients are served");
  if (!/^\/mcp\/?(\?|$)/.test(request.url ?? "")) {
    return refuse(response, 404, "The server is at /mcp");
  }
  if (request.method !== "POST") return refuse(response, 405, "Use POST");
  // There are no sessions: each request has a server of its own.
  const server = createServer(service);
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.on("close", () => server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}

/** Starts to serve on loopback, and gives the address. Port 0 picks a free one. */
export async function serveHttp(service: Service, port: number): Promise<string> {
  const server = createHttpServer((request, response) => {
    handle(service, request, response).catch((error) => refuse(response, 500, messageOf(error)));
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const cause = codeOf(error) === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new UserError(`Cannot listen on port ${port}: ${cause}`, {
      hint: "Choose another, or let the system pick one: dsx mcp --port 0",
    });
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/mcp`;
}
