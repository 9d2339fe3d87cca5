import { statSync } from "node:fs";
import { join } from "node:path";
import { isStoryFile } from "../../catalog/local_files.ts";
import { isScript, isStylesheet, isTest } from "../../grade/changed_files.ts";
import { installedVersion } from "../../project/packages.ts";
import { mainFilesOf, publishedPackage } from "../../project/published.ts";
import { foldersOnDisk } from "../../project/folders.ts";
import { filesUnder } from "../../project/walk.ts";
import { isFile } from "../../system/files/paths.ts";
import { kebabCase, packageNameOf } from "../../system/text/names.ts";
import { count, listed } from "../../system/text/plain_text.ts";
import { hasFramework } from "../../frameworks/frameworks.ts";
import { textOf } from "../files/layer.ts";
import { holdsGoldenAnswers } from "../files/own_files.ts";
import type { PackedPackage } from "../files/template.ts";
import type { PlannedArm } from "./arm.ts";

type Fault = (arm: PlannedArm) => string[];

const SHOWN = 3;

function textAt({ template: { files } }: PlannedArm, path: string): string {
  const content = files.get(path);
  return (content && textOf(content)) ?? "";
}

const libraryAsTemplate: Fault = (arm) => {
  const name = /"name":\s*"([^"]+)"/;
  const paths = [...arm.template.files.keys()];
  const names = paths.filter((path) => /(^|\/)package\.json$/.test(path))
    .map((path) => textAt(arm, path).match(name)?.[1]);
  const own = arm.catalog.components.map((one) => packageNameOf(one.import))
    .find((one) => one && names.includes(one));
  if (!own) return [];
  const stories = paths.filter(isStoryFile).length;
  return [
    `The template holds the library ${own} itself, so every arm reads its source` +
    `${stories > 0 ? ` and ${count(stories, "file")} of stories` : ""}, as its users cannot. ` +
    "For an app that installs it: dsx init --force",
  ];
};

const goldenAnswers: Fault = (arm) =>
  [...arm.template.files.keys()].filter((path) => holdsGoldenAnswers(path, () => textAt(arm, path)))
    .map((path) =>
      `The template's ${path} names the right component for each intent, and reaches every arm. ` +
      "Move it out of the template."
    );

/** A provider or stylesheet that the catalog requires, and that no file of the app names. */
const missingSetup: Fault = (arm) => {
  const paths = [...arm.template.files.keys()];
  const code = paths.filter((path) => hasFramework(path) || isStylesheet(path))
    .map((path) => textAt(arm, path));
  if (!paths.includes("package.json")) return [];
  // Nuxt and other tools install a plugin where no file names it.
  const requirements = arm.catalog.requirements?.filter(({ kind }) => kind !== "plugin") ?? [];
  // A system may have a stylesheet for each theme, and any of them will do.
  const loadsSheetOf = (specifier: string): boolean => {
    const sheet = new RegExp(
      `["']${RegExp.escape(packageNameOf(specifier) ?? specifier)}/[^"']*(css|styles?)["']`,
    );
    return code.some((text) => text.includes(specifier) || sheet.test(text));
  };
  return requirements.filter(({ name, import: specifier }) =>
    name
      ? !code.some((text) => text.includes(name) || text.includes(`<${kebabCase(name)}`))
      : !loadsSheetOf(specifier)
  ).map(({ kind, name, import: specifier }) =>
    `The template lacks the ${kind} ${name ?? specifier}, which ${arm.catalog.name} needs. ` +
    "Add it, or each agent must find that out for itself."
  );
};

const otherVersion: Fault = ({ catalog, template: { folders, packages } }) =>
  catalog.sources.filter(({ kind, version, id }) =>
    kind === "package" && version && !packages?.has(id)
  )
    .flatMap(({ id, version }) => {
      const installed = folders.map((one) => installedVersion(packageNameOf(id) ?? id, one))
        .findLast(Boolean);
      return installed && installed !== version && !packages
        ? `The catalog is of ${id} ${version}, and the template has ${installed}. Run: dsx index`
        : [];
    });

/** The source file that was changed after the package was built, if one was. */
function newerThanBuild({ source }: PackedPackage): string | undefined {
  const { folder, manifest } = publishedPackage(source)!;
  const main = mainFilesOf(manifest).find((path) => isFile(join(folder, path)));
  if (!main || main.startsWith("src/") || source.includes("node_modules")) return undefined;
  const built = statSync(join(folder, main)).mtimeMs;
  const isSource = (name: string): boolean => isScript(name) || isStylesheet(name);
  return filesUnder(foldersOnDisk(source), "src", isSource)
    .find((path) => !isTest(path) && statSync(join(source, path)).mtimeMs > built);
}

const staleBuild: Fault = ({ template: { packages } }) =>
  [...packages?.values() ?? []].flatMap((packed) => {
    const newer = newerThanBuild(packed);
    return newer
      ? `${packed.name} was built before its ${newer} changed, so trials get the older code. Build it again.`
      : [];
  });

const notImportable: Fault = ({ leftOut = [] }) =>
  leftOut.length === 0 ? [] : [
    `An app cannot import ${listed(leftOut, SHOWN)} from the library, so trials do without. ` +
    "Index the folder that has the package's entry, or add their package to `library`.",
  ];

/** Help that the package ships is in every arm, and so blurs a comparison of arms with and without. */
function shippedHelp(arms: PlannedArm[]): string[] {
  const bare = arms.filter(({ record }) => record.context.length === 0);
  if (bare.length === arms.length) return [];
  return bare.flatMap(({ template: { packages } }) =>
    [...packages?.values() ?? []].flatMap(({ name, files }) => {
      const help = [...files.keys()].filter((path) =>
        /(^|\/)(SKILL\.md|llms(-full)?\.txt)$/.test(path)
      );
      return help.length > 0
        ? `${name} ships ${
          listed(help, SHOWN)
        }, so an arm with no help can find that in node_modules too.`
        : [];
    })
  );
}

/** What in the arms' projects would spoil the result. */
export function templateFaults(arms: PlannedArm[]): string[] {
  const faults = [
    libraryAsTemplate,
    goldenAnswers,
    missingSetup,
    otherVersion,
    staleBuild,
    notImportable,
  ];
  const distinct = new Map(
    arms.map((arm) => [`${arm.template.id} ${arm.record.system.fingerprint}`, arm]),
  );
  const found = [...distinct.values()].flatMap((arm) => faults.flatMap((fault) => fault(arm)));
  return [...new Set([...found, ...shippedHelp(arms)])];
}
