/** `word` as one argument that no POSIX shell expands. */
export function shellWord(word: string): string {
  return /^[\w@./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** `word` as one argument for this system's shell, which on Windows knows no single quotes. */
export function localShellWord(word: string, platform = process.platform): string {
  if (platform !== "win32") return shellWord(word);
  return /^[\w@./:\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
}
