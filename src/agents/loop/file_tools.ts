import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { writeAtomic } from "../../system/files/atomic.ts";
import { LIMITS } from "../../system/limits.ts";
import {
  isFile,
  isFolder,
  isInside,
  portablePath,
  resolveInside,
} from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";
import { defineTool, type Tool } from "./tool.ts";

const MAX_ROWS = 300;
const LINES_PER_READ = 1000;

function capped(rows: string[], none: string): string {
  const rest = rows.length > MAX_ROWS
    ? [`… and ${rows.length - MAX_ROWS} more. Narrow the path.`]
    : [];
  return [...rows.slice(0, MAX_ROWS), ...rest].join("\n") || none;
}

export function fileTools(workspace: string): Tool[] {
  /** Installed packages may be links to a shared store, and are for reading only. */
  function readable(path: string): string {
    const target = resolve(workspace, path);
    return isInside(join(workspace, "node_modules"), target)
      ? target
      : resolveInside(workspace, path);
  }

  function writable(path: string): string {
    if (/(^|[\\/])(node_modules|\.git)([\\/]|$)/i.test(path)) {
      throw new Error(`${path} is read-only.`);
    }
    return resolveInside(workspace, path);
  }

  function filesUnder(path: string): string[] {
    const start = readable(path);
    if (isFile(start)) return [portablePath(workspace, start)];
    if (!isFolder(start)) throw new Error(`There is no folder ${path}.`);
    const ignore = ["**/node_modules", ".git"];
    return globSync("**", {
      cwd: realpathSync(start),
      dot: true,
      ignore,
      followSymbolicLinks: false,
    })
      .map((file) => portablePath(workspace, join(start, file))).sort();
  }

  const read = (path: string): string => readText(readable(path), LIMITS.sourceBytes);
  const folder = z.string().default(".");

  return [
    defineTool(
      "list_files",
      "List the files under a folder. To see into a package, name its folder in node_modules.",
      { path: folder },
      ({ path }) => capped(filesUnder(path), "The folder is empty."),
    ),
    defineTool(
      "read_file",
      `Read up to ${LINES_PER_READ} lines of a file.`,
      { path: z.string(), from_line: z.int().min(1).default(1) },
      ({ path, from_line }) => {
        const lines = read(path).split("\n");
        const end = from_line - 1 + LINES_PER_READ;
        const rest = lines.length > end
          ? `\n… ${lines.length - end} more lines, from line ${end + 1}.`
          : "";
        return lines.slice(from_line - 1, end).join("\n") + rest;
      },
    ),
    defineTool(
      "search_files",
      "Find the lines that hold a text, in any letter case.",
      { text: z.string().min(1), path: folder },
      ({ text, path }) => {
        const wanted = text.toLowerCase();
        const hits = filesUnder(path).flatMap((file) =>
          read(file).split("\n").flatMap((line, i) =>
            line.toLowerCase().includes(wanted)
              ? [`${file}:${i + 1}: ${line.trim().slice(0, 200)}`]
              : []
          )
        );
        return capped(hits, "No line holds it.");
      },
    ),
    defineTool(
      "write_file",
      "Create or replace a file.",
      { path: z.string(), content: z.string() },
      ({ path, content }) => {
        writeAtomic(writable(path), content);
        return `Wrote ${path}.`;
      },
    ),
    defineTool(
      "edit_file",
      "Replace a text that occurs exactly once in a file.",
      { path: z.string(), old_text: z.string().min(1), new_text: z.string() },
      ({ path, old_text, new_text }) => {
        const pieces = read(path).split(old_text);
        if (pieces.length !== 2) {
          throw new Error(`old_text occurs ${pieces.length - 1} times, not once.`);
        }
        writeAtomic(writable(path), pieces.join(new_text));
        return `Edited ${path}.`;
      },
    ),
  ];
}
