/** Names a space that a parser does not take for one, and that an editor does not show. */
export function oddSpaceHint(text: string): string | undefined {
  const at = text.search(/[\u00a0\u2000-\u200b\u202f\u3000]/);
  if (at < 0) return undefined;
  const line = text.slice(0, at).split("\n").length;
  return `Line ${line} holds a no-break or other special space. Type an ordinary one in its place.`;
}
