/** A failure that the user can act on. The CLI prints it without a stack trace. */
export class UserError extends Error {
  readonly hint: string;

  constructor(message: string, options: { hint: string; cause?: unknown }) {
    super(message, { cause: options.cause });
    this.name = "UserError";
    this.hint = options.hint;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === "string" ? code : undefined;
}

/** Whether an error, or the one that caused it, is a refusal of the file system's. */
export function isDenied(error: unknown): boolean {
  return /^(?:EACCES|EPERM)$/.test(codeOf(error) ?? codeOf((error as Error | null)?.cause) ?? "");
}

const FILE_PROBLEMS: Record<string, [cause: string, hint: string]> = {
  ENOENT: ["there is no such file or folder", "Check the path."],
  ENOTDIR: ["part of the path is a file, not a folder", "Check the path."],
  EEXIST: ["a file is in the way", "Choose another path."],
  EISDIR: ["it is a folder", "Give the path of a file."],
  EACCES: ["permission is denied", "Check its permissions, or choose another path."],
  EPERM: ["permission is denied", "Check its permissions, or choose another path."],
  EROFS: ["the file system is read-only", "Choose another path."],
  ENOSPC: ["the disk is full", "Free some space, then run the same command again."],
  EDQUOT: ["the disk quota is used up", "Free some space, then run the same command again."],
  EFBIG: ["it would pass the limit on file size", "Raise the limit, then run it again."],
  ELOOP: ["its links form a loop", "Repair the link."],
  ENAMETOOLONG: ["the name is too long", "Choose a shorter path."],
};

/** Words a file system error for the user; any other error comes back as it is. */
export function fileError(action: string, path: string, error: unknown): unknown {
  const problem = FILE_PROBLEMS[codeOf(error) ?? ""];
  if (!problem) return error;
  return new UserError(`Cannot ${action} ${path}: ${problem[0]}`, {
    hint: problem[1],
    cause: error,
  });
}
