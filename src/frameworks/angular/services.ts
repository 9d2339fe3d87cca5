import { join } from "node:path";
import type { Callable } from "../../model/catalog.ts";
import { asObject } from "../../project/folders.ts";
import { exportTargets, readPackageJson } from "../../project/packages.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import { packageNameOf } from "../../system/text/names.ts";

/** The compiled script behind one of a package's specifiers. Declarations do not tell who provides a service. */
function scriptOf(specifier: string, packageFolder: string): string {
  const subpath = `.${specifier.slice(packageNameOf(specifier)?.length)}`;
  const target = exportTargets(asObject(readPackageJson(packageFolder)?.exports)[subpath])
    .find((path) => /\.m?js$/.test(path) && !path.includes(".."));
  return target && readTextIfPresent(join(packageFolder, target)) || "";
}

/** Undefined where the root injector has the service, or where the script does not declare it. */
function providersOf(name: string, script: string): string[] | undefined {
  const word = RegExp.escape(name);
  const options = new RegExp(`ngDeclareInjectable\\(\\{[^}]*\\btype: ${word}\\b([^}]*)`)
    .exec(script)?.[1];
  if (options === undefined || options.includes("providedIn")) return undefined;
  const module = `ngDeclareInjector\\(\\{[^}]*\\btype: (\\w+), providers: \\[[^\\]]*\\b${word}\\b`;
  return [...script.matchAll(new RegExp(module, "g"))].map(([, provider]) => provider);
}

/** Makes a class that was read as one to construct into one to inject. */
export function markAsService(service: Callable, packageFolder: string | undefined): void {
  const [made] = service.calls;
  if (!made.signature.startsWith("new ")) return;
  service.calls = [{ ...made, signature: `inject () => ${service.name}` }];
  service.providedBy = packageFolder
    ? providersOf(service.name, scriptOf(service.import, packageFolder))
    : undefined;
}
