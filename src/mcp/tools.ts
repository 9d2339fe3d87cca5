import { z } from "zod";
import { UserError } from "../system/errors.ts";
import { validate } from "../system/data/validate.ts";
import type { Answer } from "../lookups/answer.ts";
import { logLookup } from "../lookups/lookup_log.ts";
import type { Project } from "../lookups/project.ts";
import { leadingLines } from "../lookups/prose.ts";
import { MCP_VOICE, type Topic, TOPICS } from "../lookups/hint_format.ts";

/** About 6,000 tokens: a quarter of what clients accept before they cut an answer themselves. */
export const MAX_ANSWER_LENGTH = 24_000;

export interface Tool {
  name: string;
  description: string;
  input: z.ZodType;
  /** Views load on first use, so that the server starts quickly. */
  call(project: Project, input: unknown): Promise<Answer[]>;
}

function tool<Schema extends z.ZodType>(
  name: string,
  description: string,
  input: Schema,
  run: (project: Project, input: z.output<Schema>) => Promise<Answer[]>,
): Tool {
  const hint = "Call it again with the input that its schema gives.";
  return {
    name,
    description,
    input,
    call: (project, given) => run(project, validate(input, given, `the input of ${name}`, hint)),
  };
}

function delivered(tool: string, query: string, answer: Answer): Answer {
  const capped = { ...answer, text: cap(answer.text) };
  logLookup(tool, query, capped);
  return capped;
}

export function cap(text: string): string {
  if (text.length <= MAX_ANSWER_LENGTH) return text;
  const notice = "\n…\nThe answer is cut here. Ask for less at a time, or with a filter.";
  return leadingLines(text, MAX_ANSWER_LENGTH - notice.length) + notice;
}

async function askTopic(
  { catalog }: Project,
  topic: Topic,
  query = "",
  all?: boolean,
): Promise<Answer[]> {
  const { TOPIC_VIEWS } = await import("../lookups/topics.ts");
  const answer = TOPIC_VIEWS[topic](catalog, { query: query.trim(), all }, MCP_VOICE);
  return [delivered(topic, query, answer)];
}

const kind = z.enum(["components", ...TOPICS]).optional();
const flag = z.boolean().optional();
const text = z.string().optional();

const list = tool(
  "list",
  "Name the design system's components, or read its examples, tokens or guides (filter: a name or words).",
  z.strictObject({ kind, filter: text, summaries: flag, all: flag }),
  async (project, { kind = "components", ...options }) => {
    if (kind !== "components") return askTopic(project, kind, options.filter, options.all);
    const { listView } = await import("../lookups/list.ts");
    return [delivered("list", options.filter ?? "", listView(project.catalog, options, MCP_VOICE))];
  },
);

const find = tool(
  "find",
  "Find the component for a UI need, in plain words.",
  z.strictObject({ intent: z.string(), limit: z.number().min(1).optional() }),
  async ({ catalog, settings }, { intent, limit }) => {
    const { createSearcher } = await import("../search/find.ts");
    const { DEFAULT_LIMIT, findView } = await import("../lookups/find.ts");
    const asked = { intent, limit: Math.floor(limit ?? DEFAULT_LIMIT) };
    const answer = findView(catalog, await createSearcher(catalog, settings), asked, MCP_VOICE);
    return [delivered("find", intent, answer)];
  },
);

const show = tool(
  "show",
  "Get components' import, props, parts and an example. from: a module.",
  z.strictObject({ names: z.array(z.string()), from: text, full: flag }),
  async (project, { names, ...options }) => {
    const { showViews } = await import("../lookups/show.ts");
    const shown = await showViews(project, names, options, MCP_VOICE);
    return shown.map((answer) => delivered("show", answer.asked, answer));
  },
);

const check = tool(
  "check",
  "Check files, or TSX code, for wrong imports, props and styling.",
  z.strictObject({ paths: z.array(z.string()).optional(), code: text }),
  async (project, { paths = [], code }) => {
    if (code === undefined && paths.length === 0) {
      throw new UserError("Nothing to check", { hint: "Give paths, or code." });
    }
    const { checkView } = await import("../lookups/check.ts");
    return [delivered("check", paths.join(" "), await checkView(project, { paths, code }))];
  },
);

export const TOOLS: Tool[] = [list, find, show, check];
