import type { Component } from "../../model/catalog.ts";
import { type CatalogIndex, outletOf, propOf } from "../../model/catalog_index.ts";
import type { Forward } from "../../model/facts.ts";
import type { Found } from "../../model/lookup.ts";
import type { Folders } from "../../project/folders.ts";
import type { Script } from "../../syntax/script.ts";
import type { Attribute, TemplateElement } from "../../syntax/template.ts";
import { remember } from "../../system/collections/remember.ts";
import { closest } from "../../system/text/closest.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { Claim, Identity, TagContext, Tags } from "../framework.ts";
import { type Owner, ownNames, templateOwnerOf } from "./own_directives.ts";
import { type OtherDirective, otherDirectives } from "./other_packages.ts";
import { matches, parseSelector, type Selector } from "./selectors.ts";

/** The inputs and outputs of Angular's own directives, and what the DOM has beyond attributes. */
const BUILT_IN =
  /^(?:ng(?:Model(?:Options|Group)?|Value|Switch|Plural|NonBindable|DefaultControl|ProjectAs|SkipHydration)$|ng(?:Template|Component)Outlet|form(?:(?:Control|Group|Array)(?:Name)?|Field|Root)$|field$|routerLink(?:Active(?:Options)?)?$|cdk|queryParams(?:Handling)?$|fragment$|state$|relativeTo$|replaceUrl$|skipLocationChange$|preserveFragment$|ariaCurrentWhenActive$|compareWith$|email$|scroll(?:Top|Left)$|innerText$|on:(?:ng[A-Z]|cdk|isActiveChange|window:|document:|body:|@))/;
const CONTROL = /^(?:button|a|input|textarea|select|table)$/;
const NAMES_A_CONTROL = /(?:Button|Btn|Input(?:Text)?|Textarea|Table)(?:Directive)?$/i;
/** With fewer tags under it, a first word is no library's prefix. */
const FEWEST_WITH_PREFIX = 8;
const FEWEST_OWN_WITH_PREFIX = 3;

const found = (component: Component): Found => ({ component, api: component });

const takes = (component: Component, name: string): boolean =>
  name.startsWith("on:")
    ? !!outletOf(component.events ?? [], name.slice(3))
    : !!propOf(component, name);

/** In Angular, an element is whatever the selectors that match it make of it. */
export class AngularTags implements Tags {
  readonly #index: CatalogIndex;
  readonly #folders: Folders;
  /** By the first attribute that a selector asks for, or else by its tag. */
  readonly #selectors = new Map<string, [Selector, Component][]>();
  readonly #tags = new Set<string>();
  readonly #owners = new WeakMap<Script, Owner>();
  readonly #ownNames = new Map<string, Set<string>>();
  readonly #others = new Map<string, OtherDirective[]>();

