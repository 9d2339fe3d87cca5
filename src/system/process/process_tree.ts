import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { isInside } from "../files/paths.ts";

/** Every descendant inherits this variable, so it marks those that left the process group. */
export const TREE_VARIABLE = "DSX_TREE";

interface Row {
  pid: number;
  parent: number;
  group: number;
  /** With the pid, it tells a process from a later one that reuses the number. */
  started: string;
  hasTerminal: boolean;
  environment(): string;
}

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return ""; // The process has gone, or belongs to someone else.
  }
}

function linuxRow(pid: number): Row | undefined {
  const stat = orEmpty(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  if (!stat || fields[0] === "Z") return undefined;
  return {
    pid,
    parent: Number(fields[1]),
    group: Number(fields[2]),
    started: fields[19],
    hasTerminal: fields[4] !== "0",
    environment: () => orEmpty(() => readFileSync(`/proc/${pid}/environ`, "latin1")),
  };
}

function processTable(): Row[] {
  if (process.platform === "linux") {
    return readdirSync("/proc").flatMap((name) =>
      /^\d+$/.test(name) && linuxRow(Number(name)) || []
    );
  }
  const columns = "pid=,ppid=,pgid=,stat=,lstart=,command=";
  const { stdout } = spawnSync("/bin/ps", ["-xEww", "-o", columns], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return (stdout ?? "").split("\n").flatMap((line) => {
    const [pid, parent, group, state, ...rest] = line.trim().split(/\s+/);
    if (!state || state.startsWith("Z")) return [];
    const ids = { pid: Number(pid), parent: Number(parent), group: Number(group) };
    return {
      ...ids,
      started: rest.slice(0, 5).join(" "),
      hasTerminal: true,
      environment: () => line,
    };
  });
}

function signalEach(pids: number[], signal: NodeJS.Signals): boolean {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It ended by itself in the meantime.
    }
  }
  return pids.length > 0;
}

/** A child process and all that it starts, however they detach. */
export class ProcessTree {
  private readonly known = new Map<number, string>();
  private readonly rootStarted: number;
  private readonly folder?: string;

  /** `folder` is one that only this tree works in: an orphan found there belongs to it. */
  constructor(private readonly root: number, private readonly mark: string, folder?: string) {
    const linux = process.platform === "linux";
    this.rootStarted = linux
      ? Number(linuxRow(root)?.started ?? linuxRow(process.pid)?.started ?? 0)
      : 0;
    this.folder = linux && folder ? realpathSync(folder) : undefined;
  }

  private isStray(row: Row, table: Map<number, Row>): boolean {
    if (!this.folder || row.hasTerminal) return false;
    // An orphan's new parent is init or a subreaper, and both are above this process.
    let adopter = table.get(process.ppid);
    while (adopter && adopter.pid !== row.parent) adopter = table.get(adopter.parent);
    if (!adopter && row.parent !== 1) return false;
    const cwd = orEmpty(() => readlinkSync(`/proc/${row.pid}/cwd`));
    return !!cwd && isInside(this.folder, cwd);
  }

  /** The members that are alive now. Each call also remembers them, in case they hide later. */
  members(): number[] {
    if (process.platform === "win32") return [];
    const table = new Map(processTable().map((row) => [row.pid, row]));
    const candidates = [...table.values()].filter((row) =>
      !(Number(row.started) < this.rootStarted)
    );
    const members = new Set(candidates.filter((row) =>
      row.pid !== process.pid && (
        row.group === this.root || this.known.get(row.pid) === row.started ||
        row.environment().includes(this.mark) || this.isStray(row, table)
      )
    ));
    for (const member of members) {
      this.known.set(member.pid, member.started);
      for (const row of candidates) if (row.parent === member.pid) members.add(row);
    }
    return [...members].map((member) => member.pid);
  }

  /** Signals every member, and says whether there was one. */
  signal(signal: "SIGTERM" | "SIGKILL"): boolean {
    if (process.platform === "win32") {
      spawnSync("taskkill", ["/pid", String(this.root), "/t", "/f"]);
      return false;
    }
    return signalEach(this.members(), signal);
  }

  /** Sends Ctrl-C, but not to bubblewrap, which would end at once and take the rest with it. */
  interrupt(): boolean {
    const nameOf = (pid: number): string =>
      orEmpty(() => readFileSync(`/proc/${pid}/comm`, "utf8"));
    return signalEach(this.members().filter((pid) => nameOf(pid) !== "bwrap\n"), "SIGINT");
  }
}
