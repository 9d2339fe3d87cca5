// A model on loopback that answers from a script, in the Anthropic and the OpenAI Responses form.

const USAGE = { input: 100, cacheWrite: 20, cacheRead: 30, output: 10 };
let serial = 0;

/** With `stall`, the stream stays open after its events. */
function sse(events, stall = false) {
  const text = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  const body = new ReadableStream({
    start(controller) {
      controller.enqueue(new TextEncoder().encode(text.join("")));
      if (!stall) controller.close();
    },
  });
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}

/** Turns `write`, `shell` and `mcp` into a call of whichever tool this client offers for it. */
function anthropicCall(reply, { tools = [] }) {
  const names = tools.map((tool) => tool.name);
  if (reply.write) {
    const { path, content } = reply.write;
    if (names.includes("Write")) return { name: "Write", input: { file_path: path, content } };
    if (names.includes("create")) return { name: "create", input: { path, file_text: content } };
    return { name: "write_file", input: { path, content } };
  }
  if (reply.shell) {
    return {
      name: names.includes("Bash") ? "Bash" : "bash",
      input: { command: reply.shell, description: "Run" },
    };
  }
  if (reply.mcp) {
    const { server, tool, input = {} } = reply.mcp;
    const dashed = `${server}-${tool}`;
    return { name: names.includes(dashed) ? dashed : `mcp__${server}__${tool}`, input };
  }
  return reply.tool;
}

function anthropicReply(reply, body) {
  const call = anthropicCall(reply, body);
  const usage = { ...USAGE, ...reply.usage };
  const blocks = [
    reply.text && [{ type: "text", text: "" }, { type: "text_delta", text: reply.text }],
    call && [
      { type: "tool_use", id: `toolu_${++serial}`, name: call.name, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
    ],
  ].filter(Boolean);
  const message = {
    id: `msg_${++serial}`,
    type: "message",
    role: "assistant",
    model: body.model,
    content: [],
    stop_reason: null,
    usage: {
      input_tokens: usage.input,
      cache_creation_input_tokens: usage.cacheWrite,
      cache_read_input_tokens: usage.cacheRead,
      output_tokens: 1,
    },
  };
  if (reply.cutOff || reply.stall) return sse([{ type: "message_start", message }], reply.stall);
  return sse([
    { type: "message_start", message },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: "content_block_start", index, content_block },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: reply.stop ?? (call ? "tool_use" : "end_turn") },
      usage: { output_tokens: usage.output },
    },
    { type: "message_stop" },
  ]);
}

function responsesCall({ write, shell, mcp, tool }) {
  const call_id = `call_${++serial}`;
  const called = (name, input, rest) => ({
    type: "function_call",
    call_id,
    name,
    arguments: JSON.stringify(input),
    ...rest,
  });
  if (write) {
    const lines = write.content.replace(/\n$/, "").replace(/^/gm, "+");
    const input = `*** Begin Patch\n*** Add File: ${write.path}\n${lines}\n*** End Patch`;
    return { type: "custom_tool_call", call_id, name: "apply_patch", input };
  }
  if (shell) return called("exec_command", { cmd: shell });
  if (mcp) return called(mcp.tool, mcp.input ?? {}, { namespace: `mcp__${mcp.server}` });
  return tool && called(tool.name, tool.input);
}

function responsesReply(reply) {
  const id = `resp_${++serial}`;
  const content = [{ type: "output_text", text: reply.text }];
  const items = [
    reply.text && { type: "message", id: `msg_${serial}`, role: "assistant", content },
    responsesCall(reply),
  ];
  const { input, cacheWrite, cacheRead, output } = { ...USAGE, ...reply.usage };
  const usage = {
    input_tokens: input + cacheWrite + cacheRead,
    input_tokens_details: { cached_tokens: cacheRead },
    output_tokens: output,
    total_tokens: input + cacheWrite + cacheRead + output,
  };
  if (reply.failure) {
    return sse([{ type: "response.failed", response: { id, error: reply.failure } }]);
  }
  return sse([
    { type: "response.created", response: { id } },
    ...items.filter(Boolean).map((item) => ({ type: "response.output_item.done", item })),
    { type: "response.completed", response: { id, usage } },
  ]);
}

function toolResultsSoFar({ messages, input }) {
  const items = messages?.flatMap(({ content }) => content) ?? input ?? [];
  return items.filter((item) => /^tool_result$|_call_output$/.test(item.type)).length;
}

/**
 * `script` is a list of replies, one for each turn of a conversation, or a function of
 * `{ turn, body, text }`. A reply has `text` and one of `write: { path, content }`, `shell`,
 * `mcp: { server, tool, input }` or `tool: { name, input }`; or it is `{ status }`, an HTTP error.
 * It may also have `usage`, `stop` (the stop reason), `error` (the body of an HTTP error), `failure`
 * (an error in a Responses stream), `hang` (no answer) or `stall` (a stream that only begins).
 * Past its end a list says "Done.". `billed` lists the tokens of each request that was served.
 */
export function scriptedModel(script) {
  const requests = [];
  const billed = [];
  const stop = new AbortController();
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, signal: stop.signal, onListen() {} },
    async (request) => {
      const { pathname } = new URL(request.url);
      const text = await request.text();
      if (!/\/(messages|responses)$/.test(pathname)) return new Response("{}", { status: 404 });
      const body = JSON.parse(text);
      const seen = { turn: toolResultsSoFar(body), body, text, headers: request.headers };
      requests.push(seen);
      const reply = (typeof script === "function" ? await script(seen) : script[seen.turn]) ??
        { text: "Done." };
      if (reply.status) {
        const error = { type: "api_error", message: `scripted ${reply.status}`, ...reply.error };
        const headers = { "retry-after": String(reply.retryAfter ?? 0) };
        return Response.json({ type: "error", error }, { status: reply.status, headers });
      }
      if (reply.hang) {
        await new Promise((resolve) => stop.signal.addEventListener("abort", resolve));
        return new Response();
      }
      const begun = reply.cutOff || reply.stall ? { output: 1 } : {};
      if (!reply.failure) billed.push({ ...USAGE, ...reply.usage, ...begun });
      return pathname.endsWith("messages") ? anthropicReply(reply, body) : responsesReply(reply);
    },
  );
  return {
    url: `http://127.0.0.1:${server.addr.port}`,
    requests,
    billed,
    async [Symbol.asyncDispose]() {
      stop.abort();
      await server.finished;
    },
  };
}
