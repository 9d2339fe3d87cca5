import type { Api, Catalog, Component } from "../../model/catalog.ts";
import { CatalogIndex } from "../../model/catalog_index.ts";
import type { Found } from "../../model/lookup.ts";
import { withoutPrefix } from "../../model/status.ts";
import { remember } from "../../system/collections/remember.ts";
import { type ApiChanges, type Change, change, nowText } from "./change.ts";
import { outletChanges } from "./outlet_changes.ts";
import { adviceOf, propChanges } from "./prop_changes.ts";
import { counterpartOf, modulesOf, renamedTo, standIn } from "./successors.ts";
import { type TokenChange, tokenChanges } from "./token_changes.ts";

const apisOf = (component: Component): Found[] =>
  [component, ...component.parts].map((api) => ({ component, api }));

const nounOf = ({ api, component }: Found): "component" | "part" =>
  api === component ? "component" : "part";

/** The name under which a module exports a component. */
function exportName(one: Component, specifier: string): string {
  if (one.customElement) return "*";
  const isDefault = one.defaultExport && one.import === specifier ||
    one.defaultFrom?.includes(specifier) && !one.alsoFrom?.includes(specifier) &&
      one.import !== specifier;
  return isDefault ? "default" : one.name;
}

/** Every difference between two catalogs that code can notice, filed by what it would hit. */
export class Comparison {
  readonly changes: Change[] = [];
  readonly old: CatalogIndex;
  readonly next: CatalogIndex;
  /** By the old module, then by the exported name. `*` is the module itself. */
  readonly imports = new Map<string, Map<string, Change>>();
  /** By a component or part of either catalog. */
  readonly apis = new Map<Api, ApiChanges>();
  readonly tokens: TokenChange[];
  /** The components whose props one catalog knows and the other does not. */
  readonly notCompared: string[] = [];

  constructor(before: Catalog, after: Catalog) {
    this.old = CatalogIndex.of(before);
    this.next = CatalogIndex.of(after);
    this.#compareComponents();
    this.#compareExports();
    this.tokens = tokenChanges(before.tokens, after.tokens);
    for (const token of this.tokens) this.changes.push(token.change);
  }

