import type { Buffer } from "node:buffer";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { answer, CAPABILITIES, SERVER_INFO, type Service, toolList, toolNamed } from "./service.ts";

// Loading the SDK takes longer than all the rest of a start, and an agent waits for its servers.
// So the usual opening (handshake, tool list, first call) is answered here, and the SDK takes over
// after it, or at the first message that is anything else.

/** Versions whose opening is known to be the same. The SDK negotiates any other. */
export const PLAIN_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];

interface Message {
  jsonrpc?: unknown;
  id?: unknown;
  method?: unknown;
  params?: { protocolVersion?: string; name?: unknown; arguments?: unknown; task?: unknown };
}

function messageIn(line: Buffer): Message {
  try {
    const message: Message = JSON.parse(line.toString());
    return message.jsonrpc === "2.0" ? message : {};
  } catch {
    return {};
  }
}

function openingResult(service: Service, { id, method, params }: Message): object | undefined {
  if (typeof id !== "string" && typeof id !== "number") return undefined;
  if (method === "tools/list") return toolList();
  const { protocolVersion = "", name, task, arguments: input = {} } = params ?? {};
  if (method === "initialize" && PLAIN_VERSIONS.includes(protocolVersion)) {
    const { instructions } = service;
    return { protocolVersion, capabilities: CAPABILITIES, serverInfo: SERVER_INFO, instructions };
  }
  const tool = method === "tools/call" && !task && toolNamed(name);
  return tool ? answer(service, tool, input) : undefined;
}

async function serveWithSdk(service: Service, input: Readable, output: Writable): Promise<void> {
  const { createServer } = await import("./server.ts");
  // @ts-types="@modelcontextprotocol/sdk/server/stdio"
  const { StdioServerTransport } = await import("@modelcontextprotocol/sdk/server/stdio.js");
  await createServer(service).connect(new StdioServerTransport(input, output));
}

/** Serves until `input` ends. */
export function serveStdio(service: Service, input: Readable, output: Writable): void {
  const reply = async (id: unknown, result: object): Promise<void> => {
    const line = `${JSON.stringify({ jsonrpc: "2.0", id, result: await result })}\n`;
    await new Promise((resolve) => output.write(line, resolve));
  };
  const handOver = async (unread: Buffer, lastReply?: Promise<void>): Promise<void> => {
    const rest = new PassThrough();
    rest.write(unread);
    input.off("data", open).pipe(rest);
    await lastReply;
    await serveWithSdk(service, rest, output);
  };
  function open(chunk: Buffer): unknown {
    for (let unread = chunk; unread.length > 0;) {
      const end = unread.indexOf("\n") + 1;
      const message = messageIn(unread.subarray(0, end));
      const result = openingResult(service, message);
      if (!result && message.method !== "notifications/initialized") return handOver(unread);
      unread = unread.subarray(end);
      const replied = result && reply(message.id, result);
      if (message.method === "tools/call") return handOver(unread, replied);
    }
  }
  input.on("data", open);
}
