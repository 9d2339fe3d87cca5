import { homedir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { parseJson, readJson } from "../../system/data/json.ts";
import { foldersUpward, isFile } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";
import { validate } from "../../system/data/validate.ts";
import { type Layer, textOf } from "../files/layer.ts";
import type { Template } from "../files/template.ts";

export const DEPENDENCY_FIELDS = [
  "dependencies",
  "devDependencies",
  "optionalDependencies",
] as const;

const specifiers = z.record(z.string(), z.string()).optional();
const manifestSchema = z.looseObject({
  name: z.string().optional(),
  version: z.string().optional(),
  packageManager: z.string().optional(),
  workspaces: z.union([z.array(z.string()), z.object({ packages: z.array(z.string()).optional() })])
    .optional(),
  dependencies: specifiers,
  devDependencies: specifiers,
  optionalDependencies: specifiers,
  peerDependencies: specifiers,
});

export type Manifest = z.output<typeof manifestSchema>;

export function manifestIn(files: Layer): Manifest | undefined {
  const content = files.get("package.json");
  const name = "the template's package.json";
  return content
    ? validate(manifestSchema, parseJson(textOf(content) ?? "", name), name)
    : undefined;
}

export function manifestAt(folder: string): Manifest | undefined {
  const path = join(folder, "package.json");
  return isFile(path) ? validate(manifestSchema, readJson(path), path) : undefined;
}

export function dependenciesOf(manifest: Manifest): [name: string, specifier: string][] {
  return DEPENDENCY_FIELDS.flatMap((field) => Object.entries(manifest[field] ?? {}));
}

interface Manager {
  name: string;
  lockfiles: string[];
  /** Keeps to the lockfile where there is one, and makes a real node_modules. */
  install: string;
  add: string;
  env: Record<string, string>;
}

const MANAGERS: Manager[] = [
  {
    name: "pnpm",
    lockfiles: ["pnpm-lock.yaml"],
    install: "pnpm install --no-frozen-lockfile",
    add: "pnpm add",
    env: {},
  },
  {
    name: "yarn",
    lockfiles: ["yarn.lock"],
    install: "yarn install",
    add: "yarn add",
    env: { YARN_NODE_LINKER: "node-modules", YARN_ENABLE_IMMUTABLE_INSTALLS: "false" },
  },
  {
    name: "bun",
    lockfiles: ["bun.lock", "bun.lockb"],
    install: "bun install",
    add: "bun add",
    env: {},
  },
  {
    name: "npm",
    lockfiles: ["package-lock.json", "npm-shrinkwrap.json"],
    install: "npm install --no-audit --no-fund",
    add: "npm install --no-audit --no-fund",
    env: {},
  },
];

export const LOCKFILES: ReadonlySet<string> = new Set(
  MANAGERS.flatMap(({ lockfiles }) => lockfiles),
);

/** The one that `packageManager` or a lockfile names, in the project or a folder above it. */
export function managerFor(
  { files, folders, packages }: Pick<Template, "files" | "folders" | "packages">,
): Manager {
  const named = (
    manifest: Manifest | undefined,
    has: (name: string) => boolean,
  ): Manager | undefined =>
    MANAGERS.find(({ name }) => manifest?.packageManager?.startsWith(`${name}@`)) ??
      MANAGERS.find(({ lockfiles }) => lockfiles.some(has));
  let manager = named(manifestIn(files), (name) => files.has(name));
  // An app with a packed library is no part of the repository around it.
  for (const folder of packages ? [] : folders.flatMap((folder) => [...foldersUpward(folder)])) {
    manager ??= named(manifestAt(folder), (name) => isFile(join(folder, name)));
  }
  return manager ?? MANAGERS.at(-1)!;
}

/** The project's own registry settings. Those in the user's HOME apply by themselves. */
export function registrySettings(folders: string[]): Layer {
  const candidates = folders.toReversed().flatMap((folder) => [...foldersUpward(folder)])
    .filter((folder) => folder !== homedir());
  return new Map([".npmrc", ".yarnrc", ".yarnrc.yml", "bunfig.toml"].flatMap((name) => {
    const folder = candidates.find((folder) => isFile(join(folder, name)));
    if (!folder) return [];
    // Yarn keeps its own program in the repository.
    const text = readText(join(folder, name))
      .replace(
        /^(yarnPath: *|\s*- path: *)["']?(\.yarn\/[^"'\n]+)["']?/gm,
        (_, key, path) => key + JSON.stringify(join(folder, path)),
      );
    return [[name, text]];
  }));
}
