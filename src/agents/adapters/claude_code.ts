import { dirname, join } from "node:path";
import { writeJson } from "../../system/files/atomic.ts";
import { foldersUpward, toPosix } from "../../system/files/paths.ts";
import type { Agent, Assignment } from "../agent.ts";
import { writeMcpConfig } from "../mcp_config.ts";
import { CHANGING_TOOLS, ClaudeReader, type Event, events } from "./claude_stream.ts";
import { TODO_TOOLS } from "./claude_todos.ts";
import { type AgentCli, cliAgent, flag } from "./cli_agent.ts";

const TOOLS = ["Read", "Glob", "Grep", "Skill", ...CHANGING_TOOLS, ...TODO_TOOLS];

/** Claude Code reads instruction files from every folder above the workspace. */
function instructionsAbove(workspace: string): string[] {
  const files = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/**"];
  return [...foldersUpward(dirname(workspace))].flatMap((folder) =>
    files.map((file) => toPosix(join(folder, file)))
  );
}

/** A file, since JSON does not survive as an argument to a Windows .cmd script. */
function writeSettings({ home, workspace }: Assignment): string {
  const path = join(home, "settings.json");
  writeJson(path, { claudeMdExcludes: instructionsAbove(workspace) });
  return path;
}

const CLOUDS = {
  CLAUDE_CODE_USE_BEDROCK: {
    baseUrl: "ANTHROPIC_BEDROCK_BASE_URL",
    variables: [
      "CLAUDE_CODE_SKIP_BEDROCK_AUTH",
      "AWS_REGION",
      "AWS_DEFAULT_REGION",
      "AWS_ACCESS_KEY_ID",
      "AWS_SECRET_ACCESS_KEY",
      "AWS_SESSION_TOKEN",
      "AWS_BEARER_TOKEN_BEDROCK",
      "AWS_ROLE_ARN",
      "AWS_WEB_IDENTITY_TOKEN_FILE",
    ],
  },
  CLAUDE_CODE_USE_VERTEX: {
    baseUrl: "ANTHROPIC_VERTEX_BASE_URL",
    variables: [
      "CLAUDE_CODE_SKIP_VERTEX_AUTH",
      "CLOUD_ML_REGION",
      "ANTHROPIC_VERTEX_PROJECT_ID",
      "GOOGLE_APPLICATION_CREDENTIALS",
    ],
  },
  CLAUDE_CODE_USE_FOUNDRY: {
    baseUrl: "ANTHROPIC_FOUNDRY_BASE_URL",
    variables: [
      "CLAUDE_CODE_SKIP_FOUNDRY_AUTH",
      "ANTHROPIC_FOUNDRY_RESOURCE",
      "ANTHROPIC_FOUNDRY_API_KEY",
    ],
  },
};

export const claudeCodeCli: AgentCli<Event> = {
  id: "claude-code",
  program: "claude",
  npmPackage: "@anthropic-ai/claude-code",
  reads: { instructions: "CLAUDE.md", skills: ".claude/skills" },
  credentials: ["ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"],
  clouds: CLOUDS,
  reportsCost: true,
  // Its final event holds the cost of a model that dsx has no price for.
  interruptSeconds: 10,
  baseUrl: "ANTHROPIC_BASE_URL",
  otherVariables: [
    "ANTHROPIC_CUSTOM_HEADERS",
    "CLAUDE_CODE_CLIENT_CERT",
    "CLAUDE_CODE_CLIENT_KEY",
    "CLAUDE_CODE_CLIENT_KEY_PASSPHRASE",
  ],
  ownVariables: () => ({
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
    DISABLE_TELEMETRY: "1",
    DISABLE_ERROR_REPORTING: "1",
    DISABLE_AUTOUPDATER: "1",
    // Claude Code retries a refused key too, ten times by default.
    CLAUDE_CODE_MAX_RETRIES: "4",
  }),
  configure: (assignment) => [
    "-p",
    "--verbose",
    "--include-partial-messages",
    "--strict-mcp-config",
    ...flag("--output-format", "stream-json"),
    // Skipping permissions is refused for root; an allow list is not.
    ...flag("--permission-mode", "dontAsk"),
    ...flag("--tools", TOOLS.join()),
    ...flag(
      "--allowedTools",
      [...TOOLS, ...Object.keys(assignment.mcpServers).map((name) => `mcp__${name}`)].join(),
    ),
    ...flag("--setting-sources", "project"),
    ...flag("--settings", writeSettings(assignment)),
    ...flag("--mcp-config", writeMcpConfig(assignment.home, assignment.mcpServers)),
    ...flag("--model", assignment.settings.model),
    ...flag("--effort", assignment.settings.effort),
    ...flag("--max-turns", assignment.limits.turns),
    // Claude Code counts by list prices, so with the arm's own price dsx does the stopping.
    ...flag("--max-budget-usd", assignment.settings.price ? undefined : assignment.limits.dollars),
  ],
  events,
  reader: (recorder, assignment) => new ClaudeReader(recorder, assignment),
};

export const claudeCode: Agent = cliAgent(claudeCodeCli);
