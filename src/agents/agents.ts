import { closestOrAll } from "../system/text/closest.ts";
import { UserError } from "../system/errors.ts";
import type { Agent, AgentSettings } from "./agent.ts";
import { anthropic } from "./adapters/anthropic.ts";
import { claudeCode } from "./adapters/claude_code.ts";
import { codex } from "./adapters/codex.ts";
import { command } from "./adapters/command.ts";
import { copilot } from "./adapters/copilot.ts";
import { groundTruth } from "./adapters/ground_truth.ts";
import { handoff } from "./adapters/handoff.ts";
import { costOf } from "./price.ts";
import type { Tokens } from "./transcript.ts";
import { NO_TOKENS, totalOf } from "./usage.ts";

export const AGENTS: Agent[] = [
  anthropic,
  claudeCode,
  copilot,
  codex,
  command,
  handoff,
  groundTruth,
];

export function agentNamed(id: string): Agent {
  const agent = AGENTS.find((candidate) => candidate.id === id);
  if (agent) return agent;
  throw new UserError(`There is no agent "${id}"`, {
    hint: closestOrAll(id, AGENTS.map(({ id }) => id)),
  });
}

/** What an arm would pay for these model calls, or null where its price is unknown. */
export function estimateCost(settings: AgentSettings, calls: Tokens[]): number | null {
  const model = settings.model ?? agentNamed(settings.agent).defaultModel;
  return totalOf(calls.map((tokens) => costOf(tokens, { model, price: settings.price })));
}

/** Why a limit of cost could not be enforced for an agent, if it could not. */
export function whyUnmetered(settings: AgentSettings): string | undefined {
  const { id, external, reportsCost } = agentNamed(settings.agent);
  if (external) return `The ${id} agent reports no cost. Leave out the limit.`;
  if (reportsCost || estimateCost(settings, [NO_TOKENS]) !== null) return undefined;
  return `${settings.model ? "Add" : "Name its `model`, or add"} its dollars per million tokens: ` +
    "price: {input: 3, output: 15}";
}
