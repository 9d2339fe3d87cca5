import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeJson } from "../../system/files/atomic.ts";
import { cacheFolder } from "../../system/runtime/cache.ts";
import { UserError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { readJson } from "../../system/data/json.ts";
import { isFolder } from "../../system/files/paths.ts";
import { plainText } from "../../system/text/plain_text.ts";
import { runProcess, shellCommand } from "../../system/process/process.ts";
import { validate } from "../../system/data/validate.ts";
import { type Layer, layerFingerprint, stack, writeLayer } from "../files/layer.ts";
import type { Template } from "../files/template.ts";
import type { Installed } from "./dependency_copy.ts";
import { LOCAL_PACKAGES, localPackages } from "./local_packages.ts";
import {
  dependenciesOf,
  LOCKFILES,
  managerFor,
  manifestIn,
  registrySettings,
} from "./package_manager.ts";

const INSTALL_SECONDS = 30 * 60;
const MARKER = "installed.json";
const markerSchema = z.object({ version: z.literal(1), entries: z.array(z.string()) });

export interface InstallOptions {
  /** The experiment's `install`. */
  install?: string | boolean;
  signal: AbortSignal;
  /** Called if there is no earlier install to reuse. */
  onStart(command: string): void;
}

/** The topmost paths in `folder` that the install added to `given`. */
function addedPaths(folder: string, given: Layer, prefix = ""): string[] {
  const paths = [...given.keys()];
  return readdirSync(join(folder, prefix)).flatMap((name) => {
    const path = prefix + name;
    if (given.has(path) || LOCKFILES.has(name) || path === LOCAL_PACKAGES) return [];
    return paths.some((other) => other.startsWith(`${path}/`))
      ? addedPaths(folder, given, `${path}/`)
      : [path];
  });
}

function needsInstall({ files, packages }: Template, install: InstallOptions["install"]): boolean {
  if (typeof install === "string") return true;
  const manifest = manifestIn(files);
  return install !== false && !!manifest &&
    (!!packages || dependenciesOf(manifest).length > 0 || !!manifest.workspaces ||
      files.has("pnpm-workspace.yaml"));
}

/**
 * Installs a template's dependencies into the cache, or finds them there. The package manager
 * gets the user's whole environment and registry settings; none of that reaches a workspace.
 */
export async function installOnce(
  template: Template,
  options: InstallOptions,
): Promise<Installed | undefined> {
  if (options.install !== false && template.packages && !manifestIn(template.files)) {
    throw new UserError("Cannot install the library: the template has no package.json", {
      hint: "`dsx init` in the library's repository writes an app that has one.",
    });
  }
  if (!needsInstall(template, options.install)) return undefined;
  const custom = typeof options.install === "string" ? options.install : undefined;
  const local = localPackages(template, "/");
  const manager = managerFor(template);
  // Without --install-links, npm links to a local package and leaves out its dependencies.
  const copying = manager.name === "npm" && local.size > 0 ? " --install-links" : "";
  const command = custom ?? manager.install + copying;
  const project = stack(template.files, local);
  // A command of the user's own may read any file, so its cache key covers them all.
  const inputs = custom
    ? project
    : new Map([...project].filter(([path]) =>
      local.has(path) || LOCKFILES.has(path) ||
      /(^|\/)package\.json$|^pnpm-workspace|\.(patch|tgz)$/.test(path)
    ));
  const cache = cacheFolder("installs");
  const installFolder = join(
    cache,
    fingerprint(command, layerFingerprint(inputs), process.platform, process.arch),
  );
  const marker = join(installFolder, MARKER);
  if (!existsSync(marker)) {
    options.onStart(command);
    const staging = mkdtempSync(join(cache, "draft-"));
    try {
      const folder = join(staging, "project");
      const settings = registrySettings(template.folders);
      const given = stack(template.files, localPackages(template, folder), settings);
      mkdirSync(folder);
      writeLayer(folder, given);
      const env = { ...manager.env, ...template.packages && { npm_config_install_links: "true" } };
      await runPackageManager(command, folder, env, options.signal);
      for (const path of settings.keys()) rmSync(join(folder, path), { force: true });
      const entries = addedPaths(folder, template.files);
      writeJson(join(staging, MARKER), { version: 1, entries });
      renameSync(staging, installFolder);
    } catch (error) {
      // Another run may have finished the same install first.
      if (!existsSync(marker)) throw error;
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  }
  const { entries } = validate(markerSchema, readJson(marker), marker, `Delete ${installFolder}.`);
  return { folder: join(installFolder, "project"), entries };
}

/** What the user installed in the template themselves, for when no registry is in reach. */
export function ownDependencies({ folders, packages }: Template): Installed | undefined {
  if (packages) return undefined;
  const folder = folders.findLast((folder) => isFolder(join(folder, "node_modules")));
  return folder ? { folder, entries: ["node_modules"] } : undefined;
}

export async function runPackageManager(
  command: string,
  cwd: string,
  env: Record<string, string>,
  signal?: AbortSignal,
): Promise<void> {
  // NODE_ENV=production would leave out the tools that the graders need.
  const { NODE_ENV: _, ...inherited } = process.env as Record<string, string>;
  const { code, stdout, stderr, stopped } = await runProcess({
    command: shellCommand(command),
    cwd,
    env: { ...inherited, ...env },
    seconds: INSTALL_SECONDS,
    signal,
  });
  signal?.throwIfAborted();
  if (code === 0) return;
  const output = plainText(stdout + stderr).trim().split("\n").slice(-12).join("\n");
  throw new UserError(
    `Cannot install the template's dependencies: \`${command}\` ${
      stopped ? "timed out" : `exited ${code}`
    }\n${output}`,
    {
      hint:
        "Set `install` in the experiment to a command that works, or to false to run without them.",
    },
  );
}
