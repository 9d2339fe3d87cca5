export const EXIT = { clean: 0, findings: 1, couldNotRun: 2, pending: 3 } as const;

export function exitWith(code: keyof typeof EXIT): void {
  process.exitCode = EXIT[code];
}

/** Exits when standard output is closed. For commands that only answer, and have no files to finish. */
export function exitWhenUnread(): void {
  process.stdout.on("error", () => process.exit());
}
