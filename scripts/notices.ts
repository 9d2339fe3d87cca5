import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { findUpward } from "../src/system/files/paths.ts";
import { ASSETS } from "./assets.ts";

const RUNTIME = `Bun (the runtime in the compiled binary)
MIT. Bun links JavaScriptCore and WebKit statically, under the LGPL 2, and other libraries under
their own licences. The texts, and how to relink Bun with your own JavaScriptCore, are at
https://github.com/oven-sh/bun/blob/main/LICENSE.md. dsx's source rebuilds on any such Bun.`;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

/** The packages that the source imports, or that assets are taken from. */
function directPackages(): string[] {
  const { imports } = JSON.parse(readFileSync("deno.json", "utf8"));
  const code = globSync(["src/**/*.ts", "scripts/npm_entry.ts"]).map((path) =>
    readFileSync(path, "utf8")
  ).join();
  return Object.keys(imports).filter((name) =>
    code.includes(`"${name}"`) || code.includes(`"${name}/`) ||
    ASSETS.some((glob) => glob.startsWith(`node_modules/${name}/`))
  );
}

/** The licence texts of everything that can end up in a build. */
export function notices(): string {
  const sections = new Map<string, string>();
  function visit(name: string, from: string): void {
    const found = findUpward(join("node_modules", name), from);
    if (!found) return;
    const folder = realpathSync(found);
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const title = `${manifest.name} ${manifest.version} (${manifest.license ?? "see below"})`;
    if (sections.has(title)) return;
    const texts = readdirSync(folder).filter((file) =>
      /^(licen[cs]e|notice|thirdpartynotice)/i.test(file)
    )
      .sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
    sections.set(title, [title, ...texts].join("\n\n"));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) visit(dependency, folder);
  }
  for (const name of directPackages()) visit(name, ".");
  const own = `dsx\n\n${readFileSync("LICENSE", "utf8").trim()}`;
  return [own, RUNTIME, ...[...sections.values()].sort()].join(`\n\n${"-".repeat(80)}\n\n`) + "\n";
}
