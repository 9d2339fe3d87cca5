import { oneLine } from "../system/text/plain_text.ts";
import { shellWord } from "../system/process/shell_word.ts";

/** What a catalog holds besides components. */
export const TOPICS = ["examples", "tokens", "guides"] as const;
export type Topic = (typeof TOPICS)[number];

/** How to ask for more, in the reader's own terms: a command line, or a tool call. */
export interface HintFormat {
  list(options?: { all?: boolean; filter?: string }): string;
  find(intent: string): string;
  show(name: string, options?: { from?: string; full?: boolean }): string;
  topic(topic: Topic, query?: string, options?: { all?: boolean }): string;
  check(): string;
}

function commandLine(...words: (string | false | undefined)[]): string {
  return ["dsx", ...words.filter((word) => !!word).map((word) => shellWord(oneLine(String(word))))]
    .join(" ");
}

export const CLI_HINTS: HintFormat = {
  list: ({ all, filter } = {}) => commandLine("list", filter, all && "--all"),
  find: (intent) => commandLine("find", intent),
  show: (name, { from, full } = {}) =>
    commandLine("show", name, from && "--from", from, full && "--full"),
  topic: (topic, query, { all } = {}) => commandLine(topic, query, all && "--all"),
  check: () => commandLine("check", "FILE"),
};

function toolCall(tool: string, input: Record<string, unknown> = {}): string {
  const fields = Object.entries(input).filter(([, value]) => !!value)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return oneLine(`${tool}(${fields.join(", ")})`);
}

export const MCP_HINTS: HintFormat = {
  list: ({ all, filter } = {}) => toolCall("list", { filter, all }),
  find: (intent) => toolCall("find", { intent }),
  show: (name, { from, full } = {}) => toolCall("show", { names: [name], from, full }),
  topic: (kind, filter, { all } = {}) => toolCall("list", { kind, filter, all }),
  check: () => toolCall("check", { paths: ["FILE"] }),
};
