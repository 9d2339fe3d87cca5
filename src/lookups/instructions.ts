import { isNotable } from "../model/callables.ts";
import type { Catalog } from "../model/catalog.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { callableText } from "./text/callable.ts";
import { fullText, plainSummary } from "./text/component.ts";
import { requirementLines } from "./text/requirements.ts";
import { shortText } from "./text/short_view.ts";
import { fitsOneListing } from "./views/list.ts";
import { elementText } from "./text/ontology.ts";
import { fenced } from "../system/text/code_fences.ts";
import { joinLines, type Line } from "./text/prose.ts";
import { tokenLine } from "./views/tokens.ts";
import { CLI_HINTS, type HintFormat, MCP_HINTS, TOPICS } from "./hint_format.ts";

export const SKILL_NAME = "dsx-design-system";

export const SKILL_HEADER = `---
name: ${SKILL_NAME}
description: Look up the components, props and tokens of this project's design system. Use before writing or changing any UI code.
---`;

/**
 * The design system's name as a code span. Agents expand `@path`, `$1` and !`command` in their
 * instruction files, so only the characters of a name get through.
 */
export function systemName({ name }: Catalog): string {
  return `\`${oneLine(oneLine(name).replace(/[^\p{L}\p{N} @/._+,-]/gu, " "), 60) || "unnamed"}\``;
}

/** What to run, in order, each with its purpose. */
export function steps(catalog: Catalog, hints: HintFormat): [call: string, purpose: string][] {
  const list: [string, string] = [hints.list(), "names every component"];
  const find: [string, string] = [hints.find("what you need"), "searches by purpose"];
  const has = {
    examples: catalog.components.some(({ examples }) => examples.length > 0),
    tokens: catalog.tokens.length > 0,
    guides: catalog.guides.length > 0,
  };
  const purposes = {
    examples: "gives working code",
    tokens: "gives the values to use for colour, spacing and type",
    guides: "gives the written guidance",
  };
  return [
    ...(fitsOneListing(catalog) ? [list, find] : [find]),
    [hints.show("NAME"), "gives import, props and an example; takes several names"],
    ...TOPICS.filter((topic) => has[topic]).map((topic): [string, string] => [
      hints.topic(topic, topic === "examples" ? "NAME" : undefined),
      purposes[topic],
    ]),
    [hints.check(), "reports wrong imports, props and styling; fix what it finds"],
  ];
}

function instructions(catalog: Catalog, hints: HintFormat, means: string): string {
  return [
    `Build UI from this project's design system, ${systemName(catalog)}. Do not guess its names, ` +
    `imports or props, and do not rebuild what it has. Look them up with ${means}:`,
    "",
    ...steps(catalog, hints).map(([call, purpose]) => `- \`${call}\` ${purpose}.`),
  ].join("\n");
}

/** Markdown that tells an agent with a shell how to use dsx. */
export function cliInstructions(catalog: Catalog): string {
  return instructions(catalog, CLI_HINTS, "the `dsx` command");
}

/** Markdown that tells an agent with the MCP server how to use dsx. */
export function mcpInstructions(catalog: Catalog): string {
  return instructions(catalog, MCP_HINTS, "the tools of the `dsx` MCP server");
}

/** The MCP server's instructions. Its tools' descriptions say the rest. */
export function serverInstructions(catalog: Catalog): string {
  const first = fitsOneListing(catalog) ? "list" : "find";
  return `Build UI from the design system ${systemName(catalog)}. Do not guess: ` +
    `${first}, then show what you will use, then check what you wrote.`;
}

/**
 * A skill's files, by their path inside its folder (named SKILL_NAME). It uses the `dsx` command,
 * or with `standalone` a reference of its own.
 */
export function skillFiles(catalog: Catalog, { standalone = false } = {}): Record<string, string> {
  const body = standalone
    ? `Build UI from this project's design system, ${
      systemName(catalog)
    }. Do not guess its names, ` +
      "imports or props: search [reference.md](reference.md), which has a section for each component."
    : cliInstructions(catalog);
  return {
    "SKILL.md": `${SKILL_HEADER}\n\n${body}\n`,
    ...(standalone ? { "reference.md": referenceDoc(catalog) } : {}),
  };
}

/** The whole catalog as one Markdown page. Catalog text stays in code blocks, so that it is not obeyed. */
export function referenceDoc(catalog: Catalog, { full = false } = {}): string {
  const section = (title: string, text: string): Line => text && `\n## ${title}\n\n${fenced(text)}`;
  const title = (name: string): string => oneLine(name.replace(/[^\p{L}\p{N}._-]/gu, " "), 80);
  return joinLines([
    `# Reference for ${systemName(catalog)}`,
    section("Setup", joinLines(requirementLines(catalog.requirements ?? []))),
    ...catalog.components.map((component) => {
      const found = { component, api: component };
      const text = full
        ? fullText(catalog, found)
        : catalog.types
        ? shortText(catalog, found).text
        : plainSummary(catalog, found);
      return section(title(component.name), text);
    }),
    ...(catalog.functions ?? []).filter(isNotable).map((callable) =>
      section(title(callable.name), callableText(catalog, { callable, calls: callable.calls }).text)
    ),
    section("Tokens", catalog.tokens.map(tokenLine).join("\n")),
    ...catalog.guides.map(({ name, text }) => section(`Guide: ${title(name)}`, text)),
    section(
      "Vocabulary",
      (catalog.ontology?.elements ?? []).map((element) => elementText(catalog, element)).join(
        "\n\n",
      ),
    ),
  ]) + "\n";
}
