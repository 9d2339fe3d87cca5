import { basename, dirname, join, resolve } from "node:path";
import { Engine } from "../../engine/engine.ts";
import type { Catalog } from "../../model/catalog.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { projectRootOf } from "../../project/locate.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, isFolder, portablePath } from "../../system/files/paths.ts";
import { parseRenames } from "../arbitration/api_names.ts";
import type { Choices } from "./designs.ts";
import { findHelp, HELP_KINDS } from "./find_help.ts";

/** What the user said of the design's question. */
export type Subject = Partial<Record<(typeof HELP_KINDS)[number], string>> & {
  /** Each as `Modal:Dialog`. */
  rename?: string[];
  /** The folder of another build. */
  against?: string;
};

type Context = Pick<Choices, "folder" | "project"> & { inform(text: string): void };
type Arms = Choices["arms"];

/** An arm for each kind of help that the user named, or else that the repository has. */
function helpArms(subject: Subject, { folder, project, inform }: Context): Arms {
  const named = HELP_KINDS.flatMap((kind) => {
    const given = subject[kind];
    const isPath = !!given && (isFile(given) || isFolder(given));
    if (given && !isPath && kind !== "cli") {
      throw new UserError(`Cannot use --${kind} ${given}: there is no such file or folder`, {
        hint: "Give its path from this folder.",
      });
    }
    return given ? [[kind, isPath ? `./${portablePath(folder, given)}` : given] as const] : [];
  });
  const found = named.length > 0 || !project
    ? named
    : Object.entries(findHelp(projectRootOf(project.catalog), project.libraries ?? [], folder));
  if (named.length === 0) {
    inform(
      `${
        found.length > 0
          ? `Found your ${found.map(([kind]) => kind).join(", ")}`
          : "Found no help of yours, so the arm gets dsx's reference"
      }. ` +
        "To name it yourself: --docs, --skill, --cli or --mcp",
    );
  }
  return found.length > 0
    ? found.map(([kind, value]) => ({ id: kind, context: [{ [kind]: value }] }))
    : undefined;
}

/** A rename that any catalog allows, to show how one is written. */
function exampleRename({ components }: Catalog): Record<string, string> {
  const current = components.filter(({ status, icon, parent }) =>
    status === "current" && !icon && !parent
  );
  const button = current.find((one) => conceptsOf(one).includes("button")) ?? current[0];
  const name = ["Action", "Trigger", "Control"].find((free) =>
    !components.some(({ name }) => name === free)
  );
  return button && name ? { [button.name]: name } : {};
}

async function otherBuild(
  path: string,
  { folder, project }: Context,
): Promise<Record<string, string>> {
  if (!project || !isFile(join(path, "package.json"))) {
    throw new UserError(
      `Cannot compare with ${path}: ${
        project ? "it has no package.json" : "there is no catalog here"
      }`,
      {
        hint: project
          ? "Give the folder of the other build's package."
          : "Make one with: dsx index",
      },
    );
  }
  const out = join(dirname(project.catalog), `${basename(resolve(path))}.catalog.json`);
  await new Engine({ cwd: projectRootOf(project.catalog) }).index({
    sources: [resolve(path)],
    out,
  });
  return { library: portablePath(folder, path), catalog: portablePath(folder, out) };
}

async function proposedArms({ rename = [], against }: Subject, context: Context): Promise<Arms> {
  const { project, inform } = context;
  if (against) return [{ id: "proposed", ...await otherBuild(against, context) }];
  const declared = Object.fromEntries(rename.map((text) => {
    const [, key, to] = text.match(/^(.+?)\s*(?::|->)\s*([^:]+)$/) ?? [];
    if (key) return [key, to.trim()];
    throw new UserError(`Cannot use --rename ${text}: it gives no new name`, {
      hint: "Write Modal:Dialog, Button.color:tone or Button.color=critical:danger.",
    });
  }));
  if (rename.length === 0) {
    inform("The rename is only an example. Edit it, or give yours: --rename Modal:Dialog");
  }
  if (!project) return rename.length > 0 ? [{ id: "proposed", rename: declared }] : undefined;
  const { catalog } = await new Engine({ catalog: project.catalog }).project();
  parseRenames(declared, catalog, "proposed");
  return [{ id: "proposed", rename: rename.length > 0 ? declared : exampleRename(catalog) }];
}

/** The design that the user's flags ask for, if they name a subject. */
export function designFor(subject: Subject): "arbitration" | "help" | undefined {
  if (subject.rename || subject.against) return "arbitration";
  return HELP_KINDS.some((kind) => subject[kind]) ? "help" : undefined;
}

/** The arms that follow a design's first, where those depend on the project. */
export async function armsFor(
  design: Choices["design"],
  subject: Subject,
  context: Context,
): Promise<Arms> {
  const asked = designFor(subject);
  if (asked && asked !== design) {
    throw new UserError(`The design ${design} has no use for these flags, which are for ${asked}`, {
      hint: "Leave out --design, or them.",
    });
  }
  if (design === "help") return helpArms(subject, context);
  return design === "arbitration" ? await proposedArms(subject, context) : undefined;
}
