/** `word` as one argument that no POSIX shell expands. */
export function shellWord(word: string): string {
  return /^[\w@./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
