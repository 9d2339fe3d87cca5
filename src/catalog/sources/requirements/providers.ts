import type { Component, ModuleExports, Prop, Requirement } from "../../../model/catalog.ts";
import { foldName, wordsOf } from "../../../system/text/names.ts";

export interface ProviderEvidence {
  /** The id of the source, and what its makers call it. */
  source: string;
  name: string;
  components: Component[];
  modules: Record<string, ModuleExports>;
  /** The code in its README. */
  readme?: string;
}

const COMMON_WORDS = new Set(
  "ui react core components component design system kit uikit web lib ds src".split(" "),
);
/** What the outermost component is called where it does not carry the system's name, the likeliest first. */
const USUAL_NAMES = [
  "AppProvider",
  "BaseProvider",
  "UIProvider",
  "ThemeProvider",
  "Theme.Provider",
  "Provider",
];

/** As `VApp`, which is the outermost tag of every app. */
const isVueApp = ({ framework, name }: Component): boolean =>
  framework === "vue" && /^[A-Z][a-z]?App$/.test(name);

/** The tag with which a README wraps others, attributes and all. */
const wrappingTag = (readme: string, name: string): string | undefined =>
  readme.includes(`</${name}>`)
    ? readme.match(new RegExp(`<${name.replace(/[$.]/g, "\\$&")}(?:\\s[^<>]{1,160})?>`))?.[0]
    : undefined;

/** The export that a provider's prop takes by default: `defaultSystem` for `value: SystemContext`. */
function defaultFor({ name, type }: Prop, exported: string[]): string | undefined {
  const about = wordsOf(`${name} ${type}`);
  return exported.filter((one) => {
    const words = wordsOf(one);
    const [first, before, last] = [words[0], words.at(-2) ?? "", words.at(-1)!];
    const fits = /^(?:default|light|base)$/.test(before) && about.includes(last) ||
      last === "default" && first === name;
    return fits &&
      !/^(?:use|get|create)$/.test(first);
  }).sort((a, b) => a.length - b.length)[0];
}

/** The opening tag, with the props that it must have and those for which a README gives text. */
function openingTag(
  { name, props = [], import: specifier }: Component,
  { modules, readme = "" }: ProviderEvidence,
): Pick<Requirement, "tag" | "imports"> {
  const written = wrappingTag(readme, name) ?? "";
  const imports: string[] = [];
  const attributes = props.filter((prop) => prop.name !== "children").flatMap((prop) => {
    const [, text] = written.split(` ${prop.name}=`)[1]?.match(/^["']([\w -]+)["']/) ?? [];
    if (text) return `${prop.name}="${text}"`;
    if (!prop.required && prop.name !== "theme") return [];
    if (prop.required && prop.values) return `${prop.name}="${prop.values[0]}"`;
    // An optional theme falls back on the default by itself.
    const offered = (modules[specifier]?.names ?? []).filter((one) =>
      prop.required || !/default/i.test(one)
    );
    const value = prop.values ? undefined : defaultFor(prop, offered);
    if (value) imports.push(value);
    return value || prop.required ? `${prop.name}={${value ?? "…"}}` : [];
  });
  return {
    tag: `<${[name, ...attributes].join(" ")}>`,
    imports: imports.length > 0 ? imports : undefined,
  };
}

/** The component that an app is wrapped in, as far as its name and the README tell. */
export function providersOf(evidence: ProviderEvidence): Requirement[] {
  const { source, name, components, readme = "" } = evidence;
  const words = wordsOf(name).filter((word) => !COMMON_WORDS.has(word));
  const brands = [...words, words.join(""), ...words.map((word) => `${word}ui`)];
  const rank = (one: Component): number => {
    const folded = foldName(one.name);
    const isShown = !!wrappingTag(readme, one.name);
    const isBranded = brands.some((brand) =>
      [brand, `${brand}provider`, brand.replace(/s$/, "")].includes(folded)
    );
    const isThemed = brands.some((brand) => folded === `${brand}themeprovider`);
    const usual = USUAL_NAMES.indexOf(one.name);
    const isRoot = isBranded || isThemed || usual >= 0;
    if (isShown && (isRoot || /^Theme$|(?:App|Theme|Root)Provider$/.test(one.name))) return 0;
    // Templates' libraries are set up by a plugin, and their theme providers serve one part of a page.
    if (one.framework) return isBranded || isVueApp(one) ? 1 : Infinity;
    return isBranded ? 1 : isThemed ? 2 : usual >= 0 ? 3 + usual : Infinity;
  };
  // A package of one component is named after it, and that component is no provider.
  const candidates = components.length < 3
    ? []
    : components.filter((one) =>
      one.status === "current" && !one.icon && !one.namespace &&
      (/Provider$|^Theme$/.test(one.name) || isVueApp(one) ||
        one.props?.some(({ name }) => /theme/i.test(name))) &&
      rank(one) < Infinity
    );
  const [best] = candidates.sort((a, b) => rank(a) - rank(b));
  if (!best) return [];
  return [{
    kind: "provider",
    import: best.import,
    name: best.name,
    ...openingTag(best, evidence),
    source,
  }];
}

/** The component that sets a system's fonts and resets, where it takes nothing to do so. */
export function globalStylesOf(
  { source, components }: Pick<ProviderEvidence, "source" | "components">,
): Requirement[] {
  const found = components.find(({ name, status, props }) =>
    /^(?:GlobalStyles?|CssBaseline)$/.test(name) && status === "current" &&
    props?.every(({ name, required }) => !required && name !== "styles")
  );
  return found ? [{ kind: "component", import: found.import, name: found.name, source }] : [];
}
