import { join, posix } from "node:path";
import type { ReadComponents } from "../../../frameworks/typescript/modules.ts";
import type { Requirement } from "../../../model/catalog.ts";
import { readTextIfPresent } from "../../../system/files/read.ts";
import { codeBlocks } from "../../../system/text/code_fences.ts";
import { globalStylesOf, providersOf } from "./providers.ts";
import type { Package } from "../package_folder.ts";
import { stylesheetsOf, themeSheet } from "./stylesheets.ts";

/** What the app in the folder `app` must have for a package's components to work. */
export function requirementsOf(
  pkg: Package,
  { components, modules, declaredIn, plugin }: ReadComponents,
  { source, app }: { source: string; app: string },
): Requirement[] {
  if (components.length === 0) return [];
  const page = pkg.extras.find((path) => /^readme\.md$/i.test(path));
  const readme = codeBlocks(page && readTextIfPresent(join(pkg.folder, page)) || "")
    .map(({ code }) => code).join("\n");
  const declarations = [...new Set(declaredIn.values())];
  const [provider] = providersOf({ source, name: pkg.name, components, modules, readme });
  const sheets = stylesheetsOf(pkg, { app, readme, declarations });
  // A provider that takes a theme by its name needs that theme's stylesheet.
  const takesName = components.find(({ name }) => name === provider?.name)?.props
    ?.some(({ name, type, values }) =>
      name === "theme" && !values && /^string\b|\["name"\]/.test(type)
    );
  const theme = takesName && !provider.tag?.includes(" theme=") ? themeSheet(pkg) : undefined;
  if (theme) provider.tag = provider.tag?.replace(/>$/, ` theme="${theme.name}">`);
  return [
    ...plugin ? [plugin] : [],
    ...provider ? [provider] : [],
    ...globalStylesOf({ source, components }),
    ...[...new Set([...sheets, ...theme ? [theme.specifier] : []])]
      .map((specifier): Requirement => ({ kind: "stylesheet", import: specifier, source })),
  ];
}

/** Gives the types that no entry point exports the import of their own file, where that resolves. */
export function addDeepImports(
  { name, folder }: Package,
  { unexportedIn }: ReadComponents,
  resolve: (specifier: string) => string | undefined,
): void {
  for (const [type, file] of unexportedIn ?? []) {
    if (!file.startsWith(`${folder}/`)) continue;
    const path = file.slice(folder.length).replace(/(?:\/index)?\.d\.ts$/, "");
    const specifier = posix.join(name, path);
    if (resolve(specifier) === file) type.import = specifier;
  }
}
