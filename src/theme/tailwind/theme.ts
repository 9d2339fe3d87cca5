import type { Token } from "../../model/catalog.ts";
import { withoutAlphaValue } from "../css/css_value.ts";
import type { ClassMeaning } from "./class_meaning.ts";
import { defaultKeys, type Version } from "./defaults.ts";
import { type Plugin, PLUGINS } from "./plugins.ts";

export interface ThemeKey {
  value: string;
  /** Where the project declares it; absent for Tailwind's defaults. */
  file?: string;
  /** For a colour taken from Tailwind's palette, which is not installed: its name there. */
  standsFor?: string;
  /** A config computes it, so it may be a whole group of keys and no key itself. */
  computed?: boolean;
}

/** Namespaces whose names begin like another's, and must not be taken for its values. */
const NESTED = /^--(?:font-(?:weight|size)|text-(?:color|shadow|indent|decoration|underline))-/;

/** The tokens and the Tailwind setup that hold for one package. */
export class Theme {
  /** What Tailwind makes classes from, named as version 4 would. */
  readonly keys: Map<string, ThemeKey>;
  /** The custom properties and other tokens of the project and the catalog. */
  readonly tokens: Map<string, Partial<Token> & { value: string }> = new Map();
  /** Keys of a JavaScript config. Tailwind makes classes from them, but no custom properties. */
  readonly classOnly: Set<string> = new Set();
  readonly variants: Set<string> = new Set();
  readonly plugins: Plugin[] = [];
  /** Beginnings of keys, or of `@utility name-*` classes, whose endings cannot be listed. */
  readonly openPrefixes: string[] = [];
  /** Namespaces of which a config gives only a value that cannot be read. */
  readonly unreadSections: Set<string> = new Set();
  /** Namespaces that a Tailwind 3 config gives in place of the default ones. */
  readonly replaced: Set<string> = new Set();
  /** Why there may be more classes, or more theme keys too, than can be seen. */
  readonly doubts: { classes?: string; theme?: string } = {};
  meanings: Map<string, ClassMeaning> = new Map();
  prefix = "";
  /** Tailwind's major and minor version, as in 3.3, where it is known to be before 4. */
  release = Infinity;

  /** Without Tailwind, classes are still read as version 4 would read them. */
  constructor(readonly tailwind?: Version) {
    this.keys = new Map(defaultKeys(tailwind ?? 4).map(([name, value]) => [name, { value }]));
  }

  define(name: string, value: string, file: string): void {
    if (name.endsWith("-*")) this.reset(name.slice(0, -2));
    else if (value === "initial") this.keys.delete(name);
    else this.keys.set(name, { value, file });
  }

  /** Records that a config computes `name` and the keys below it, which may replace Tailwind's own. */
  defineComputed(name: string, file: string): void {
    for (const [other, key] of this.keys) {
      if (key.file || (other !== name && !this.#isIn(name, other))) continue;
      this.keys.set(other, { value: "" });
      this.tokens.delete(other);
    }
    if (name !== "--spacing") this.keys.set(name, { value: "", file, computed: true });
    this.openPrefixes.push(`${name}-`);
  }

  reset(namespace: string): void {
    for (const name of this.keys.keys()) {
      if (name === namespace || this.#isIn(namespace, name)) this.keys.delete(name);
    }
  }

  doubt(extent: "classes" | "theme", reason: string): void {
    this.doubts.classes ??= reason;
    this.doubts[extent] ??= reason;
  }

  addPlugin(name: string): void {
    const plugin = PLUGINS.find((known) => known.name.test(name));
    if (plugin) this.plugins.push(plugin);
    else this.doubt("theme", `${name} may define it`);
  }

  addListed({ classes, variants }: { classes: string[]; variants: string[] }): void {
    const pattern = new RegExp(`^(?:${classes.map(RegExp.escape).join("|")})$`);
    if (classes.length > 0) {
      this.plugins.push({ name: pattern, classes: pattern, category: "other" });
    }
    for (const name of variants) this.variants.add(name);
  }

  /** The key behind a class's value, if the theme has one. */
  keyOf(namespace: string, value: string): string | undefined {
    if (!value) {
      return namespace !== "--spacing" && this.keys.has(namespace) ? namespace : undefined;
    }
    const written = `${namespace}-${value}`;
    const name = this.keys.has(written) ? written : written.replace(".", "_");
    return this.keys.has(name) && this.#isIn(namespace, name) ? name : undefined;
  }

  /** The values that a namespace offers to classes, the project's own first. */
  namesIn(namespace: string): string[] {
    const names = [...this.keys].filter(([name]) =>
      this.#isIn(namespace, name) && !name.includes("--", 2)
    );
    return names.sort(([, a], [, b]) => Number(!a.file) - Number(!b.file))
      .map(([name]) => name.slice(namespace.length + 1));
  }

  /** The custom property that a token is written as: Tailwind 4 puts its prefix on the theme's. */
  variableOf(name: string): string {
    const isPrefixed = this.prefix && this.tailwind === 4 && this.keys.has(name);
    return isPrefixed ? `--${this.prefix}-${name.slice(2)}` : name;
  }

  /** A token's value with the variables in it resolved, as far as they can be. */
  resolve(name: string, mode: "light" | "dark" = "light", depth = 0): string | undefined {
    const [key, token] = [this.keys.get(name), this.tokens.get(name)];
    // A stylesheet may set the same variable for some other theme; classes go by the key.
    const byKey = key?.value && (this.tailwind || key.file) && !key.value.includes(`var(${name})`);
    const value = (mode === "dark" && token?.dark) ||
      (byKey ? key.value : token?.value ?? key?.value);
    if (!value || depth > 4 || value.length > 200) return value;
    return withoutAlphaValue(
      value.trim().replace(
        /var\((--[\w-]+)\)/g,
        (whole, inner) => this.resolve(inner, mode, depth + 1) ?? whole,
      ),
    );
  }

  /** All that decides what a class means. */
  signature(): string {
    const plugins = this.plugins.map(({ name }) => name.source);
    const spacing = this.resolve("--spacing");
    const names = [...this.keys.keys(), ...this.variants, ...plugins, "replaced", ...this.replaced];
    return [
      this.tailwind,
      this.release,
      this.prefix,
      spacing,
      ...names,
      "open",
      ...this.openPrefixes,
    ].join(" ");
  }

  #isIn(namespace: string, name: string): boolean {
    return name.startsWith(`${namespace}-`) &&
      !(NESTED.test(name) && /^--(?:font|text)$/.test(namespace));
  }
}
