import { existsSync, realpathSync } from "node:fs";
import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { isInstalled } from "../../project/packages.ts";
import { remember } from "../../system/collections/remember.ts";
import { portablePath } from "../../system/files/paths.ts";
import { Modules } from "../modules.ts";
import { readScript, type Script, SCRIPT_FILE } from "../script.ts";
import { withCommonJs } from "./common_js.ts";
import { codeOfComponent, COMPONENT_FILE } from "./component_code.ts";

/** A larger file of a package is a bundle, and no module of constants. */
const MAX_PACKAGE_SCRIPT = 400_000;
const ES_MODULE = /\.mjs$|\/(?:es|esm|modern)\/|\.esm?\./;

/** The scripts and JSON that folding reads: the project's, and the modules of its packages. */
export class FoldedSources extends Modules {
  /** The files that a value was folded from, or led through. */
  readonly used: Set<string> = new Set();
  readonly #files: Map<string, Script | undefined> = new Map();

  /** `moduleFor` gives the module to read in place of one of a package, and `dataIn` what a file of another kind exports. */
  constructor(
    readonly folders: Folders,
    private readonly moduleFor = (specifier: string): string => specifier,
    private readonly dataIn = (_path: string): unknown => undefined,
  ) {
    super(folders);
  }

  override script(path: string): Script | undefined {
    return remember(this.#files, path, () => {
      const text = this.folders.read(path);
      if (text === undefined || isInstalled(path) && text.length > MAX_PACKAGE_SCRIPT) return;
      if (SCRIPT_FILE.test(path)) return withCommonJs(readScript(path, text, { lean: true }));
      if (COMPONENT_FILE.test(path)) {
        return { ...readScript(`${path}.ts`, codeOfComponent(text), { lean: true }), path };
      }
      const json = path.endsWith(".json") ? this.folders.json(path) : this.dataIn(path);
      if (!json) return undefined;
      return { ...readScript(`${path}.js`, `export default ${JSON.stringify(json)}`), path };
    });
  }

  /** The module that an import leads to, also in an installed package. */
  imported(specifier: string, importer: string): Script | undefined {
    const file = this.resolver.resolve(specifier, importer) ??
      this.#inPackage(this.moduleFor(specifier), importer);
    return file ? this.script(file) : undefined;
  }

  #inPackage(specifier: string, importer: string): string | undefined {
    const { folders } = this;
    const files = (this.resolver.inPackage(specifier, posix.dirname(importer)) ?? [])
      .flatMap((place) => [place, `${place}.js`, `${place}/index.js`])
      .filter((path) => /(?<!\.native)\.(?:[cm]?js|json)$/.test(path) && folders.has(path));
    const file = files.find((path) => ES_MODULE.test(path)) ??
      files.find((path) => !/\.cjs$|\b(?:cjs|commonjs)\//.test(path)) ?? files[0];
    // Under pnpm, a package finds its own dependencies only from its real place.
    if (!file || !existsSync(folders.absolute(file))) return file;
    return portablePath(realpathSync(folders.files.root), realpathSync(folders.absolute(file)));
  }
}
