import { join } from "node:path";
import picomatch from "picomatch";
import { portablePath } from "../system/files/paths.ts";
import type { CatalogIndex } from "../model/catalog_index.ts";
import { fitsPattern } from "../system/text/wildcards.ts";
import type { RuleId, Severity } from "./finding.ts";
import { remember } from "../system/collections/remember.ts";
import { type CheckSettings, FILE_KINDS, type FileKind } from "./settings.ts";

/** How a rule applies where the settings say nothing. */
export interface RuleDefaults {
  id: RuleId;
  severity: Severity;
  /** The design system's own files are exempt, since they define its styling. */
  offInSystem?: boolean;
  /** With `offInSystem`: the project's shared components that are built on the system are exempt too. */
  offInWrappers?: boolean;
  /** What it finds breaks any file, so it also applies to stories, tests and the other kinds. */
  inEveryKind?: boolean;
}

type Override = NonNullable<CheckSettings["overrides"]>[number];
type Matcher = (text: string) => boolean;

const GENERAL_FOLDER = /(?:^|\/)components\//;
const SYSTEM_FOLDER = /(?:^|[/-])(?:ui|ds|design-?system|kit|uikit|primitives)\//i;

const globs = new WeakMap<string[], Matcher>();

export const fitsAny = (patterns: string[] | undefined, name: string): boolean =>
  !!patterns?.some((pattern) => fitsPattern(pattern, name));

/** As in .gitignore: a folder covers what is in it, and `*.x` applies at any depth. */
function globMatcher(patterns: string[]): Matcher {
  const expand = (pattern: string): string[] => {
    const bare = pattern.replaceAll("\\", "/").replace(/^!?\.?\/|^!|\/$/g, "");
    return [bare, `${bare}/**`, ...bare.includes("/") ? [] : [`**/${bare}`]].filter(Boolean);
  };
  return remember(globs, patterns, () => {
    const ignore = patterns.filter((pattern) => pattern.startsWith("!")).flatMap(expand);
    const wanted = patterns.filter((pattern) => !pattern.startsWith("!")).flatMap(expand);
    return picomatch(wanted, { dot: true, ignore });
  });
}

/** What the settings say for a file, and for a component in it. */
export class Policy {
  readonly #inSystem = new Map<string, boolean>();
  readonly #overrides = new Map<string, Override[]>();
  #hasBase?: boolean;

  constructor(
    readonly settings: CheckSettings,
    private readonly index: CatalogIndex,
    private readonly root: string,
  ) {}

  ignores(file: string): boolean {
    return this.#covers(this.settings.ignore, file);
  }

  /** The file is part of the design system, and so may define its styling. */
  inSystem(file: string): boolean {
    const { system } = this.settings;
    return remember(
      this.#inSystem,
      file,
      () =>
        system
          ? this.#covers(system, file)
          : this.index.ownPaths.some((path) => file.startsWith(path)),
    );
  }

  /** The file defines the system, and is not one of the project's components that are built on it. */
  definesSystem(file: string): boolean {
    return this.inSystem(file) && !this.#wraps(file);
  }

  /** The kind that the settings give a file. */
  kindOf(file: string): FileKind | undefined {
    const { kinds } = this.settings;
    return kinds && FILE_KINDS.find((kind) => this.#covers(kinds[kind], file));
  }

  severity(
    rule: RuleDefaults,
    file: string,
    kind: FileKind,
    component?: string,
  ): Severity | undefined {
    let level = this.#isExempt(rule, file, kind)
      ? "off"
      : this.settings.rules?.[rule.id] ?? rule.severity;
    for (const { rules } of this.#applying(file, component)) level = rules?.[rule.id] ?? level;
    return level === "off" ? undefined : level === "warn" ? "warning" : level;
  }

  /** Leaves out the rules that could report nothing in this file. */
  inForce<Rule extends RuleDefaults>(rules: Rule[], file: string, kind: FileKind): Rule[] {
    const mayTurnOn = (rule: Rule): boolean =>
      !!this.settings.overrides?.some((override) => override.rules?.[rule.id]);
    return rules.filter((rule) =>
      !(this.#isExempt(rule, file, kind) || this.settings.rules?.[rule.id] === "off") ||
      mayTurnOn(rule)
    );
  }

  /** The categories, classes and properties that `component` may be given in `file`. */
  allowed(file: string, component: string): string[] {
    const added = this.#applying(file, component).flatMap(({ allow }) => allow ?? []);
    return [...this.settings.allow ?? ["layout"], ...added];
  }

  #isExempt(rule: RuleDefaults, file: string, kind: FileKind): boolean {
    if (kind !== "app" && !rule.inEveryKind) return true;
    return !!rule.offInSystem && this.inSystem(file) &&
      (!!rule.offInWrappers || !this.#wraps(file));
  }

  /** A general folder of components is in the catalog, but stands on the system and must keep to it. */
  #wraps(file: string): boolean {
    if (this.settings.system || !GENERAL_FOLDER.test(file) || SYSTEM_FOLDER.test(file)) {
      return false;
    }
    return this.#hasBase ??= this.index.catalog.components.some(({ file, icon }) =>
      !icon && (!file || SYSTEM_FOLDER.test(file))
    );
  }

  #applying(file: string, component?: string): Override[] {
    const { overrides = [] } = this.settings;
    if (overrides.length === 0) return overrides;
    const forFile = (): Override[] =>
      overrides.filter(({ files }) => !files || this.#covers(files, file));
    return remember(this.#overrides, file, forFile).filter(({ components }) =>
      !components || (component !== undefined && fitsAny(components, component))
    );
  }

  #covers(patterns: string[] | undefined, file: string): boolean {
    if (!patterns?.length) return false;
    const { folder = this.root } = this.settings;
    const path = folder === this.root ? file : portablePath(folder, join(this.root, file));
    return globMatcher(patterns)(path);
  }
}
