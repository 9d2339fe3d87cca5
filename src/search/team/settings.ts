import { z } from "zod";

/** The `search` section of dsx.json. Built on demand, as most projects have none. */
export const searchSettingsSchema = () =>
  z.strictObject({
    aliases: z.record(z.string(), z.array(z.string().trim().min(1))).optional().describe(
      'Your own words for a component, by its name: { "Flash": ["notice bar"] }. ' +
        "An intent that holds one finds that component first.",
    ),
    concepts: z.record(z.string(), z.array(z.string())).optional().describe(
      'The UI concepts that a component is, by its name: { "Flash": ["alert"] }. ' +
        "They replace the links that dsx worked out; an empty list removes them.",
    ),
  }).describe("Corrections and aliases for dsx find. They take effect without indexing again.");

export type SearchSettings = z.output<ReturnType<typeof searchSettingsSchema>>;
