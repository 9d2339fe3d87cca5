import { calcPrice } from "@pydantic/genai-prices";
import type { AgentSettings } from "./agent.ts";
import type { Tokens } from "./transcript.ts";

/** Dollars for one model call, by the arm's own price or else the published one. Null is unknown. */
export function costOf(
  tokens: Tokens,
  { model, price }: Pick<AgentSettings, "model" | "price">,
): number | null {
  const { input, cacheRead, cacheWrite, output } = tokens;
  if (price) {
    const cached = cacheRead * (price.cacheRead ?? price.input) +
      cacheWrite * (price.cacheWrite ?? price.input);
    return (input * price.input + cached + output * price.output) / 1e6;
  }
  if (!model) return null;
  const usage = {
    input_tokens: input + cacheRead + cacheWrite,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
    output_tokens: output,
  };
  return calcPrice(usage, model)?.total_price ?? null;
}
