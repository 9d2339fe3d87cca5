import { Buffer } from "node:buffer";
import type Anthropic from "@anthropic-ai/sdk";
import { messageOf } from "../../system/errors.ts";
import { resolveInside } from "../../system/files/paths.ts";
import { readBytes } from "../../system/files/read.ts";
import type { Agent, Assignment, Ending } from "../agent.ts";
import { mcpError } from "../endings.ts";
import type { Recorder } from "../recorder.ts";
import { dsxTool } from "./dsx_tool.ts";
import { fileTools } from "./file_tools.ts";
import { connectMcp, type McpConnection } from "./mcp_tools.ts";
import { callModel, connectModel } from "./model.ts";
import { programTool } from "./program_tool.ts";
import { systemPrompt } from "./system_prompt.ts";
import type { Tool } from "./tool.ts";

const MAX_REPLY_TOKENS = 32_000;
const MAX_TOOL_OUTPUT = 60_000;
/** Where the experiment sets no limit, a model that never stops must still be stopped. */
const MAX_TURNS = 100;

function openingMessage({ prompt, images = [], workspace }: Assignment): Anthropic.MessageParam {
  const pictures = images.map((path): Anthropic.ImageBlockParam => ({
    type: "image",
    source: {
      type: "base64",
      media_type: /\.jpe?g$/i.test(path) ? "image/jpeg" : "image/png",
      data: Buffer.from(readBytes(resolveInside(workspace, path))).toString("base64"),
    },
  }));
  return { role: "user", content: [...pictures, { type: "text", text: prompt }] };
}

async function useTool(
  { id, name, input }: Anthropic.ToolUseBlock,
  tools: Tool[],
  recorder: Recorder,
): Promise<Anthropic.ToolResultBlockParam> {
  recorder.add({ type: "tool-call", id, name, input });
  let output: string;
  let failed = false;
  try {
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) throw new Error(`There is no tool ${name}.`);
    output = await tool.run(input);
  } catch (error) {
    [output, failed] = [messageOf(error), true];
  }
  if (output.length > MAX_TOOL_OUTPUT) output = `${output.slice(0, MAX_TOOL_OUTPUT)}\n… cut short.`;
  recorder.add({ type: "tool-result", id, output, failed });
  return {
    type: "tool_result",
    tool_use_id: id,
    content: output || "(no output)",
    is_error: failed,
  };
}

async function runTurns(
  assignment: Assignment,
  recorder: Recorder,
  system: string,
  tools: Tool[],
): Promise<Ending> {
  const { settings, limits: { turns = MAX_TURNS } } = assignment;
  const client = connectModel(settings);
  const messages = [openingMessage(assignment)];
  const request: Anthropic.MessageStreamParams = {
    model: recorder.model!,
    max_tokens: MAX_REPLY_TOKENS,
    cache_control: { type: "ephemeral" },
    output_config: settings.effort
      ? { effort: settings.effort as Anthropic.OutputConfig["effort"] }
      : undefined,
    system,
    messages,
    tools: tools.map(({ name, description, input }) => ({
      name,
      description,
      input_schema: { ...input, type: "object" },
    })),
  };
  recorder.usage.toolCalls = 0;
  for (let turn = 0; turn < turns; turn++) {
    recorder.startTurn();
    const reply = await callModel(client, request, recorder);
    if (!reply) return { status: "error" };
    recorder.say(
      reply.content.flatMap((block) => block.type === "text" ? block.text : []).join("\n"),
    );
    const { stop_reason: stop } = reply;
    if (stop === "end_turn" || stop === "stop_sequence") return { status: "done" };
    if (stop !== "tool_use" && stop !== "pause_turn") {
      return { status: "failed", reason: `the model stopped: ${stop}` };
    }
    messages.push({ role: "assistant", content: reply.content });
    const results = [];
    for (const block of reply.content) {
      if (block.type === "tool_use") results.push(await useTool(block, tools, recorder));
    }
    if (results.length > 0) messages.push({ role: "user", content: results });
  }
  return { status: "failed", reason: `reached the limit of ${turns} turns` };
}

export async function runLoop(
  assignment: Assignment,
  recorder: Recorder,
  reads: Required<Agent["reads"]>,
): Promise<Ending> {
  const { workspace, dsxCommand, mcpServers, programs = [] } = assignment;
  const tools = fileTools(workspace);
  if (dsxCommand) tools.push(dsxTool(dsxCommand, assignment, recorder.signal));
  tools.push(...programs.map((name) => programTool(name, assignment, recorder.signal)));
  const connections = new Map<string, McpConnection>();
  try {
    for (const [name, server] of Object.entries(mcpServers)) {
      try {
        connections.set(name, await connectMcp(name, server, assignment, recorder.signal));
      } catch (error) {
        return mcpError(name, messageOf(error));
      }
    }
    const servers = [...connections.values()];
    tools.push(...servers.flatMap((server) => server.tools));
    const system = systemPrompt(
      workspace,
      reads,
      servers.flatMap((server) => server.instructions ?? []),
    );
    const ending = await runTurns(assignment, recorder, system, tools);
    const [failedServer] = [...connections].find(([, server]) => !server.isAlive()) ?? [];
    return failedServer
      ? { status: "error", reason: `the MCP server "${failedServer}" ended during the trial` }
      : ending;
  } finally {
    await Promise.allSettled([...connections.values()].map((server) => server.close()));
  }
}
