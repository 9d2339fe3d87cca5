import { join, resolve } from "node:path";
import { z } from "zod";
import type { Engine } from "../engine/engine.ts";
import { syntaxOf } from "../model/template_syntax.ts";
import { UserError } from "../system/errors.ts";
import { resolveInside } from "../system/files/paths.ts";
import { validate } from "../system/data/validate.ts";
import type { Answer } from "../lookups/answer.ts";
import { logLookup } from "../lookups/lookup_log.ts";
import { leadingLines } from "../lookups/text/prose.ts";
import { MCP_HINTS, type Topic, TOPICS } from "../lookups/hint_format.ts";

/** About 6,000 tokens: a quarter of what clients accept before they cut an answer themselves. */
export const MAX_ANSWER_LENGTH = 24_000;

export interface Tool {
  name: string;
  description: string;
  input: z.ZodType;
  /** Views load on first use, so that the server starts quickly. */
  call(engine: Engine, input: unknown): Promise<Answer[]>;
}

function tool<Schema extends z.ZodType>(
  name: string,
  description: string,
  input: Schema,
  run: (engine: Engine, input: z.output<Schema>) => Promise<Answer[]>,
): Tool {
  const hint = "Call it again with the input that its schema gives.";
  return {
    name,
    description,
    input,
    call: (engine, given) => run(engine, validate(input, given, `the input of ${name}`, hint)),
  };
}

function cappedAndLogged(tool: string, query: string, answer: Answer): Answer {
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
  engine: Engine,
  topic: Topic,
  query = "",
  all?: boolean,
): Promise<Answer[]> {
  const { TOPIC_VIEWS } = await import("../lookups/views/topics.ts");
  const catalog = await engine.catalogFor(topic, query.trim());
  const answer = TOPIC_VIEWS[topic](catalog, { query: query.trim(), all }, MCP_HINTS);
  return [cappedAndLogged(topic, query, answer)];
}

const kind = z.enum(["components", ...TOPICS]).optional();
const flag = z.boolean().optional();
const text = z.string().optional();

const list = tool(
  "list",
  "Name the design system's components, or read its examples, tokens or guides (filter: a name or words).",
  z.strictObject({ kind, filter: text, summaries: flag, all: flag }),
  async (engine, { kind = "components", ...options }) => {
    if (kind !== "components") return askTopic(engine, kind, options.filter, options.all);
    const { listView } = await import("../lookups/views/list.ts");
    const { catalog } = await engine.project();
    return [cappedAndLogged("list", options.filter ?? "", listView(catalog, options, MCP_HINTS))];
  },
);

const find = tool(
  "find",
  "Find the component for a UI need, in plain words.",
  z.strictObject({ intent: z.string(), limit: z.number().min(1).optional() }),
  async (engine, { intent, limit }) => {
    const project = await engine.project();
    const { DEFAULT_LIMIT, findView } = await import("../lookups/views/find.ts");
    const asked = { intent, limit: Math.floor(limit ?? DEFAULT_LIMIT) };
    const answer = findView(
      project.catalog,
      await engine.searcher(project, intent),
      asked,
      MCP_HINTS,
    );
    return [cappedAndLogged("find", intent, answer)];
  },
);

const show = tool(
  "show",
  "Get import, props, parts and an example of components, functions or types. from: a module.",
  z.strictObject({ names: z.array(z.string()), from: text, full: flag }),
  async (engine, { names, ...options }) => {
    const { showViews } = await import("../lookups/views/show.ts");
    const project = await engine.projectWithExamples(names, { from: options.from, quick: true });
    const shown = await showViews(project, names, options, MCP_HINTS);
    return shown.map((answer) => cappedAndLogged("show", answer.asked, answer));
  },
);

/** Code with no path is taken to be in the framework that the catalog's components are for. */
async function snippetOf(
  code: string,
  path: string | undefined,
  engine: Engine,
): Promise<{ path: string; text: string }> {
  if (path) return { path, text: code };
  const { catalog } = await engine.project();
  const { extension = "tsx", text = code } =
    syntaxOf(catalog.components[0]?.framework)?.file(code) ?? {};
  return { path: join(await engine.codeRoot(), `snippet.${extension}`), text };
}

const check = tool(
  "check",
  "Check files, or a snippet, for wrong imports, props and styling.",
  z.strictObject({ paths: z.array(z.string()).optional(), code: text }),
  async (engine, { paths = [], code }) => {
    if (code === undefined && paths.length === 0) {
      throw new UserError("Nothing to check", { hint: "Give paths, or code." });
    }
    const { checkView } = await import("../lookups/views/check.ts");
    const root = await engine.codeRoot();
    const inside = paths.map((path) => resolveInside(root, resolve(engine.cwd, path)));
    const outcome = await engine.check(
      code === undefined
        ? { paths: inside }
        : { snippet: await snippetOf(code, inside[0], engine), paths: inside.slice(1) },
    );
    return [cappedAndLogged("check", paths.join(" "), checkView(outcome))];
  },
);

export const TOOLS: Tool[] = [list, find, show, check];
