import type { Token } from "../../model/catalog.ts";
import { isInstalled, packageHolding } from "../../project/packages.ts";
import { remember } from "../../system/collections/remember.ts";
import { fallbackIn } from "../css/css_value.ts";
import type { Sheet, TokenDeclaration, Variable } from "../css/sheet.ts";
import { moduleName } from "../css/stylesheet_file.ts";
import { describeComment } from "../describe_tokens.ts";
import { COMPUTED, tokenKind } from "../token_kind.ts";
import { interpolated, type LookUp, type SassValue, sassValue } from "./sass_value.ts";

const MAX_HOPS = 40;
const MAX_ENTRIES = 1000;

interface Declared extends Variable {
  file: string;
}

const isDefault = ({ value }: Variable): boolean => value.includes("!default");

/** `@use "library" with ($primary: teal)` sets variables as declarations do. */
function configured({ statements }: Sheet): Variable[] {
  return statements.flatMap(({ name, params }) => {
    const list = /^(?:use|forward)$/.test(name) && /\swith\s*\(([^]*)\)$/.exec(params)?.[1];
    const settings = list ? list.split(/(?:^|,)\s*(\$[\w-]+)\s*:/).slice(1) : [];
    return settings.flatMap((name, i) =>
      i % 2 === 0 ? { name, value: settings[i + 1].replace(/,\s*$/, "") } : []
    );
  });
}

/** The top-level variables of Sass and Less stylesheets, worked out together. */
export class SassVariables {
  readonly #byName: Map<string, Declared[]>;
  readonly #values = new Map<Declared, SassValue>();
  readonly #maps = new Map<string, Map<string, SassValue>[]>();
  #hops = 0;

  /** Of two plain declarations, that of the earlier sheet holds, so the app's own come first. */
  constructor(sheets: Sheet[]) {
    const declared = sheets.flatMap((sheet) =>
      [...sheet.variables, ...configured(sheet)].map((one) => ({ ...one, file: sheet.path }))
    );
    this.#byName = Map.groupBy(declared, ({ name }) => name);
  }

