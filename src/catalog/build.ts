import { UserError } from "../system/errors.ts";
import { loadIndexers } from "../frameworks/frameworks.ts";
import { assemble } from "./merge/assemble.ts";
import { dependenciesOf, findInstalled, readPackageJson } from "../project/packages.ts";
import { packageNameOf } from "../system/text/names.ts";
import { readBorrowed } from "./sources/borrowed_package.ts";
import { missingProjectTheme } from "./sources/project_theme.ts";
import { withUsedTokens } from "./sources/used_tokens.ts";
import { withPagesRead } from "./sources/docs/docs_elsewhere.ts";
import { isUrl, readSource } from "./sources/read_source.ts";
import { type IndexSettings, isExcluded } from "./settings.ts";
import type { Reporter } from "../model/entry.ts";
import { appOf, type Context, type Reading } from "./source.ts";
import type { Catalog } from "../model/catalog.ts";

export interface BuildOptions extends Partial<Reporter>, Pick<IndexSettings, "name" | "exclude"> {
  /** The project's folder: paths in the catalog start there. */
  root: string;
  /** What relative sources start from, if not `root`. */
  from?: string;
  /** Collects the path of every file that the catalog depends on. */
  touched?: Set<string>;
  /** The catalog is for the project in `root`, so it also takes the tokens of that project's theme. */
  withProjectTheme?: boolean;
  /** Nobody named the sources, so one that cannot be read does not stop the others. */
  areDetected?: boolean;
  /** Packages of which only what the project renders is taken. */
  borrowed?: string[];
  /** How the project uses each source. Left out: nothing is known of that. */
  usageOf?: Context["usageOf"];
  examplesKept?: Context["examplesKept"];
}

export async function contextOf(
  { root, warn, progress, touched = new Set(), usageOf = () => ({}), examplesKept }: BuildOptions,
): Promise<Context> {
  return {
    root,
    warn: warn ?? (() => {}),
    progress: progress ?? (() => {}),
    touched,
    watched: touched,
    indexers: await loadIndexers(),
    usageOf,
    examplesKept,
  };
}

function requireOneOrigin(sources: string[]): void {
  const origins = new Set(
    sources.filter((one) => isUrl(one) && URL.canParse(one)).map((url) => new URL(url).origin),
  );
  if (origins.size < 2 || !process.env.DSX_AUTH_HEADER || process.env.DSX_AUTH_ORIGIN) return;
  throw new UserError("Cannot tell which of several sites DSX_AUTH_HEADER is for", {
    hint: `Name it, as in: DSX_AUTH_ORIGIN=${[...origins][0]}`,
  });
}

/** The installed packages that manifests describe. Their types overrule the manifests. */
function describedPackages(readings: Reading[], root: string): string[] {
  const read = new Set(
    readings.flatMap((
      { modules, name, record },
    ) => [...Object.keys(modules ?? {}), record.kind === "package" ? name ?? "" : ""]).map(
      packageNameOf,
    ),
  );
  return readings.filter(({ record }) => record.kind !== "package").flatMap(({ entries = [] }) => {
    const described = Map.groupBy(
      entries.filter((entry) => !entry.noteOnly),
      (entry) => packageNameOf(entry.import ?? ""),
    );
    // One story about somebody else's component does not bring in their whole library.
    return [...described].flatMap(([name, own]) =>
      name && own.length * 10 >= entries.filter((entry) => !entry.noteOnly).length ? [name] : []
    );
  }).filter((name) => !read.has(name) && findInstalled(name, root));
}

/** The app's other packages from the makers of its design system that hold hooks, forms or toasts. */
function hookPackages(readings: Reading[], context: Context): string[] {
  const read = new Set(readings.map(({ record }) => packageNameOf(record.id)));
  const names = readings.filter(({ record }) => record.kind === "package").flatMap(({ record }) => {
    const scope = record.id.match(/^@[^/]+\//)?.[0];
    const app = appOf(record.id, context);
    return dependenciesOf(readPackageJson(app)).filter((name) =>
      scope && name.startsWith(scope) && !read.has(name) && findInstalled(name, context.root) &&
      /[/-](?:hooks|forms?|notifications?|toasts?|modals)$/.test(name)
    );
  });
  return [...new Set(names)];
}

/** Applies the `index` section of dsx.json. */
export function withSettings(catalog: Catalog, settings: IndexSettings): Catalog {
  const isKept = ({ name, parent }: { name: string; parent?: string }): boolean =>
    !isExcluded(name, settings) && !(parent && isExcluded(parent, settings));
  const components = catalog.components.filter(isKept);
  const functions = catalog.functions?.filter(isKept);
  return { ...catalog, name: settings.name ?? catalog.name, components, functions };
}

/** One catalog from packages, files, folders and URLs. The caller links its concepts. */
export async function buildCatalog(sources: string[], options: BuildOptions): Promise<Catalog> {
  const context = await contextOf(options);
  requireOneOrigin(sources);
  const readings: Reading[] = [];
  const failures: UserError[] = [];
  for (const source of new Set(sources)) {
    try {
      const reading = await readSource(source, options.from ?? context.root, context);
      if (!readings.some(({ record }) => record.id === reading.record.id && !record.detached)) {
        readings.push(reading);
      }
    } catch (error) {
      if (!options.areDetected || !(error instanceof UserError)) throw error;
      failures.push(error);
    }
  }
  if (readings.length === 0 && failures.length > 0) throw failures[0];
  for (const { message } of failures) context.warn(`${message}, so it is left out.`);
  for (const name of new Set(describedPackages(readings, context.root))) {
    const reading = await readSource(name, context.root, context);
    readings.push({ ...reading, record: { ...reading.record, implied: true } });
  }
  const hooks = options.areDetected ? hookPackages(readings, context) : [];
  for (const name of new Set([...hooks, ...options.borrowed ?? []])) {
    if (readings.some(({ record }) => record.id === name)) continue;
    try {
      readings.push(
        await (hooks.includes(name)
          ? readSource(name, context.root, context)
          : readBorrowed(name, context)),
      );
    } catch (error) {
      // Nobody asked for it, so one that holds nothing of use needs no word.
      if (!(error instanceof UserError)) throw error;
    }
  }
  if (options.withProjectTheme) readings.push(...missingProjectTheme(readings, context));
  const all = options.withProjectTheme ? withUsedTokens(readings, context) : readings;
  return withSettings(assemble(withPagesRead(all, context), context), options);
}

/** Model-written phrases were paid for, so they outlive the catalog that they were added to. */
export function keepPhrases(catalog: Catalog, earlier: Catalog | undefined): Catalog {
  const key = ({ name, import: specifier }: { name: string; import: string }): string =>
    `${name} ${specifier}`;
  const phrases = new Map(earlier?.components.map((one) => [key(one), one.phrases]));
  for (const component of catalog.components) component.phrases ??= phrases.get(key(component));
  return catalog;
}
