import { Argument, type Command, Option } from "commander";
import {
  AGENT_IDS,
  type AgentId,
  HOOK_EVENTS,
  type HookEvent,
  hookReply,
  isDuplicateCall,
  readHookCall,
} from "../setup/hooks/payloads.ts";
import { answerHook } from "../setup/hooks/answer.ts";
import { messageOf } from "../system/errors.ts";
import { readStdin } from "../system/files/read.ts";
import { openEngine } from "./open_engine.ts";
import { examples } from "./options.ts";
import { printJson, warn } from "./output.ts";

async function hook(event: HookEvent, { agent }: { agent: AgentId }): Promise<void> {
  try {
    const call = readHookCall(process.stdin.isTTY ? "" : await readStdin());
    if (isDuplicateCall(agent, call)) return;
    process.chdir(call.cwd);
    const text = await answerHook(openEngine({}), event, call);
    if (text) printJson(hookReply(agent, event, text));
  } catch (error) {
    // To an agent, exit 2 from a hook means "stop"; a broken catalog must not end its work.
    warn(`dsx could not run its ${event} hook: ${messageOf(error)}`);
  }
}

export function define(command: Command): void {
  command
    .description("Answer an agent's hook; dsx setup installs the calls")
    .addArgument(
      new Argument("<event>", "start gives the overview; edit checks the files that a tool wrote")
        .choices(HOOK_EVENTS),
    )
    .addOption(
      new Option("--agent <name>", "whose format to answer in").choices(AGENT_IDS).default(
        "claude",
      ),
    )
    .addHelpText(
      "after",
      examples(
        "dsx hook start",
        `echo '{"tool_input": {"file_path": "src/App.tsx"}}' | dsx hook edit`,
      ),
    )
    .action(hook);
}
