import type { CallToolResult, Tool as Definition } from "@modelcontextprotocol/sdk/types";
import { z } from "zod";
import { VERSION } from "../system/runtime/build.ts";
import { messageOf, UserError } from "../system/errors.ts";
import { plainText } from "../system/text/plain_text.ts";
import type { Project } from "../lookups/project.ts";
import { cap, type Tool, TOOLS } from "./tools.ts";

export const SERVER_INFO = { name: "dsx", version: VERSION };
export const CAPABILITIES = { tools: {} };

export interface Service {
  instructions: string;
  /** Called for each question, so that answers follow the catalog as it changes. */
  open(): Promise<Project>;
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

export async function answer(
  service: Service,
  tool: Tool,
  input: unknown,
): Promise<CallToolResult> {
  const result = (text: string, isError: boolean): CallToolResult => ({
    content: [{ type: "text", text: cap(text) }],
    ...(isError && { isError }),
  });
  try {
    const answers = await tool.call(await service.open(), input);
    const noneFound = tool.name === "show" && !answers.some(({ answered }) => answered);
    return result(answers.map(({ text }) => text).join("\n\n"), noneFound);
  } catch (error) {
    const hint = error instanceof UserError ? `\n${error.hint}` : "";
    return result(plainText(messageOf(error) + hint), true);
  }
}

export const toolList = (): { tools: Definition[] } => ({ tools: TOOLS.map(definitionOf) });

export const toolNamed = (name: unknown): Tool | undefined =>
  TOOLS.find((tool) => tool.name === name);
