import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../../system/errors.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { runProcess, shellCommand } from "../../system/process/process.ts";
import { type Agent, type Ending, USUAL_READS } from "../agent.ts";
import { homeVariables } from "../environment.ts";
import { writeMcpConfig } from "../mcp_config.ts";
import { recorded } from "../recorder.ts";

const VERSION = "1";
const KEPT_REPLY = 256 * 1024;
/** sysexits' "temporary failure", with which a wrapper can report a rate limit. */
const TRY_AGAIN = 75;
/** The shell's codes for a program that it could not start. */
const NOT_STARTED = [126, 127];
const INTERPRETED =
  /^(?:(?:ba|da|z)?sh|node|python3?|ruby|perl|deno|bun) +(?:run +)?["']?([\w./-]+\.\w+)["']?(?: |$)/;

/** A missing script is an error, though its interpreter exits as it would for a failing one. */
function missingScript(line: string, workspace: string): Ending | undefined {
  const script = INTERPRETED.exec(line)?.[1];
  if (!script || existsSync(resolve(workspace, script))) return undefined;
  return {
    status: "error",
    reason: `there is no ${script}: put it in the template, or beside the experiment`,
  };
}

function endingOf(code: number | null, stderr: string): Ending {
  if (code === 0) return { status: "done" };
  const detail = oneLine(stderr.slice(-300));
  const reason = `the command ${code === null ? "was killed" : `exited ${code}`}${
    detail && `: ${detail}`
  }`;
  if (code === TRY_AGAIN) return { status: "error", reason, transient: true };
  return { status: NOT_STARTED.includes(code ?? 0) ? "error" : "failed", reason };
}

/** The user's own program: the prompt on stdin, its reply on stdout, and no sandbox. */
export const command: Agent = {
  id: "command",
  variables: [],
  reads: USUAL_READS,
  external: true,
  prepare(settings) {
    if (settings.command?.trim()) return Promise.resolve(VERSION);
    const hint = "Add one, such as: command: sh my-agent.sh";
    return Promise.reject(new UserError("The command agent has no command to run", { hint }));
  },
  provenance: ({ scripted }) => scripted ? "scripted" : "live",
  run: (assignment) =>
    recorded(assignment, VERSION, async (recorder) => {
      const { settings, home, mcpServers, images } = assignment;
      const env: Record<string, string> = { ...assignment.env, ...homeVariables(home) };
      if (Object.keys(mcpServers).length > 0) env.DSX_MCP_CONFIG = writeMcpConfig(home, mcpServers);
      if (settings.model) env.DSX_MODEL = settings.model;
      if (images?.length) env.DSX_IMAGES = images.join("\n");
      const missing = missingScript(settings.command ?? "", assignment.workspace);
      const { code, stdout, stderr } = await runProcess({
        command: shellCommand(settings.command ?? ""),
        cwd: assignment.workspace,
        env,
        input: assignment.prompt,
        signal: recorder.signal,
        ownsFolder: true,
      });
      if (stderr.trim()) recorder.add({ type: "notice", text: stderr.slice(-KEPT_REPLY) });
      recorder.say(stdout.slice(-KEPT_REPLY));
      return code && missing ? missing : endingOf(code, stderr);
    }),
};
