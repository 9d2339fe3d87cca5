import type { Found } from "../../model/lookup.ts";
import type { Api, Catalog, Component } from "../../model/catalog.ts";
import { type ProjectFiles, withChanges } from "../../project/files.ts";
import { Resolver } from "../../project/resolver.ts";
import { CatalogIndex } from "../../model/catalog_index.ts";
import { Policy } from "../policy.ts";
import { remember } from "../../system/collections/remember.ts";
import { ClassReader } from "../../syntax/class_reader.ts";
import type { Framework, Tags } from "../../frameworks/framework.ts";
import { frameworkOf } from "../../frameworks/frameworks.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import type { CheckSettings } from "../settings.ts";
import type { Styling } from "../../theme/styling.ts";
import { Stylings } from "../../theme/stylings.ts";
import { Folders } from "../../project/folders.ts";
import { Modules } from "../../syntax/modules.ts";
import { SCRIPT_FILE } from "../../syntax/script.ts";
import { Scripts } from "../../syntax/scripts.ts";
import { Packages } from "./packages.ts";
import { isUnstyled } from "./unstyled.ts";

/** One state of a project, and all that has been worked out about it so far. Cheap to create. */
export class Project {
  readonly index: CatalogIndex;
  readonly folders: Folders;
  readonly scripts: Scripts;
  readonly modules: Modules<Component>;
  readonly tracer: Tracer;
  readonly classes: ClassReader;
  readonly policy: Policy;
  readonly packages: Packages;
  readonly stylings: Stylings;
  readonly #tags = new Map<Framework, Tags | undefined>();
  readonly #ownStyling = new Map<Api, boolean>();
  #tokenFiles?: Set<string>;

  constructor(
    files: ProjectFiles,
    catalog: Catalog,
    settings: CheckSettings = {},
    { lean = true } = {},
  ) {
    this.index = CatalogIndex.of(catalog);
    this.folders = new Folders(files);
    this.scripts = new Scripts(this.folders, lean);
    this.modules = new Modules(this.folders, this.scripts, this.index);
    this.tracer = this.modules.tracer;
    this.classes = new ClassReader(this.tracer, settings.classHelpers);
    this.policy = new Policy(settings, this.index, files.root);
    this.packages = new Packages(this.folders, this.modules.resolver, this.index);
    const styled = files.installedStyles && new Folders(withChanges(files, files.installedStyles));
    this.stylings = new Stylings(
      {
        folders: styled ?? this.folders,
        resolver: styled ? new Resolver(styled) : this.modules.resolver,
        settings,
        catalogTokens: catalog.tokens,
      },
      this.index.ownPaths[0],
    );
  }

  /** With this done first, what an import leads to does not depend on the order of the files. */
  async loadFrameworks(paths: string[]): Promise<void> {
    for (const loading of new Set(paths.map((path) => frameworkOf(path)))) {
      if (loading) this.tagsOf(await loading);
    }
  }

  tagsOf(framework: Framework): Tags | undefined {
    return remember(this.#tags, framework, () => framework.tags?.(this));
  }

  hasOwnStyling(found: Found): boolean {
    return remember(this.#ownStyling, found.api, () => !isUnstyled(found, this.modules));
  }

  /** Whether a script is one that the catalog's tokens were read from. */
  definesTokens(file: string): boolean {
    this.#tokenFiles ??= new Set(this.index.catalog.tokens.map(({ source }) => source));
    return SCRIPT_FILE.test(file) && this.#tokenFiles.has(file);
  }

  stylingOf(file: string): Styling {
    return this.stylings.of(file);
  }
}
