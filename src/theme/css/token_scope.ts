import type { AtRule, ChildNode, Container, Rule } from "postcss";

/** Where a custom property stands, if that makes it a token of the whole page. */
export interface TokenScope {
  dark: boolean;
  /** It is set on the root, in `@theme` or for plain dark mode. A named theme only fills in what those lack. */
  isDefault: boolean;
  /** The attribute or class that chooses its theme, as `data-theme=moss` or `class=moss`. */
  chosenBy?: string;
  /** The head of the Sass loop that it stands in. */
  each?: string;
  /** Its cascade layer, which for `@theme` is `theme`. */
  layer?: string;
}

const ROOT = /^&?(?::where\(|:is\()?(?::root|:host|html|body)(?![\w(-])/;
const PLAIN_ROOT = /^(?::root|:host|html)$/;
const NAMED_THEME =
  /^(?::where\(|:is\()?(?:\.[\w-]*(?:theme|light|dark)[\w-]*(?:\(\))?|\[[\w-]*(?:theme|mode|scheme)[^\]]*\])+\)?(?::where\([^)]*(?:light|dark)[^)]*\))?$/i;
/** The dark theme itself, and not one of several, as `.dark-dimmed` or `.dark.blue` is. */
const PLAIN_DARK =
  /^(?::root|html|body)?(?:\.(?:theme-)?dark(?:-theme|-mode)?|\[[\w-]+=["']?dark["']?\])$/;
const CHOOSER = /^(?::root|html|body)?(?:\[([\w-]+)=["']?([\w-]+)["']?\]|\.([\w-]+))$/;
/** `.btn-dark` is a look of one component, and no theme. */
const COMPONENT_VARIANT =
  /^\.(?:btn|button|navbar|table|dropdown|carousel|list|alert|sidebar|badge|link|text|bg|card)-/;

const selectsPage = (selector: string): boolean =>
  ROOT.test(selector) && !/[ >]\s*[.\w]/.test(selector.replace(/\(.*\)/, "")) ||
  NAMED_THEME.test(selector.replace(/:root|:not\([^)]*\)/g, "")) &&
    !COMPONENT_VARIANT.test(selector);

/** As in `:root, .dark`, a page may start in its dark theme. */
function isForDark(selectors: string[]): boolean {
  const chosen = selectors.filter((one) => !PLAIN_ROOT.test(one));
  return (chosen.length > 0 || selectors.length === 0) &&
    chosen.every((one) => /dark/i.test(one.replace(/:not\([^)]*\)/g, "")));
}

const MIN_SCOPED_TOKENS = 20;

/** An app can keep its theme on a class of its own. A component's variables would carry its name. */
function isAppScope({ selector, nodes, parent }: Rule): boolean {
  const [, word] = parent?.type === "root" && /^[.#]([a-z]+)[a-z-]*$/i.exec(selector) || [];
  if (!word || nodes.length < MIN_SCOPED_TOKENS) return false;
  const names = nodes.flatMap((node) =>
    node.type === "decl" && node.prop.startsWith("--") ? node.prop : []
  );
  return names.filter((name) => !name.includes(word.toLowerCase())).length >= MIN_SCOPED_TOKENS;
}

/** A mixin without arguments that its own stylesheet applies to the root. */
function isIncludedInRoot(mixin: AtRule): boolean {
  const nameOf = ({ params }: AtRule): string => params.replace(/\(\)$/, "");
  return mixin.root().some((rule) =>
    rule.type === "rule" && rule.selectors.some((one) => PLAIN_ROOT.test(one)) &&
    rule.some((one) =>
      one.type === "atrule" && one.name === "include" && nameOf(one) === nameOf(mixin)
    )
  );
}

/** Undefined where the custom properties in `container` belong to one component or screen size. */
export function tokenScopeOf(container: Container): TokenScope | undefined {
  let isGlobal = false;
  let dark = false;
  let each: string | undefined;
  let layer: string | undefined;
  let isDefault = container.type !== "rule" ||
    (container as Rule).selectors.some((one) => PLAIN_ROOT.test(one) || PLAIN_DARK.test(one));
  for (let node = container; node.type !== "root"; node = node.parent as Container) {
    if (node.type === "rule") {
      const { selector, selectors } = node as Rule;
      const ofPage = isAppScope(node as Rule) ? selectors : selectors.filter(selectsPage);
      const isNestedDark = selector.startsWith("&") && selector.includes("dark");
      if (ofPage.length === 0 && !isNestedDark) return undefined;
      isGlobal ||= !isNestedDark;
      dark ||= isForDark(ofPage);
      continue;
    }
    const { name, params } = node as AtRule;
    if (name === "each") each = params;
    if (name === "layer" || name === "theme") layer = name === "layer" ? params : name;
    if (name === "each" || name === "if") continue;
    if (name === "mixin" && !params.includes("dark") && isIncludedInRoot(node as AtRule)) {
      isGlobal = true;
      continue;
    }
    const isThemeMixin = name === "mixin" &&
        /^[\w-]*(?:theme|light|dark)|^[\w-]*(?:primitive|palette|tokens)[\w-]*(?:\(\))?$/i.test(
          params,
        ) ||
      name === "include" && /^[\w.-]*(?:mode|theme)\(dark\b/.test(params);
    isGlobal ||= name === "theme" || isThemeMixin;
    if (name === "theme") continue;
    if (params.includes("dark")) dark = true;
    else if (isThemeMixin || /scheme:\s*light|^light$/.test(params)) isDefault = false;
    else if (name !== "layer") return undefined;
  }
  if (!isGlobal) return undefined;
  // As in `[data-dark-theme="light"]`, a page can choose the light theme for the night too.
  if ((container as Rule).selectors?.every((one) => /=["']?light["']?\]$/.test(one))) dark = false;
  const [, attribute = "class", value, className] =
    CHOOSER.exec((container as Rule).selector ?? "") ?? [];
  const name = value ?? className;
  return { dark, isDefault, each, layer, chosenBy: name && `${attribute}=${name}` };
}

/** The comment on the same line as `nodes[index]`, or a doc comment or a lone one on the line before. */
export function commentOn(nodes: ChildNode[], index: number): string | undefined {
  const [before, after] = [nodes[index - 1], nodes[index + 1]];
  if (after?.type === "comment" && !after.raws.before?.includes("\n")) return after.text;
  if (before?.type !== "comment" || !before.raws.before?.includes("\n")) return undefined;
  const headsGroup = after?.type === "decl" && !after.raws.before?.includes("\n\n");
  return !headsGroup || /^\*|@deprecated|\.$/.test(before.text) ? before.text : undefined;
}
