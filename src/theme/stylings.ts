import { posix } from "node:path";
import type { Json } from "../project/folders.ts";
import { dependenciesOf, isInstalled } from "../project/packages.ts";
import { remember } from "../system/collections/remember.ts";
import { pageOf, tokensOfPage } from "./page_tokens.ts";
import { Styling } from "./styling.ts";
import { meaningOf } from "./tailwind/class_meaning.ts";
import { isTailwindConfig } from "./theme_names.ts";
import type { ThemeSources } from "./theme_sources.ts";

/** The styling of each package in a project, read when it is first asked for. */
export class Stylings {
  readonly #sources: ThemeSources;
  readonly #byPackage = new Map<string, Styling>();
  readonly #byPage = new Map<string, Styling>();
  readonly #byFile = new Map<string, Styling>();
  readonly #ranConfigs = new Map<string, unknown>();
  #themeFiles?: [file: string, styling: Styling][];

  /** `systemPath` is a file or folder of the design system's own source, if the project holds it. */
  constructor(sources: ThemeSources, private readonly systemPath?: string) {
    this.#sources = { ...sources, ranConfigs: this.#ranConfigs };
  }

  /** That of a file's own package, or the system's where only that sets Tailwind up. */
  of(file: string): Styling {
    return remember(this.#byFile, file, () => {
      const own = this.#around(file);
      if (own.setup || !this.systemPath) return own;
      const system = this.#around(`${this.systemPath}.`);
      return system.setup ? system : own;
    });
  }

  /** The file of another of the project's Tailwind themes that has a class. With `file`, of a package that depends on that file's. */
  otherThemeWith(name: string, file?: string): string | undefined {
    const { folders } = this.#sources;
    const manifestOf = (path: string): Json => folders.manifest(folders.packageOf(path));
    const builds = (other: string): boolean =>
      !file || dependenciesOf(manifestOf(other)).includes(String(manifestOf(file).name));
    this.#themeFiles ??= [...new Set(this.#sources.catalogTokens.map(({ source }) => source))]
      .filter((file) => !isInstalled(file) && this.#sources.folders.has(file))
      .map((file): [string, Styling] => [file, this.#around(file)]).filter(([, { setup }]) =>
        setup
      );
    return this.#themeFiles.find(([other, styling]) =>
      builds(other) && (meaningOf(name, styling.theme).known || !!file && styling.selects(name))
    )?.[0];
  }

  /** Runs the Tailwind configs that hold for `paths`. Call it before any theme is asked for. */
  async runConfigs(paths: string[]): Promise<void> {
    const { runConfigs } = await import("./tailwind/run_config.ts");
    const configs = paths.flatMap((path) => this.of(path).setup?.config ?? []);
    const ran = await runConfigs(configs, this.#sources.folders.files.root);
    for (const [path, config] of ran) this.#ranConfigs.set(path, config);
  }

  #around(file: string): Styling {
    const { folders } = this.#sources;
    const owner = folders.packageOf(file);
    // An app of an Nx workspace has a config of its own, and no package.json.
    const app = folders.nearest(posix.dirname(file), ["project.json", "package.json"]) ?? owner;
    const home = app.length > owner.length && folders.list(app).some(isTailwindConfig)
      ? app
      : owner;
    const whole = (): Styling =>
      remember(this.#byPackage, home, () => new Styling(this.#sources, home));
    const page = pageOf(file, folders);
    return !page ? whole() : remember(this.#byPage, page, () => {
      const catalogTokens = tokensOfPage(page, this.#sources.catalogTokens, folders);
      return catalogTokens === this.#sources.catalogTokens
        ? whole()
        : new Styling({ ...this.#sources, catalogTokens }, home);
    });
  }
}
