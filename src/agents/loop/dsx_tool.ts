import { z } from "zod";
import { resolveInside } from "../../system/files/paths.ts";
import { runProcess } from "../../system/process/process.ts";
import type { Assignment } from "../agent.ts";
import { homeVariables } from "../environment.ts";
import { defineTool, type Tool } from "./tool.ts";

const COMMANDS = ["list", "find", "show", "examples", "tokens", "guides", "rules", "check"];
/** These flags name files or run the project's code, which could reach outside, or never end. */
const REFUSED_FLAGS =
  /^--(catalog|baseline|write-baseline|stdin-filename|since|out|run|exec|watch)/;

/** The dsx CLI, for an agent that has no shell to call it from. */
export function dsxTool(command: string[], assignment: Assignment, signal: AbortSignal): Tool {
  const { workspace, home, env } = assignment;
  return defineTool(
    "dsx",
    `Run the dsx CLI, as in ["show", "Button"]. Commands: ${COMMANDS.join(", ")}.`,
    { args: z.array(z.string()) },
    async ({ args }) => {
      if (args.length > 0 && !COMMANDS.includes(args[0])) {
        throw new Error(`Use one of: ${COMMANDS.join(", ")}.`);
      }
      const refused = args.find((arg) => REFUSED_FLAGS.test(arg));
      if (refused) throw new Error(`${refused} is not available here.`);
      if (args[0] === "check") args.slice(1).forEach((path) => resolveInside(workspace, path));
      const { stdout, stderr } = await runProcess({
        command: [...command, ...args],
        cwd: workspace,
        env: { ...env, ...homeVariables(home) },
        signal,
      });
      return stdout + stderr;
    },
  );
}
