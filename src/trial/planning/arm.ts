import { projectRootOf } from "../../project/locate.ts";
import type { Catalog } from "../../model/catalog.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Rename } from "../../model/renames.ts";
import { fingerprint } from "../../system/hash.ts";
import { loadSettings, SETTINGS_FILE } from "../../project/settings.ts";
import { type Arm, type Experiment, experimentPath } from "../experiment/experiment.ts";
import { asList } from "../experiment/experiment_schema.ts";
import { rebasedSettings } from "../experiment/rebase.ts";
import type { Task } from "../experiment/task.ts";
import { systemOf } from "../recording/run_folder.ts";
import type { RunFile } from "../recording/run_format.ts";
import { type Layer, layerFingerprint } from "../files/layer.ts";
import { loadTemplate, type Template, withFiles } from "../files/template.ts";
import { parseRenames } from "../arbitration/api_names.ts";
import type { Renamed } from "../arbitration/apply_renames.ts";
import { notBuilt } from "../library/pack.ts";
import { armCatalogs } from "./arm_catalog.ts";
import { contextNames, contextPaths } from "./context.ts";
import { configureAgent, type ConfiguredAgent } from "./configured_agent.ts";
import { ID_VERSION } from "./id_version.ts";

const DEFAULT_ROUNDS = 3;

export interface PlannedArm {
  declared: Arm;
  agent: ConfiguredAgent;
  template: Template;
  catalog: Catalog;
  /** The file that the catalog came from, which a sandbox hides. */
  catalogPath?: string;
  /** The catalog's components that the arm does without, since its library does not export them. */
  leftOut?: string[];
  /** Where it has a `rename`: that, what came of it, and its catalog as it was before. */
  renaming?: Pick<Renamed, "renames" | "built"> & { declared: Rename[]; original: Catalog };
  /** The most corrections; 0 for an arm without feedback. */
  rounds: number;
  record: RunFile["arms"][number];
}

/** The dsx.json of the project around a template. One in the template itself replaces it. */
function inheritedSettings(catalogPath?: string, subfolder?: string): Layer {
  const settings = catalogPath && subfolder && loadSettings(projectRootOf(catalogPath));
  return new Map(
    settings && settings.path ? [[SETTINGS_FILE, rebasedSettings(settings, subfolder)]] : [],
  );
}

type Project = Pick<PlannedArm, "template" | "catalog" | "renaming">;

async function withRenames(
  { id, rename = {} }: Arm,
  given: Template,
  original: Catalog,
): Promise<Project> {
  const declared = parseRenames(rename, original, id);
  if (declared.length === 0) return { template: given, catalog: original };
  const unbuilt = notBuilt(given.packages);
  if (unbuilt) throw unbuilt;
  const { applyRenames } = await import("../arbitration/apply_renames.ts");
  const { template, catalog, ...rest } = await applyRenames(given, original, declared, id);
  return { template, catalog, renaming: { ...rest, declared, original } };
}

/** Reads what each arm names. Arms that name the same template or catalog share one copy. */
export async function planArms(
  experiment: Experiment,
  tasks: Task[],
  excluded: string[],
  earlier?: RunFile,
): Promise<PlannedArm[]> {
  const arms: PlannedArm[] = [];
  const { folder } = experiment;
  const catalogs = await armCatalogs(experiment, tasks);
  // Files that one arm names are left out of the template, where every other arm would see them.
  const withheld = new Set([
    ...excluded,
    ...catalogs.flatMap(({ declared, path }) => [
      ...asList(path),
      ...asList(declared.ontology).map((ontology) => experimentPath(folder, ontology)),
      ...contextPaths(declared, folder),
    ]),
  ]);
  const templates = new Map<string, Template>();
  const projects = new Map<string, Promise<Project>>();
  for (const own of catalogs) {
    const { declared, templateFolders, path: catalogPath, subfolder, packages, leftOut } = own;
    const read = remember(
      templates,
      String(templateFolders),
      () => loadTemplate(templateFolders, withheld, inheritedSettings(catalogPath, subfolder)),
    );
    const key = JSON.stringify([templateFolders, packages && declared.library]);
    const given = remember(
      templates,
      key,
      () => packages ? withFiles(read, read.files, packages) : read,
    );
    const { template, catalog, renaming } = await remember(
      projects,
      JSON.stringify([key, catalogPath, declared.catalog, declared.ontology, declared.rename]),
      () => withRenames(declared, given, own.catalog),
    );
    const known = earlier?.arms.find(({ agent }) => agent === declared.agent)?.agentVersion;
    const agent = await configureAgent(declared, folder, template.files, known);

    const feedback = declared.feedback === "none" ? undefined : declared.feedback;
    const rounds = feedback ? declared.rounds ?? DEFAULT_ROUNDS : 0;
    const context = contextNames(declared);
    const system = systemOf(catalog);
    const asksDsx = context.includes("cli") || context.includes("mcp");
    const { persona, instructions, referenceOnly, account, entry, install } = declared;
    const fingerprintOf = (...values: unknown[]): string => fingerprint(JSON.stringify(values));
    const parts = {
      ...agent.parts,
      template: fingerprintOf(template.id, install),
      // An agent that never sees the catalog need not work again when it changes.
      catalog: asksDsx || feedback ? fingerprintOf(system.fingerprint, ID_VERSION) : "",
      context: fingerprintOf(declared.context),
      prompt: fingerprintOf(persona, instructions, referenceOnly, account, entry),
      corrections: fingerprintOf(feedback, rounds, declared.forbidWorkarounds),
    };
    const record = {
      id: declared.id,
      agent: agent.adapter.id,
      agentVersion: agent.version,
      model: declared.model ?? agent.adapter.defaultModel,
      provenance: agent.adapter.provenance(agent.settings),
      context,
      persona,
      feedback,
      sawOntology: context.some((name) =>
        ["ontology", "cli", "mcp", "docs", "skill"].includes(name)
      ),
      system,
      subfolder,
      packages: packages && Object.fromEntries(
        [...packages].map((
          [name, { version, files }],
        ) => [name, { version, build: layerFingerprint(files) }]),
      ),
      template: template.id,
      fingerprint: fingerprintOf(parts, system.fingerprint),
      parts,
    };
    arms.push({
      declared,
      agent,
      template,
      catalog,
      catalogPath,
      leftOut,
      renaming,
      rounds,
      record,
    });
  }
  return arms;
}
