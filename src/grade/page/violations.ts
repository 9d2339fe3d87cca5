import { z } from "zod";

/** What axe found in one state of a page. axe.json holds these by the state's label. */
export const violationsSchema = z.array(z.object({
  id: z.string(),
  impact: z.string().nullable(),
  help: z.string(),
  nodes: z.array(z.looseObject({
    html: z.string(),
    failureSummary: z.string().optional(),
    /** The components that wrote the element, from the inside out. */
    owners: z.array(z.string()).optional(),
  })),
}));

export type Violations = z.infer<typeof violationsSchema>;
