import { filesOnDisk } from "../project/files.ts";
import { Folders } from "../project/folders.ts";
import { repositoryAround } from "../project/locate.ts";
import { dependenciesOf } from "../project/packages.ts";
import { isInside } from "../system/files/paths.ts";
import type { Edit } from "./edits/edit.ts";

export interface ShellLines {
  plain: string;
  /** For a teammate who has no dsx, these two do nothing and succeed. */
  sh: string;
  powershell: string;
}

/** How an agent starts dsx. */
export interface Launch {
  /** What its instructions say to type. */
  command: string;
  /** What they add about that. */
  caution?: string;
  server: { command: string; args: string[] };
  shellLines(args: string): ShellLines;
}

export const ON_PATH: Launch = {
  command: "dsx",
  server: { command: "dsx", args: ["mcp"] },
  shellLines: (args) => ({
    plain: `dsx ${args}`,
    sh: `command -v dsx >/dev/null 2>&1 && dsx ${args} || true`,
    powershell: `if (Get-Command dsx -ErrorAction SilentlyContinue) { dsx ${args} }`,
  }),
};

// Without --no-install, a checkout that lacks node_modules would fetch and run whatever has that name.
const THROUGH_NPX: Launch = {
  command: "npx dsx",
  caution:
    "Install the project's dependencies first, or npx will fetch another package of that name.",
  server: { command: "npx", args: ["--no-install", "dsx", "mcp"] },
  shellLines: (args) => ({
    plain: `npx --no-install dsx ${args}`,
    sh: `npx --no-install dsx ${args} 2>/dev/null || true`,
    powershell: `npx --no-install dsx ${args} 2>$null; exit 0`,
  }),
};

/** Through npx where the project, or the top of its monorepo, has dsx as a dependency. */
export function launchIn(root: string): Launch {
  const top = repositoryAround(root) ?? root;
  const folders = new Folders(filesOnDisk(root));
  const isDependency = folders.upward(".").some((folder) =>
    isInside(top, folders.absolute(folder)) &&
    dependenciesOf(folders.manifest(folder)).includes("dsx")
  );
  return isDependency ? THROUGH_NPX : ON_PATH;
}

export interface LaunchEdit {
  path: string;
  by(launch: Launch): Edit;
}

/** An edit that also takes out what setup wrote when the project started dsx in the other way. */
export function editByLaunch(editFor: (launch: Launch) => Edit): LaunchEdit {
  return {
    path: editFor(ON_PATH).path,
    by(launch) {
      const [edit, other] = [launch, launch === ON_PATH ? THROUGH_NPX : ON_PATH].map(editFor);
      return {
        ...edit,
        add: (text, blanks) => edit.add(text && other.remove(text, blanks), blanks),
        remove(text, blanks) {
          const rest = other.remove(text, blanks);
          return rest && edit.remove(rest, blanks);
        },
      };
    },
  };
}