  constructor({ index, folders }: TagContext) {
    this.#index = index;
    this.#folders = folders;
    for (const component of index.catalog.components) {
      for (const selector of parseSelector(component.selector ?? "")) {
        const key = selector.attributes[0]?.[0] ?? selector.tag ?? "class";
        remember(this.#selectors, key, () => []).push([selector, component]);
        if (selector.tag?.includes("-")) this.#tags.add(selector.tag);
      }
    }
  }

  identifyElement({ tag, kind, attributes }: TemplateElement, script: Script): Identity {
    const matched = [tag, ...attributes.map(({ name }) => name.replace(/^on:/, ""))]
      .flatMap((key) => this.#selectors.get(key) ?? [])
      .filter(([selector]) => matches(selector, tag, attributes));
    // A tooltip on a button leaves it a bare button; a library's directive for buttons does not.
    const standsFor = ([selector, { name, directive }]: [Selector, Component]): boolean =>
      !directive || !!selector.tag && (kind !== "html" || CONTROL.test(tag)) ||
      (CONTROL.test(tag) || tag === "label") &&
        [name, ...selector.attributes.flat()].some((one) => NAMES_A_CONTROL.test(one ?? ""));
    const rank = ([, { directive, status }]: [Selector, Component]): number =>
      Number(!!directive) * 2 + Number(status === "deprecated");
    const [, main] = matched.filter(standsFor).sort((a, b) => rank(a) - rank(b))[0] ?? [];
    // A directive may only make a custom element's tag known to the compiler.
    if (main?.directive && this.#index.customElements.has(tag)) return { isCustomElement: true };
    const owner = remember(
      this.#owners,
      script,
      () =>
        templateOwnerOf(
          script.path,
          script.text,
          this.#folders,
          (name) => name.startsWith("@angular/") || this.#index.packages.has(name),
        ),
    );
    const claim = (attribute: Attribute): Claim | undefined => {
      const { name } = attribute;
      if (main && takes(main, name)) return undefined;
      const other = matched.find(([, component]) => takes(component, name))?.[1];
      if (other) return { forwardedTo: { target: found(other), name }, taken: "certainly" };
      if (!main) return undefined;
      if (BUILT_IN.test(name) || this.#selectors.has(name) || attribute.text?.value === true) {
        return { taken: "certainly" };
      }
      if (attribute.text && kind !== "html" && main.directive && main.props?.length === 0) {
        return { taken: "certainly" };
      }
      if (this.#ownOf(script).has(name.replace(/^on:/, ""))) return { taken: "certainly" };
      // Plain attributes and the DOM's events are common, and not worth reading other packages for.
      const isOthers = !attribute.text && !/^on:[a-z]+$/.test(name) &&
        this.#othersOf(script).some(({ selectors, names }) =>
          names.has(name.replace(/^on:/, "")) &&
          selectors.some((one) => matches(one, tag, attributes))
        );
      if (isOthers) return { taken: "certainly" };
      // The compiler lets any attribute through that is not bound.
      return attribute.text || owner.mayUseOthers ? { taken: "possibly" } : undefined;
    };
    if (!main) {
      return kind === "html" ? { claim } : { claim, ...this.#unlisted(tag, script, owner) };
    }
    const providers = matched.flatMap(([, one]) => [one.name, ...one.providedBy ?? []]);
    // A module or list of one package may hold the directives of another.
    const maySupply = ({ name, from }: Owner["imported"][number]): boolean =>
      providers.includes(name) ||
      packageNameOf(from) !== packageNameOf(main.import) &&
        this.#index.packages.has(packageNameOf(from) ?? "") &&
        this.#index.named(name).every((one) => one.name !== name);
    const isMissing = kind !== "html" && !main.file && !owner.mayUseOthers && !owner.allowsAnyTag &&
      !owner.imported.some(maySupply);
    if (isMissing && this.#ownOf(script).has(tag)) return { global: true };
    return { target: found(main), claim, global: true, unregistered: isMissing || undefined };
  }

  #ownOf({ path }: Script): Set<string> {
    const home = this.#folders.packageOf(path);
    return remember(this.#ownNames, home, () => ownNames(this.#folders, home));
  }

  #othersOf({ path }: Script): OtherDirective[] {
    const home = this.#folders.packageOf(path);
    return remember(
      this.#others,
      home,
      () => otherDirectives(this.#folders, home, (name) => this.#index.packages.has(name)),
    );
  }

  #unlisted(tag: string, script: Script, owner: Owner): Identity {
    if (this.#index.customElements.has(tag)) return { isCustomElement: true };
    if (
      /^(?:router-outlet$|cdk-)/.test(tag) || this.#tags.has(tag) || this.#ownOf(script).has(tag)
    ) {
      return { global: true };
    }
    if (this.#index.customElementsLike(tag).length > 0) return { isCustomElement: true };
    const prefix = tag.slice(0, tag.indexOf("-") + 1);
    const family = [...this.#tags].filter((one) => one.startsWith(prefix));
    const isInvented = !owner.allowsAnyTag &&
      (!owner.mayUseOthers || !!closest(tag, family));
    const isOfTheApp = !owner.mayUseOthers &&
      [...this.#ownOf(script)].filter((one) => one.startsWith(prefix)).length >=
        FEWEST_OWN_WITH_PREFIX;
    if (family.length < FEWEST_WITH_PREFIX && !isOfTheApp) return {};
    // A library's add-ons share its prefix.
    const isOthers = this.#othersOf(script).some(({ selectors }) =>
      selectors.some((one) => one.tag === tag)
    );
    return isOthers ? { global: true } : { unregistered: isInvented || isOfTheApp || undefined };
  }

  identify(): Identity {
    return {};
  }

  importBehind(): undefined {}

  receiver({ target }: Identity, name: string): Forward | undefined {
    return target && { target, name };
  }

  takesClasses(): boolean {
    return false;
  }

  styledBy(): undefined {}
}
