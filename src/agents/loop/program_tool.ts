import { z } from "zod";
import { findProgram, runProcess } from "../../system/process/process.ts";
import type { Assignment } from "../agent.ts";
import { homeVariables } from "../environment.ts";
import { defineTool, type Tool } from "./tool.ts";

/** A team's own CLI, for an agent that has no shell to call it from. */
export function programTool(name: string, assignment: Assignment, signal: AbortSignal): Tool {
  const { workspace, home, env, confine = (command) => command } = assignment;
  return defineTool(
    name.replace(/[^\w-]/g, "_"),
    `Run the ${name} CLI, as in ["--help"].`,
    { args: z.array(z.string()) },
    async ({ args }) => {
      const { code, stdout, stderr } = await runProcess({
        command: confine([findProgram(name, env.PATH) ?? name, ...args]),
        cwd: workspace,
        env: { ...env, ...homeVariables(home) },
        signal,
      });
      if (code !== 0) throw new Error(`${stdout}${stderr}\nIt exited ${code}.`);
      return stdout + stderr;
    },
  );
}
