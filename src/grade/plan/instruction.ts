/** Ends the prompt of every arm in a task that has a ground truth, with or without an ontology. */
export function planInstruction(families: readonly string[]): string {
  return [
    "Before you write code, break the feature down into the elements that it needs, and save the",
    "breakdown as `plan.json` in the project's root. Then build what it lists. The form is:",
    "",
    '{"elements": [{"family": "FAMILY", "name": "NAME", "why": "one sentence"}]}',
    "",
    `FAMILY is one of: ${families.join(", ")}. List what the feature needs and nothing else.`,
  ].join("\n");
}
