import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { McpServer } from "../../agents/agent.ts";
import { messageOf } from "../../system/errors.ts";
import { selfCommand } from "../../system/runtime/build.ts";
import type { TrialFolders } from "../isolation/trial_folders.ts";
import { logVariables, serverName } from "../workspace/agent_environment.ts";
import { McpCalls } from "./mcp_calls.ts";

type Servers = Record<string, McpServer>;

/** These describe one connection, or a body before fetch has unpacked it. */
const NOT_PASSED =
  /^(host|connection|keep-alive|content-length|(content|transfer|accept)-encoding)$/;

async function relay(
  request: IncomingMessage,
  response: ServerResponse,
  origin: string,
  calls: McpCalls,
): Promise<void> {
  const body = await buffer(request);
  calls.fromClient(body.toString());
  const left = new AbortController();
  response.on("close", () => left.abort());
  const reply = await fetch(origin + request.url!.replace(/^[^/]*/, ""), {
    method: request.method,
    headers: Object.entries(request.headers).filter(([name]) => !NOT_PASSED.test(name))
      .map(([name, value]): [string, string] => [name, String(value)]),
    body: body.length > 0 ? new Uint8Array(body) : undefined,
    redirect: "manual",
    signal: left.signal,
  });
  const headers = [...reply.headers].filter(([name]) => !NOT_PASSED.test(name));
  response.writeHead(reply.status, Object.fromEntries(headers)).flushHeaders();
  const isStream = reply.headers.get("content-type")?.includes("event-stream");
  const decoder = new TextDecoder();
  let unread = "";
  for await (const chunk of reply.body ?? []) {
    unread += decoder.decode(chunk, { stream: true });
    const lines = isStream ? unread.split("\n") : [unread];
    unread = lines.pop()!;
    for (const line of lines) calls.fromServer(line.replace(/^data:/, ""));
    response.write(Buffer.from(chunk));
  }
  calls.fromServer(unread);
  response.end();
}

/** A loopback address that passes every request on to the server at `url`. */
async function startRelay(url: string, calls: McpCalls): Promise<{ url: string; stop(): void }> {
  const { origin, pathname, search } = new URL(url);
  const server = createServer((request, response) => {
    relay(request, response, origin, calls).catch((error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(502).end(messageOf(error));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}${search}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The servers that are programs, each behind `dsx record`. */
export function recordedPrograms(servers: Servers, folders: TrialFolders): Servers {
  const [command, ...self] = selfCommand();
  return Object.fromEntries(
    Object.entries(servers).flatMap(([name, server]) =>
      "url" in server ? [] : [[name, {
        command,
        args: [...self, "record", "--mcp", "--", server.command, ...server.args ?? []],
        env: { ...server.env, ...logVariables(folders, serverName(name)) },
      }]]
    ),
  );
}

/** All of `servers` in a form that logs their calls, for an agent that leaves no transcript. */
export async function recordedServers(
  servers: Servers,
  folders: TrialFolders,
): Promise<{ servers: Servers; stop(): void }> {
  const recorded = recordedPrograms(servers, folders);
  const stops: (() => void)[] = [];
  for (const [name, server] of Object.entries(servers)) {
    if (!("url" in server && URL.canParse(server.url))) continue;
    const calls = new McpCalls(logVariables(folders, serverName(name)));
    const { url, stop } = await startRelay(server.url, calls);
    recorded[name] = { ...server, url };
    stops.push(stop);
  }
  return { servers: recorded, stop: () => stops.forEach((stop) => stop()) };
}
