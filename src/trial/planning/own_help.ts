import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { UserError } from "../../system/errors.ts";
import { isFile, isFolder } from "../../system/files/paths.ts";
import { localShellWord } from "../../system/process/shell_word.ts";
import type { ContextFile } from "../experiment/experiment_schema.ts";
import type { Layer } from "../files/layer.ts";
import { loadTemplate } from "../files/template.ts";
import { locateScript } from "./configured_agent.ts";

/** A team's own CLI. */
export interface Program {
  /** What agents type. */
  name: string;
  /** The shell line that runs it from any folder. Arguments are added at its end. */
  command: string;
  /** The file that it starts, where that lies beside the experiment. */
  script?: string;
  /** For a trial's fingerprint. It holds no machine's path. */
  identity: string;
}

const INTERPRETERS: Record<string, string> = {
  ".js": "node",
  ".mjs": "node",
  ".cjs": "node",
  ".ts": "node",
  ".sh": "sh",
  ".py": "python3",
};

function programOf(written: string, folder: string, given?: string): Program {
  const path = resolve(folder, written);
  const isScript = /[./]/.test(written) && isFile(path);
  const interpreter = isScript && !(statSync(path).mode & 0o100) && INTERPRETERS[extname(path)];
  const line = isScript ? [interpreter || [], localShellWord(path)].flat().join(" ") : written;
  const [command, content, script] = locateScript(line, folder);
  const name = given ?? (script ? parse(script).name : basename(written));
  if (!script && /^\S*\/\S*$/.test(written) && !written.startsWith("node_modules/")) {
    throw new UserError(`Cannot use the CLI ${written}: there is no such program`, {
      hint: "`cli` is a script's path from the experiment's file, or the name of a program.",
    });
  }
  if (name === "dsx" || !/^\w[\w.-]*$/.test(name) || !given && !script && /\s/.test(written)) {
    throw new UserError(`The CLI "${written}" needs a name of its own`, {
      hint: `Give the one that agents type: context: [{cli: {NAME: ${JSON.stringify(written)}}}]`,
    });
  }
  return {
    name,
    // The agent may call it from any folder, and the template's programs are on its PATH.
    command: command.replace(/^(\.\/)?node_modules\/\.bin\//, ""),
    script,
    identity: JSON.stringify([name, written, content]),
  };
}

export function programsOf({ cli }: Exclude<ContextFile, string>, folder: string): Program[] {
  if (typeof cli === "string") return [programOf(cli, folder)];
  return Object.entries(cli ?? {}).map(([name, command]) => programOf(command, folder, name));
}

/** The skills at a path: a SKILL.md, its folder, or a folder of such folders. */
export function skillFolders(path: string): string[] {
  const root = isFile(path) && basename(path) === "SKILL.md" ? dirname(path) : path;
  const isSkill = (folder: string): boolean => isFile(join(folder, "SKILL.md"));
  const inner = isFolder(root) ? readdirSync(root).sort().map((name) => join(root, name)) : [];
  const found = isSkill(root) ? [root] : inner.filter(isSkill);
  if (found.length > 0) return found;
  throw new UserError(`Cannot use the skill ${path}: there is no SKILL.md in it`, {
    hint: "`skill` is the folder that holds a SKILL.md, from the experiment's file.",
  });
}

/** A folder's files as they go under `prefix`. It is read as a template is, so keys stay out. */
export function filesOf(folder: string, prefix: string): Layer {
  const { files } = loadTemplate([folder], new Set());
  if (files.size === 0) {
    throw new UserError(`Cannot use ${folder} as help: it holds no files`, {
      hint: "Build it first, or correct its path in the arm's `context`.",
    });
  }
  return new Map([...files].map(([path, content]) => [`${prefix}/${path}`, content]));
}