  /** The variables that are offered. A name that two modules have is given with its module. */
  tokens(isOffered: (variable: Declared) => boolean): Token[] {
    return [...this.#byName].flatMap(([name, all]) => {
      const own = all.filter(isOffered);
      if (own.length === 0 || /^.[_-]/.test(name)) return [];
      const first = this.#holding(name, own[0].file)!;
      const themed = this.#inThemeMaps(first);
      if (themed) return themed;
      const [dark] = own.filter(({ file }) =>
        /dark/i.test(moduleName(file)) && file !== first.file
      );
      const modules = Map.groupBy(own.filter((one) => !isDefault(one)), ({ file }) => file).keys();
      const namesakes = [...modules].filter((file) =>
        name[0] === "$" && file !== first.file && file !== dark?.file &&
        moduleName(file) !== moduleName(first.file)
      );
      const inDark = new Map(dark && this.#entries(dark, name).map((one) => [one.name, one.value]));
      return [
        ...this.#entries(first, name).map((token) => {
          const other = inDark.get(token.name);
          return other && other !== token.value ? { ...token, dark: other } : token;
        }),
        ...namesakes.flatMap((file) =>
          this.#entries(this.#holding(name, file)!, `${moduleName(file)}.${name}`)
        ),
      ];
    });
  }

  /** Custom properties as Sass would write them, with a loop over a map unrolled. */
  compiled(tokens: TokenDeclaration[], file: string): TokenDeclaration[] {
    const outer = this.#lookUpIn(file);
    return tokens.flatMap((token) => {
      const [, key, item, list] =
        /^(\$[\w-]+)\s*,\s*(\$[\w-]+)\s+in\s+(.+)/.exec(token.each ?? "") ?? [];
      const map = list && sassValue(list, outer);
      const lookUps = map instanceof Map
        ? [...map].map(([k, v]): LookUp => (name, module) =>
          name === key ? k : name === item ? v : outer(name, module)
        )
        : [outer];
      return lookUps.flatMap((lookUp) => {
        const name = interpolated(token.name, lookUp);
        const filled = interpolated(token.value, lookUp);
        const value = /^~|(?<![\w/])@\w/.test(filled) ? String(sassValue(filled, lookUp)) : filled;
        return name.includes(COMPUTED) || value === "null"
          ? []
          : { ...token, name, value: value.includes(COMPUTED) ? COMPUTED : value };
      });
    });
  }

  /** An expression in `file`. The variables of `first` hold over all others. */
  valueIn(file: string, expression: string, first: LookUp): SassValue {
    const outer = this.#lookUpIn(file);
    return sassValue(expression, (name, module) => first(name, module) ?? outer(name, module));
  }

  /**
   * A library's `$text: get("text")` stands for that key of the theme in use. Of the maps in its
   * package that have the key, the first is taken for the light theme and the last for the dark.
   */
  #inThemeMaps({ name, value, file }: Declared): Token[] | undefined {
    const key = /^[\w.-]+\(["']([\w-]+)["']\)/.exec(value.trim())?.[1];
    const owner = key === name.slice(1) && packageHolding(file)?.name;
    if (!owner) return undefined;
    const maps = remember(this.#maps, owner, () =>
      [...this.#byName.values()].flat()
        .filter((one) => one.value.includes(":") && packageHolding(one.file)?.name === owner)
        .map((one) => this.#valueOf(one)).filter((one) => one instanceof Map));
    const values = maps.map((map) => map.get(key!)).filter((one) => typeof one === "string");
    if (values.length === 0) return undefined;
    const [light, dark] = [values[0], values.at(-1)];
    const kind = tokenKind(name, light);
    return [{ name, value: light, dark: dark === light ? undefined : dark, kind, source: file }];
  }

  /** The declaration that `file` sees: its own, unless that is a default which another file sets. */
  #holding(name: string, file: string, module?: string, before?: Declared): Declared | undefined {
    const all = this.#byName.get(name) ?? [];
    const options = before?.name === name ? all.slice(0, all.indexOf(before)) : all;
    const near = options.filter((one) =>
      module ? moduleName(one.file) === module : one.file === file
    );
    const plain = options.filter((one) => !isDefault(one));
    // Less works a variable out last, so the app's own holds in a library's files too.
    if (name[0] === "@" && isInstalled(file) && plain[0] && !isInstalled(plain[0].file)) {
      return plain[0];
    }
    return near.findLast((one) => !isDefault(one)) ?? plain[0] ?? options[0];
  }

  #lookUpIn(file: string, within?: Declared): LookUp {
    return (name, module) => {
      const declared = this.#holding(name, file, module, within);
      return declared && this.#valueOf(declared);
    };
  }

  #valueOf(declared: Declared): SassValue {
    if (this.#hops > MAX_HOPS) return COMPUTED;
    return remember(this.#values, declared, () => {
      // Set first, since variables can refer to each other.
      this.#values.set(declared, COMPUTED);
      this.#hops++;
      const value = sassValue(declared.value, this.#lookUpIn(declared.file, declared));
      this.#hops--;
      return value;
    });
  }

  /** A variable as a token, or for a map its entries. Switches and words are no tokens. */
  #entries(declared: Declared, name: string): Token[] {
    const tokens: Token[] = [];
    let visits = 0;
    const visit = (value: SassValue, keys: string[]): void => {
      if (++visits > MAX_ENTRIES) return;
      if (value instanceof Map) return value.forEach((inner, key) => visit(inner, [...keys, key]));
      const path = [name, ...keys].join(".");
      // `var(--brand, #05f)` is of the kind of its fallback.
      const own = tokenKind(path, fallbackIn(value));
      const kind = own === "other" ? tokenKind(moduleName(declared.file), value) : own;
      if (/^(?:true|false|null|)$/.test(value) || kind === "other" && !/^-?\.?\d/.test(value)) {
        return;
      }
      const sass = keys.reduce(
        (map, key) => `map-get(${map}, ${/^\d+$/.test(key) ? key : `"${key}"`})`,
        declared.name,
      );
      tokens.push({
        name: path,
        value: isInstalled(declared.file) ? fallbackIn(value) : value,
        kind,
        ...keys.length === 0 && describeComment(declared.comment),
        written: sass === path ? undefined : { sass },
        source: declared.file,
      });
    };
    visit(this.#valueOf(declared), []);
    return tokens;
  }
}
