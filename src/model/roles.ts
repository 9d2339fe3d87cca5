/** Whether an ARIA role says what an element is. The other two take its meaning away. */
export const isMeaningfulRole = (role: string): boolean =>
  role !== "presentation" && role !== "none";
