import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { isFolder, isInside } from "../../system/files/paths.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { findProgram, runProcess } from "../../system/process/process.ts";

/** Hidden in the user's HOME: logins, and their own agents' memory and instructions. */
const PRIVATE_IN_HOME = [
  ".ssh",
  ".aws",
  ".gnupg",
  ".kube",
  ".docker",
  ".netrc",
  ".npmrc",
  ".git-credentials",
  ".config/gh",
  ".config/gcloud",
  ".claude",
  ".claude.json",
  ".codex",
  ".copilot",
  ".agents",
];

/** What a sandboxed program may touch. All other paths are read-only; the network stays open. */
export interface Confinement {
  writable: string[];
  /** The folder that it sees as /tmp. */
  temporary: string;
  hidden: string[];
  /** Files and folders that stay readable, even inside /tmp or a hidden folder. */
  needed: string[];
}

export interface Sandbox {
  name: "bubblewrap" | "seatbelt" | "none";
  /** Why there is no sandbox, where the name is `none`. */
  reason?: string;
  wrap(command: string[], confinement: Confinement): string[];
}

export const noSandbox = (reason: string): Sandbox => ({
  name: "none",
  reason,
  wrap: (command) => command,
});

const existing = (
  paths: string[],
): string[] => [
  ...new Set(paths.filter((path) => existsSync(path)).map((path) => realpathSync(path))),
];

const isBelowAny = (folders: string[], path: string): boolean =>
  folders.some((folder) => folder !== path && isInside(folder, path));

function resolved(
  { writable, temporary, hidden, needed }: Confinement,
  command: string[],
): Confinement {
  const all = existing([...hidden, ...PRIVATE_IN_HOME.map((name) => join(homedir(), name))]);
  return {
    temporary,
    writable: existing(writable),
    hidden: all.filter((path) => !isBelowAny(all, path)),
    needed: existing([...needed, command[0]]),
  };
}

function bubblewrapArguments({ writable, temporary, hidden, needed }: Confinement): string[] {
  // A program under /tmp usually needs its neighbours, such as node_modules.
  const inTmp = new Set(needed.flatMap((path) => path.match(/^\/tmp\/[^/]+/) ?? []));
  const covered = needed.filter((path) => isBelowAny(hidden, path));
  return [
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--bind", temporary, "/tmp"],
    ...[...inTmp].flatMap((path) => ["--ro-bind", path, path]),
    ...hidden.flatMap((path) =>
      isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path]
    ),
    ...covered.flatMap((path) => ["--ro-bind", path, path]),
    ...writable.flatMap((path) => ["--bind", path, path]),
    // With its capabilities, root could undo the mounts.
    ...["--unshare-pid", "--unshare-ipc", "--die-with-parent", "--cap-drop", "ALL", "--"],
  ];
}

/** A later rule overrules an earlier one. */
export function seatbeltProfile({ writable, temporary, hidden, needed }: Confinement): string {
  const under = (paths: string[]): string =>
    paths.map((path) => `(subpath ${JSON.stringify(path)})`).join(" ");
  const covered = needed.filter((path) => isBelowAny(hidden, path));
  const open = [...writable, temporary];
  return [
    "(version 1) (allow default) (deny file-write*)",
    // Seatbelt cannot give a program a /tmp of its own, and some write nowhere else.
    `(allow file-write* ${under(["/dev", "/private/tmp"])})`,
    hidden.length > 0 ? `(deny file-read-data file-write* ${under(hidden)})` : "",
    `(allow file-read-data ${under([...open, ...covered])})`,
    `(allow file-write* ${under(open)})`,
  ].join("\n");
}

function installedSandbox(): Sandbox {
  const [name, program] = process.platform === "darwin"
    ? ["seatbelt", findProgram("sandbox-exec")] as const
    : ["bubblewrap", findProgram("bwrap")] as const;
  if (!program) {
    return noSandbox(
      process.platform === "linux" ? "bubblewrap is not installed" : "this system has none",
    );
  }
  return {
    name,
    wrap(command, confinement) {
      const real = resolved(confinement, command);
      const options = name === "seatbelt"
        ? ["-p", seatbeltProfile(real)]
        : bubblewrapArguments(real);
      return [program, ...options, ...command];
    },
  };
}

/** The system's sandbox, if it really starts here. `scratch` is an empty folder. */
export async function probeSandbox(scratch: string): Promise<Sandbox> {
  const sandbox = installedSandbox();
  if (sandbox.name === "none") return sandbox;
  const confinement = { writable: [], temporary: scratch, hidden: [], needed: [] };
  const command = sandbox.wrap(["/bin/sh", "-c", ":"], confinement);
  const { code, stderr } = await runProcess({ command, cwd: "/", env: {}, seconds: 30 });
  return code === 0
    ? sandbox
    : noSandbox(`${sandbox.name} does not start here: ${oneLine(stderr, 200)}`);
}
