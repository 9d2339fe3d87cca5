import { join, resolve } from "node:path";
import { foldersOnDisk } from "../../project/folders.ts";
import { installedVersion } from "../../project/packages.ts";
import { PNPM_WORKSPACE } from "../../project/members.ts";
import { sharedVersion, workspaceAround } from "../../project/workspaces.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, isInside, toPosix } from "../../system/files/paths.ts";
import { type Layer, readContent, readFolder } from "../files/layer.ts";
import { NEVER_COPIED, type PackedPackage, type Template } from "../files/template.ts";
import { DEPENDENCY_FIELDS, type Manifest, manifestAt, manifestIn } from "./package_manager.ts";

export const LOCAL_PACKAGES = ".dsx-packages";

/**
 * Files that let a template install outside its repository: a copy of each package that it takes
 * from a folder beside it (`workspace:`, `file:`, `link:`), and manifests that point to those
 * copies inside `project`. Empty where the template stands on its own.
 */
export function localPackages(template: Template, project: string): Layer {
  const layer: Layer = new Map();
  const manifest = manifestIn(template.files);
  const home = template.folders.findLast((folder) => isFile(join(folder, "package.json")));
  if (!manifest || !home) return layer;
  const packed = template.packages ?? new Map<string, PackedPackage>();
  if (packed.size === 0 && (manifest.workspaces || template.files.has(PNPM_WORKSPACE))) {
    return layer;
  }
  const folders = foldersOnDisk(home);
  const monorepo = workspaceAround(folders, "..");
  const locked = [...template.files.keys()].some((path) =>
    /^[^/]*lock(\.json|\.yaml|b)?$/.test(path)
  );
  const copies = new Map<string, string>();
  // The app that `init` writes lies in a monorepo without being a member of it.
  const isMember = packed.size === 0 || !!monorepo?.members.includes(".");
  const packedFolder = (name: string): string => `${LOCAL_PACKAGES}/${name.replace("/", "+")}`;
  const packedSpecifier = (name: string): string =>
    `file:${toPosix(join(project, packedFolder(name)))}`;

  function sourceOf(name: string, specifier: string, from: string): string | undefined {
    const path = specifier.match(/^(?:file:|link:|portal:|workspace:(?=\.)|(?=\.\.?\/))(.+)/)?.[1];
    if (path) return resolve(from, path);
    const alias = specifier.match(/^workspace:(@?[^@]+)@/)?.[1];
    const member = monorepo?.packages.get(alias ?? name);
    if (member) return folders.absolute(member);
    if (!specifier.startsWith("workspace:")) return undefined;
    throw new UserError(`Cannot find the workspace package ${name}, which ${from} depends on`, {
      hint: "Keep the template inside its monorepo, or set `install` to a command of your own.",
    });
  }

  function copyOf(source: string): string {
    if (copies.has(source)) return copies.get(source)!;
    const target = `${LOCAL_PACKAGES}/${copies.size}${isFile(source) ? ".tgz" : ""}`;
    copies.set(source, target);
    if (isFile(source)) {
      layer.set(target, readContent(source));
      return target;
    }
    const own = manifestAt(source);
    if (!own) {
      throw new UserError(`Cannot use the local package ${source}: it has no package.json`, {
        hint: "Correct its path in the package.json that names it.",
      });
    }
    // What it was built into is usually ignored by git, and is needed all the same.
    for (const [path, content] of readFolder(source)) {
      const left = path.split("/").some((part) =>
        NEVER_COPIED.test(part) || /^\.(git|npm)ignore$/.test(part)
      );
      if (!left && !isInside(home!, join(source, path))) layer.set(`${target}/${path}`, content);
    }
    const { devDependencies: _, scripts: _scripts, files: _files, ...published } = own;
    layer.set(`${target}/package.json`, rewritten(published, source));
    return target;
  }

  function rewritten(original: Manifest, from: string): string {
    const result = structuredClone(original);
    for (const field of [...DEPENDENCY_FIELDS, "peerDependencies"] as const) {
      const wanted = result[field] ?? {};
      for (const [name, specifier] of Object.entries(wanted)) {
        if (packed.has(name)) {
          wanted[name] = field === "peerDependencies" ? "*" : packedSpecifier(name);
          continue;
        }
        const source = sourceOf(name, specifier, from);
        wanted[name] = sharedVersion(monorepo, name, specifier) ?? specifier;
        if (field === "peerDependencies") wanted[name] = source ? "*" : wanted[name];
        else if (source) wanted[name] = `file:${toPosix(join(project, copyOf(source)))}`;
        // The monorepo's lockfile does not apply here, so keep to what it installed.
        else if (isMember && !locked && monorepo?.members.length && !wanted[name].includes(":")) {
          wanted[name] = installedVersion(name, from) ?? wanted[name];
        }
      }
    }
    return JSON.stringify(result, null, 2);
  }

  const whole = structuredClone(manifest);
  for (const { name, source, files, direct } of packed.values()) {
    for (const [path, content] of files) layer.set(`${packedFolder(name)}/${path}`, content);
    const own = manifestIn(files)!;
    layer.set(`${packedFolder(name)}/package.json`, rewritten(own, source));
    const isListed = DEPENDENCY_FIELDS.some((field) => whole[field]?.[name]);
    if (direct && !isListed) whole.dependencies = { ...whole.dependencies, [name]: "*" };
  }
  const text = rewritten(whole, home);
  if (text !== JSON.stringify(manifest, null, 2)) layer.set("package.json", text);
  return layer;
}
