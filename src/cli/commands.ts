import type { Command } from "commander";

export interface CommandModule {
  /** Gives `command` its description, flags and action. */
  define(command: Command): void;
}

/** In the order of `dsx --help`. Only the command that runs is loaded. */
export const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  // What should the agent use?
  index: () => import("./index.ts"),
  list: () => import("./list.ts"),
  show: () => import("./show.ts"),
  find: () => import("./find.ts"),
  examples: () => import("./examples.ts"),
  tokens: () => import("./tokens.ts"),
  guides: () => import("./guides.ts"),
  mcp: () => import("./mcp.ts"),
  setup: () => import("./setup.ts"),

  // Did it?
  check: () => import("./check.ts"),
  lsp: () => import("./lsp.ts"),
  usage: () => import("./usage.ts"),
  diff: () => import("./diff.ts"),
  rules: () => import("./rules.ts"),
  redteam: () => import("./redteam.ts"),
  // What helps?
  eval: () => import("./eval.ts"),
  init: () => import("./init.ts"),
  tasks: () => import("./tasks.ts"),
  report: () => import("./report.ts"),
  run: () => import("./run.ts"),
  replay: () => import("./replay.ts"),
  restore: () => import("./restore.ts"),

  // Housekeeping
  doctor: () => import("./doctor.ts"),
  schema: () => import("./schema.ts"),
  licenses: () => import("./licenses.ts"),
  completions: () => import("./completions.ts"),
  hook: () => import("./hook.ts"),
  record: () => import("./record.ts"),
};