  #add(made: Change): Change {
    this.changes.push(made);
    return made;
  }

  #atImport(specifier: string, name: string, made: Change): void {
    remember(this.imports, specifier, () => new Map()).set(name, made);
  }

  #compareComponents(): void {
    const unmatched = new Set(this.next.catalog.components.flatMap(apisOf).map(({ api }) => api));
    const lost: Found[] = [];
    for (const component of this.old.catalog.components) {
      const counterpart = counterpartOf(component, this.next);
      if (!counterpart) {
        lost.push({ component, api: component });
        continue;
      }
      this.#noteMoves(component, counterpart.component, counterpart.certain);
      for (const before of apisOf(component)) {
        const after = apisOf(counterpart.component).find(({ api }) => api.name === before.api.name);
        if (after) this.#pair(before, after);
        else if (counterpart.component.partsComplete || !component.partsComplete) lost.push(before);
        else this.notCompared.push(before.api.name);
        unmatched.delete(after?.api as Api);
      }
    }
    const added = this.next.catalog.components.flatMap(apisOf).filter(({ api }) =>
      unmatched.has(api)
    );
    for (const before of lost) unmatched.delete(this.#noteLoss(before, added)?.api as Api);
    for (const found of added) {
      const { api, component } = found;
      // The parts of a new component are no news of their own.
      if (!unmatched.has(api) || api !== component && added.some((one) => one.api === component)) {
        continue;
      }
      const message = `\`${api.name}\` is new, in \`${component.import}\`.`;
      this.#add(change(`${nounOf(found)}-added`, api.name, message));
    }
  }

  #pair(before: Found, after: Found, renamed?: Change): ApiChanges {
    const [old, next] = [before.api, after.api];
    const { name } = old;
    const entry: ApiChanges = { before, after, own: renamed, members: new Map() };
    this.apis.set(old, entry);
    if (!this.apis.has(next)) this.apis.set(next, renamed ? { ...entry, own: undefined } : entry);
    if (next.namespace && !old.namespace && !renamed) {
      const to = after.component.parts.find((part) => part.name === `${name}.Root`)?.name;
      const message = `\`${name}\` now only holds parts, and cannot be rendered.` +
        (to ? ` Start from \`${to}\`.` : "");
      entry.own = this.#add(change("component-split", name, message, { to }));
      return entry;
    }
    if (next.status === "deprecated" && old.status !== "deprecated" && !renamed) {
      const message = `\`${name}\` is deprecated.${adviceOf(next.replacement)}`;
      entry.own = this.#add(change(`${nounOf(before)}-deprecated`, name, message));
    }
    if (!old.props !== !next.props && !old.namespace && !next.namespace) {
      this.notCompared.push(name);
    }
    const props = propChanges(old, next);
    for (const [key, made] of outletChanges(old, next)) props.members.set(key, [made]);
    for (const one of [entry, this.apis.get(next)!]) {
      if (one.before === before) Object.assign(one, props);
    }
    for (const made of [...props.members.values(), props.narrowed ?? []].flat()) this.#add(made);
    return entry;
  }

  #noteMoves(before: Component, after: Component, certain: boolean): void {
    const { name } = before;
    const isKept = (specifier: string): boolean => {
      const exported = exportName(before, specifier);
      return exported === "*"
        ? modulesOf(after).includes(specifier)
        : this.next.exports(specifier, exported) || !!this.next.exportedBy(specifier, exported);
    };
    const left = modulesOf(before).filter((specifier) => !isKept(specifier));
    if (left.length === 0) return;
    const form = !before.defaultExport === !after.defaultExport
      ? ""
      : `, as ${after.defaultExport ? "the default" : "a named"} export`;
    const message = `\`${name}\` has left \`${left.join("`, `")}\`. ` +
      `${certain ? "It is" : "There is one, with other props,"} in \`${after.import}\`${form}.`;
    const moved = change("component-moved", name, message, {
      to: after.import,
      certain: certain && !form,
    });
    this.#add(moved);
    for (const specifier of left) this.#atImport(specifier, exportName(before, specifier), moved);
  }

  /** Gives what it was renamed to, if anything. */
  #noteLoss(before: Found, added: Found[]): Found | undefined {
    const { api, component } = before;
    const { name } = api;
    const noun = nounOf(before);
    const modules = noun === "component" ? modulesOf(component) : [];
    if (modules.some((specifier) => this.next.exports(specifier, name))) {
      return void this.notCompared.push(name);
    }
    const renamed = renamedTo(before, added, this.next);
    const to = renamed?.found.api.name ??
      (api === component ? standIn(component, this.next) : undefined);
    const made = this.#add(change(`${noun}-${renamed ? "renamed" : "removed"}`, name, "", { to }));
    if (renamed) {
      const { members, narrowed } = this.#pair(before, renamed.found, made);
      const isSafe = !narrowed && ![...members.values()].flat().some(({ breaking }) => breaking);
      const home = renamed.found.component.import;
      made.certain = renamed.stated && isSafe && modulesOf(component).includes(home);
      const where = modulesOf(component).includes(home) ? "" : `, in \`${home}\``;
      made.message = `\`${name}\` ${nowText({ to: to!, certain: renamed.stated })}${where}.`;
    } else {
      this.apis.set(api, { before, own: made, members: new Map() });
      const advice = adviceOf(api.replacement) || (to ? ` Look at \`${to}\`.` : "");
      made.message = `\`${name}\` is gone.${advice}`;
    }
    for (const specifier of modules) {
      // Several custom elements may share a module, which then stays.
      if (!component.customElement) {
        this.#atImport(specifier, exportName(component, specifier), made);
      }
    }
    return renamed?.found;
  }

  /** Hooks, functions and types, of which only the names are compared. */
  #compareExports(): void {
    const [old, next] = [this.old.catalog.modules, this.next.catalog.modules];
    for (const [specifier, { names }] of Object.entries(old)) {
      const isGone = !this.next.specifiers.has(specifier);
      if (!isGone && !next[specifier]?.complete) continue;
      for (const name of names) {
        if (this.next.exports(specifier, name) || this.imports.get(specifier)?.has(name)) continue;
        const homes = Object.keys(next).filter((other) =>
          name !== "default" && this.next.exports(other, name)
        );
        const subject = name === "default" ? specifier : name;
        const lost = name === "default"
          ? `\`${specifier}\` has no default export any more.`
          : `\`${name}\` has left \`${specifier}\`.`;
        const to = withoutPrefix(name);
        const made = homes.length === 0 && this.next.exports(specifier, to)
          ? change("export-renamed", name, `\`${name}\` ${nowText({ to, certain: false })}.`, {
            to,
          })
          : homes.length === 0
          ? change("export-removed", subject, lost)
          : change("export-moved", subject, `${lost} It is in \`${homes[0]}\`.`, {
            to: homes[0],
            certain: homes.length === 1 && this.next.named(name).length === 0,
          });
        this.#atImport(specifier, name, this.#add(made));
      }
      if (isGone && !this.imports.get(specifier)?.has("*")) {
        const gone = change("module-removed", specifier, `\`${specifier}\` is gone.`);
        this.#atImport(specifier, "*", this.#add(gone));
      }
    }
    const known = new Set(Object.values(old).flatMap(({ names }) => names));
    for (const [specifier, { names }] of Object.entries(next)) {
      for (const name of old[specifier]?.complete === false ? [] : names) {
        if (known.has(name) || name === "default" || this.next.named(name).length > 0) continue;
        known.add(name);
        this.#add(change("export-added", name, `\`${name}\` is new, in \`${specifier}\`.`));
      }
    }
  }
}
