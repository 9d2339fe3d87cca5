import { join } from "node:path";
import type { Catalog } from "../model/catalog.ts";
import { UserError } from "../system/errors.ts";
import { AGENT_IDS, type AgentId } from "./hooks/payloads.ts";
import { readTextIfPresent } from "../system/files/read.ts";
import { compactIndex, INDEX_HEADING } from "../lookups/compact_index.ts";
import { cliInstructions } from "../lookups/instructions.ts";
import { AGENT_SETUPS, catalogEdit, editsFor, editsToUndo } from "./agents.ts";
import { type FileChange, foldersOf, isEmptyFolder, PendingChanges } from "./file_changes.ts";
import type { Edit } from "./edits/edit.ts";
import { readReceipt, type Receipt, RECEIPT_PATH, receiptText } from "./receipt.ts";

export interface Plan {
  root: string;
  changes: FileChange[];
  /** Folders that stay even if the changes leave them empty. */
  keptFolders: string[];
  /** The same request, planned for the files as they are by then. */
  again(): Plan;
}

/** Runs `change` for each edit. One file that cannot be edited stops the whole plan. */
function forEachEdit(
  pending: PendingChanges,
  edits: Edit[],
  change: (edit: Edit, file: FileChange) => void,
): void {
  for (const edit of edits) {
    try {
      const file = pending.open(edit.path);
      change(edit, file);
      file.purposes.add(edit.purpose);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(error.message, {
        hint:
          `Nothing was changed. ${error.hint} Or leave its agent out, by naming the others with --agent.`,
      });
    }
  }
}

function finish(
  root: string,
  pending: PendingChanges,
  receipt: Receipt,
  keptFolders: string[],
  again: () => Plan,
): Plan {
  const file = pending.open(RECEIPT_PATH);
  file.after = receiptText(receipt);
  file.purposes.add("notes for --remove");
  return { root, changes: pending.changed(), keptFolders, again };
}

export interface SetupOptions {
  /** From `root`. Given where commands would not find the catalog by themselves. */
  catalogPath?: string;
  /** Whether the instructions hold an index of the components. Left out: as an earlier run had it. */
  index?: boolean;
}

export function planSetup(
  root: string,
  agents: AgentId[],
  catalog: Catalog,
  options: SetupOptions = {},
): Plan {
  const { catalogPath } = options;
  const pending = new PendingChanges(root);
  const receipt = readReceipt(root);
  const hasIndex = (agent: AgentId): boolean => {
    const text = readTextIfPresent(join(root, AGENT_SETUPS[agent].instructions.pick(root)));
    return new RegExp(`<!-- dsx:start[^]*^${INDEX_HEADING}\\s[^]*<!-- dsx:end`, "m").test(
      text ?? "",
    );
  };
  const index = options.index ?? agents.some(hasIndex) ? compactIndex(catalog) : undefined;
  const edits = agents.flatMap((agent) => editsFor(agent, root, cliInstructions(catalog), index));
  if (catalogPath) {
    edits.push(catalogEdit(catalogPath));
    receipt.catalog = catalogPath;
  }
  forEachEdit(pending, edits, (edit, file) => {
    file.after = edit.add(file.after, receipt.blanks[file.path] ??= {});
  });
  const filled = pending.changed().flatMap(({ path }) => [...foldersOf(path)])
    .filter((folder) => isEmptyFolder(join(root, folder)));
  receipt.emptyFolders = [...new Set([...receipt.emptyFolders, ...filled])];
  const again = (): Plan => planSetup(root, agents, catalog, options);
  return finish(root, pending, receipt, receipt.emptyFolders, again);
}

export function planRemoval(root: string, agents: AgentId[]): Plan {
  const pending = new PendingChanges(root);
  const receipt = readReceipt(root);
  const isSetUp = (agent: AgentId): boolean =>
    !!pending.open(AGENT_SETUPS[agent].hooks.path).before?.includes("dsx hook");
  const staying = AGENT_IDS.filter((agent) => !agents.includes(agent) && isSetUp(agent));
  // Agents share files; one that stays keeps all of its own.
  const needed = staying.flatMap((agent) => editsFor(agent, root))
    .map(({ path }) => pending.open(path));
  const edits = agents.flatMap((agent) => editsToUndo(agent, root));
  if (receipt.catalog && staying.length === 0) {
    edits.push(catalogEdit(receipt.catalog));
    receipt.catalog = undefined;
  }
  forEachEdit(pending, edits, (edit, file) => {
    if (needed.includes(file)) return;
    if (file.after !== undefined) {
      file.after = edit.remove(file.after, receipt.blanks[file.path] ?? {});
    }
    delete receipt.blanks[file.path];
  });
  const keptFolders = receipt.emptyFolders;
  if (staying.length === 0) receipt.emptyFolders = [];
  return finish(root, pending, receipt, keptFolders, () => planRemoval(root, agents));
}
