import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../system/errors.ts";
import { withScratchFolder } from "../system/files/scratch.ts";
import { scrubber, secretValues } from "../system/text/secrets.ts";
import type { AgentSettings } from "./agent.ts";
import { agentNamed } from "./agents.ts";
import { passedVariables } from "./environment.ts";
import { finalReply } from "./transcript.ts";

const LIMITS = { seconds: 600, turns: 10 };

/** One question to a fresh agent in an empty folder. Gives its reply. */
export async function askModel(settings: AgentSettings, prompt: string): Promise<string> {
  const agent = agentNamed(settings.agent);
  await agent.prepare(settings);
  return await withScratchFolder("ask", async (scratch) => {
    const [workspace, home] = [join(scratch, "workspace"), join(scratch, "home")];
    [workspace, home].forEach((folder) => mkdirSync(folder));
    const { status, reason, transcript } = await agent.run({
      settings,
      prompt,
      workspace,
      home,
      env: passedVariables(["PATH"]),
      mcpServers: {},
      limits: LIMITS,
      signal: new AbortController().signal,
      onEvent() {},
    });
    const scrub = scrubber(secretValues(passedVariables(agent.variables)));
    if (status === "done") return scrub(finalReply(transcript));
    throw new UserError(scrub(`The ${agent.id} agent gave no answer: ${reason}`), {
      hint: "Mend the cause, then run the same command again.",
    });
  });
}
