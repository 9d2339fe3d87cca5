import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Agent, type McpServer, USUAL_READS } from "../../agents/agent.ts";
import type { Catalog } from "../../model/catalog.ts";
import {
  cliInstructions,
  mcpInstructions,
  referenceDoc,
  SKILL_NAME,
  skillFiles,
} from "../../lookups/instructions.ts";
import { compactIndex } from "../../lookups/compact_index.ts";
import { elementText } from "../../lookups/text/ontology.ts";
import { UserError } from "../../system/errors.ts";
import { remember } from "../../system/collections/remember.ts";
import { fingerprint } from "../../system/hash.ts";
import { readJson } from "../../system/data/json.ts";
import { LIMITS } from "../../system/limits.ts";
import { isFile, isFolder } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";
import { type Arm, experimentPath } from "../experiment/experiment.ts";
import {
  asList,
  type ContextFile,
  type NAMED_CONTEXTS,
  STORYBOOK_DEV,
} from "../experiment/experiment_schema.ts";
import { parseMcpConfig } from "../experiment/mcp_config.ts";
import { promptText } from "../experiment/prompts.ts";
import type { Task } from "../experiment/task.ts";
import { Variables } from "../experiment/variables.ts";
import { catalogFingerprint } from "../recording/run_folder.ts";
import { contentIn, type Layer, layerFingerprint, textOf } from "../files/layer.ts";
import { indexPath } from "../../engine/in_memory.ts";
import { ID_VERSION } from "./id_version.ts";
import { filesOf, type Program, programsOf, skillFolders } from "./own_help.ts";

const REFERENCE = "DESIGN_SYSTEM.md";

export interface Reading {
  /** Its name in reports. */
  name: string;
  path: string;
  /** The name by which an agent's own tool loads it, where it is a skill. */
  skill?: string;
}

/** All that an arm's contexts give its agent for one task. */
export interface Help {
  /** Added to the prompt. */
  texts: string[];
  /** Added to the workspace. */
  files: Layer;
  /** The files and folders among `files` that the agent is told to read. */
  readings: Reading[];
  servers: Record<string, McpServer>;
  programs: Program[];
  cli: boolean;
  mcp: boolean;
  /** A Storybook manifest's components, to serve over MCP. */
  manifest?: Catalog;
  /** The command that starts the workspace's Storybook. */
  storybook?: string;
  variables: Variables;
  /** For the fingerprint: what shapes this help besides `texts` and `files`. */
  identity: string[];
}

export interface HelpRequest {
  arm: Arm;
  adapter: Agent;
  catalog: Catalog;
  task: Task;
  /** The files of the arm's template. */
  template: Layer;
  /** The experiment's folder. */
  folder: string;
}

type ContextAdder = (help: Help, request: HelpRequest) => void | Promise<void>;

const readDocument = (path: string): string => readText(path, LIMITS.documentBytes);

function lacking({ arm, task }: HelpRequest, what: string, hint: string): UserError {
  return new UserError(`The arm "${arm.id}" needs ${what}, which the task ${task.id} lacks`, {
    hint,
  });
}

function addServers(help: Help, data: unknown, source: string, folder: string): void {
  const config = parseMcpConfig(data, source, folder, help.variables);
  Object.assign(help.servers, config.servers);
  help.identity.push(config.fingerprint);
}

function addServersFrom(help: Help, path: string): void {
  addServers(help, readJson(path, LIMITS.documentBytes), path, dirname(path));
}

function addReference(help: Help, path: string, text: string): void {
  help.files.set(path, text);
  pointToDocs(help, path);
}

function pointToDocs(help: Help, path: string): void {
  help.readings.push({ name: path, path: path.replace(/\/$/, "") });
  help.texts.push(promptText("context-docs", { path }));
}

const skillPath = ({ reads }: Agent, skill: string): string =>
  `${reads.skills ?? USUAL_READS.skills}/${skill}`;

function pointToSkill(help: Help, path: string): void {
  const skill = basename(path);
  help.readings.push({ name: `${skill} skill`, path, skill });
  help.texts.push(promptText("context-skill", { path: `${path}/SKILL.md` }));
}

const foldersRead = new WeakMap<Arm, Map<string, Layer>>();

/** Reads the folder once for all of an arm's tasks. */
function addFolder(help: Help, arm: Arm, folder: string, prefix: string): void {
  const known = remember(foldersRead, arm, () => new Map<string, Layer>());
  for (const [path, content] of remember(known, folder, () => filesOf(folder, prefix))) {
    help.files.set(path, content);
  }
}

async function addManifest(help: Help, path: string): Promise<void> {
  help.manifest = await indexPath(path);
  help.identity.push(ID_VERSION, catalogFingerprint(help.manifest));
  help.texts.push(promptText("context-storybook"));
}

function addStorybook(help: Help, commandOrUrl: string): void {
  if (URL.canParse(commandOrUrl) && /^https?:/.test(commandOrUrl)) {
    help.servers.storybook = { url: `${commandOrUrl.replace(/(\/mcp)?\/?$/, "")}/mcp` };
  } else help.storybook = commandOrUrl;
  help.identity.push(commandOrUrl);
  help.texts.push(promptText("context-storybook"));
}

