import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { AGENT_IDS, type AgentId } from "../setup/hooks/payloads.ts";
import { AGENT_SETUPS } from "../setup/agents.ts";
import { applyPlan } from "../setup/apply_plan.ts";
import { launchIn, ON_PATH } from "../setup/launch.ts";
import type { Plan } from "../setup/plan.ts";
import { planForProject } from "../setup/project_plan.ts";
import { actionOf, changedLines } from "../setup/preview.ts";
import { INDEX_HEADING } from "../lookups/compact_index.ts";
import { UserError } from "../system/errors.ts";
import { portablePath } from "../system/files/paths.ts";
import { count, oneLine } from "../system/text/plain_text.ts";
import { findProgram } from "../system/process/process.ts";
import type { LookupFlags } from "./print_answer.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, paint, print, printJson, warn } from "./output.ts";

interface Flags extends LookupFlags {
  agent?: AgentId[];
  yes?: boolean;
  print?: boolean;
  remove?: boolean;
  index?: boolean;
}

function agentList(text: string, earlier: AgentId[] = []): AgentId[] {
  const named = text.toLowerCase().split(",").map((word) => {
    // "claude-code", the name in experiments, is accepted too.
    const agent = AGENT_IDS.find((id) => id === word.trim().replace(/-code$/, ""));
    if (!agent) throw new InvalidArgumentError(`Choose from: ${AGENT_IDS.join(", ")}.`);
    return agent;
  });
  return [...new Set([...earlier, ...named])];
}

function planText({ root, changes }: Plan, inDetail: boolean): string {
  const coloured = (line: string): string =>
    (line.startsWith("+") ? paint.green : paint.red)(`    ${line}`);
  return changes.flatMap((file) => [
    `${paint.bold(actionOf(file))} ${oneLine(portablePath(".", join(root, file.path)))} (${
      [...file.purposes].join(", ")
    })`,
    ...inDetail ? changedLines(file).map(coloured) : [],
  ]).join("\n");
}

function planData({ root, changes }: Plan, applied: boolean): object {
  return {
    root,
    applied,
    changes: changes.map((file) => ({
      file: file.path,
      action: actionOf(file),
      purposes: [...file.purposes],
      lines: changedLines(file),
    })),
  };
}

async function agreed({ changes }: Plan): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    throw new UserError("Nothing was changed: there is no terminal to ask in", {
      hint: "Run it again with --yes to make these changes, or with --print to see their lines.",
    });
  }
  const { confirm } = await import("@clack/prompts");
  const message = `Change ${count(changes.length, "file")}? (--print shows every line)`;
  return await confirm({ message, output: process.stderr }) === true;
}

function advise(agents: AgentId[], { root, changes }: Plan): void {
  inform("Done. Commit these files; undo with: dsx setup --remove. On first start:");
  for (const agent of agents) inform(`  ${AGENT_SETUPS[agent].title}: ${AGENT_SETUPS[agent].note}`);
  if (!changes.some(({ after }) => after?.includes(INDEX_HEADING))) {
    inform("To have agents always load an index of the components: dsx setup --index");
  }
  if (launchIn(root) === ON_PATH && !findProgram("dsx")) {
    warn("dsx is not on PATH. Put it there, or agents cannot run it.");
  }
}

async function setup(flags: Flags): Promise<void> {
  const agents = flags.agent ?? [...AGENT_IDS];
  const plan = await planForProject(openEngine(flags), agents, flags);
  const hasWork = plan.changes.length > 0;
  const nothing = flags.remove ? "Nothing to remove." : "Nothing to change: it is all set up.";
  if (!flags.json) print(hasWork ? planText(plan, !!flags.print) : nothing);
  const applied = hasWork && !flags.print && (flags.yes || await agreed(plan));
  const made = applied ? applyPlan(plan) : { plan, redone: [] };
  for (const path of made.redone) {
    inform(`${oneLine(path)} changed meanwhile; that change is kept.`);
  }
  if (flags.json) printJson(planData(made.plan, applied));
  if (applied && !flags.remove) advise(agents, made.plan);
  else if (hasWork) inform(applied ? "Done." : "Nothing was changed.");
}

export function define(command: Command): void {
  command
    .description("Wire this project for Claude Code, Copilot, Codex and Cursor")
    .option("--agent <names>", `only these, of ${AGENT_IDS.join(", ")}`, agentList)
    .option("-y, --yes", "make the changes without asking")
    .option("--print", "show every line that would change, and change nothing")
    .option("--index", "add a compact index of the components to the instructions")
    .option("--no-index", "take that index out again")
    .option("--remove", "take out what setup added")
    .addOption(catalogOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "dsx setup",
        "dsx setup --print",
        "dsx setup --index",
        "dsx setup --agent claude,codex --yes",
        "dsx setup --remove --yes",
      ),
    )
    .action(setup);
}