const ADDERS: Record<(typeof NAMED_CONTEXTS)[number], ContextAdder> = {
  none() {},
  cli(help, { catalog }) {
    help.cli = true;
    help.texts.push(cliInstructions(catalog));
  },
  mcp(help, { catalog }) {
    help.mcp = true;
    help.texts.push(mcpInstructions(catalog));
  },
  skill(help, { arm, adapter, catalog }) {
    const folder = skillPath(adapter, SKILL_NAME);
    const standalone = !asList(arm.context).includes("cli");
    for (const [name, text] of Object.entries(skillFiles(catalog, { standalone }))) {
      help.files.set(`${folder}/${name}`, text);
    }
    pointToSkill(help, folder);
  },
  docs: (help, { catalog }) => addReference(help, REFERENCE, referenceDoc(catalog)),
  index(help, { adapter, catalog, template }) {
    const path = adapter.reads.instructions;
    if (!path) return void help.texts.push(compactIndex(catalog));
    const own = contentIn([template, help.files], path);
    const before = own === undefined ? undefined : textOf(own)?.trimEnd();
    help.files.set(path, `${[before, compactIndex(catalog)].filter(Boolean).join("\n\n")}\n`);
  },
  ontology(help, { arm, catalog }) {
    if (!catalog.ontology) {
      throw new UserError(`The arm "${arm.id}" needs an ontology, and its catalog has none`, {
        hint: "Add the ontology's file to the sources of: dsx index",
      });
    }
    const elements = catalog.ontology.elements.map((element) =>
      `- ${elementText(catalog, element).replaceAll("\n", "\n  ")}`
    ).join("\n");
    help.texts.push(promptText("context-ontology", { elements }));
  },
  "storybook-manifest"(help, request) {
    const path = join(request.task.folder, "manifests");
    if (isFolder(path)) return addManifest(help, path);
    throw lacking(
      request,
      "manifests/",
      "Add it, or name one: context: [{storybook-manifest: PATH}]",
    );
  },
  "storybook-dev": (help) => addStorybook(help, STORYBOOK_DEV),
  "task-mcp"(help, request) {
    const path = join(request.task.folder, "mcp.config.json");
    if (isFile(path)) return addServersFrom(help, path);
    throw lacking(request, "mcp.config.json", "Add it, or name one: context: [{mcp: FILE}]");
  },
  "extra-prompts"(help, { task }) {
    const names = readdirSync(task.folder).filter((name) => /^extra-prompt.*\.md$/i.test(name));
    help.texts.push(...names.sort().map((name) => readDocument(join(task.folder, name))));
  },
};

async function addDeclared(
  help: Help,
  context: Exclude<ContextFile, string>,
  { arm, adapter, task, folder }: HelpRequest,
): Promise<void> {
  const locate = (path: string): string =>
    isFile(join(task.folder, path)) ? join(task.folder, path) : experimentPath(folder, path);
  const { mcp, prompt, docs, "storybook-manifest": manifest, "storybook-dev": storybook } = context;
  if (typeof mcp === "string") addServersFrom(help, locate(mcp));
  else if (mcp) addServers(help, mcp, `the MCP config of the arm "${arm.id}"`, folder);
  help.texts.push(...asList(prompt).map((path) => readDocument(locate(path))));
  const locateFolder = (path: string): string =>
    existsSync(join(task.folder, path)) ? join(task.folder, path) : locate(path);
  if (docs && !isFile(locate(docs)) && isFolder(locateFolder(docs))) {
    const source = locateFolder(docs);
    addFolder(help, arm, source, basename(source));
    pointToDocs(help, `${basename(source)}/`);
  } else if (docs) addReference(help, basename(docs), readDocument(locate(docs)));
  for (const source of asList(context.skill).map(locateFolder).flatMap(skillFolders)) {
    const path = skillPath(adapter, basename(source));
    addFolder(help, arm, source, path);
    pointToSkill(help, path);
  }
  for (const program of programsOf(context, folder)) {
    help.programs.push(program);
    help.identity.push(program.identity);
    help.texts.push(promptText("context-cli", { name: program.name }));
  }
  if (manifest) await addManifest(help, locate(manifest));
  if (storybook) addStorybook(help, storybook);
}

export async function helpFor(request: HelpRequest): Promise<Help> {
  const help: Help = {
    texts: [],
    files: new Map(),
    readings: [],
    servers: {},
    programs: [],
    cli: false,
    mcp: false,
    variables: new Variables(),
    identity: [],
  };
  for (const context of new Set(asList(request.arm.context))) {
    if (typeof context === "string") await ADDERS[context](help, request);
    else await addDeclared(help, context, request);
  }
  if (help.storybook && request.adapter.id === "handoff") {
    throw new UserError(
      `The arm "${request.arm.id}" is handed off, so dsx cannot keep Storybook running for it`,
      {
        hint: "Start Storybook yourself, and give its address: context: [{storybook-dev: URL}]",
      },
    );
  }
  return help;
}

export function helpFingerprint({ texts, files, identity, variables }: Help): string {
  return fingerprint(
    JSON.stringify([texts, identity, variables.identity()]),
    layerFingerprint(files),
  );
}

/** The files that only this arm's agent should be given. */
export function contextPaths(arm: Arm, folder: string): string[] {
  return asList(arm.context).flatMap((context) =>
    typeof context === "string" ? [] : [
      context.mcp,
      context.docs,
      context["storybook-manifest"],
      ...asList(context.prompt),
      ...asList(context.skill).map((path) => path.replace(/\/SKILL\.md$/, "")),
      ...programsOf(context, folder).map(({ script }) => script),
    ]
  ).flatMap((path) => typeof path === "string" ? experimentPath(folder, path) : []);
}

/** The team's own help, where dsx has a context of the same name. */
const OWN_NAMES: Record<string, string> = { mcp: "mcp-config", cli: "own-cli", skill: "own-skill" };

/** An arm's contexts as a report names them. */
export function contextNames(arm: Arm): string[] {
  return asList(arm.context).flatMap((context) =>
    typeof context === "string" ? context : Object.keys(context).map((key) => OWN_NAMES[key] ?? key)
  ).filter((name) => name !== "none");
}
