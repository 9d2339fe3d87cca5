import type { Project } from "../../check/project/project.ts";
import { missingProp } from "../../check/rules/missing_prop.ts";
import type { Rule } from "../../check/rules/rule.ts";
import { unknownProp } from "../../check/rules/unknown_prop.ts";
import { replacing } from "../../check/rules/wording.ts";
import type { Prop } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts, PropFact } from "../../model/facts.ts";
import type { Found } from "../../model/lookup.ts";
import { sameWord } from "../../search/guess/words.ts";
import { remember } from "../../system/collections/remember.ts";
import { camelCase } from "../../system/text/names.ts";
import { forwardOf, isCopy } from "../wrappers.ts";
import type { ApiChanges, Change } from "./change.ts";
import type { Comparison } from "./comparison.ts";
import type { Hit } from "./hit.ts";
import { renameTags } from "./import_hits.ts";
import { narrowing } from "./prop_changes.ts";
import { sortsOf } from "./types.ts";

const isLoss = ({ kind }: Change): boolean =>
  /^(?:prop|event|slot)-(?:removed|renamed)$/.test(kind);

/** Also finds an element whose import has been moved or renamed already. */
function changesFor({ target, imported, tag }: ElementFact, { apis, next }: Comparison) {
  if (target) return apis.get(target.api);
  const component = imported && next.exportedBy(imported.specifier, imported.name);
  const found = component && next.part(component, tag.split(".").slice(1));
  return found && apis.get(found.api);
}

function changesOf({ members }: ApiChanges, name: string): Change[] {
  // HTML, Vue and their like take a prop in either spelling.
  const key = members.has(name) || !name.includes("-")
    ? name
    : [...members.keys()].find((other) => sameWord(other, name));
  return members.get(key!) ?? [];
}

/** The hits of changes to what a prop takes. `written` may be a wrapper's prop. */
function valueHits(written: PropFact, changes: Change[], after: Prop | undefined): Hit[] {
  const offset = written.start;
  const values = written.values.filter(({ guarded }) => !guarded);
  return changes.flatMap((change): Hit[] => {
    const { kind, subject, to, certain } = change;
    if (kind.endsWith("-deprecated")) return [{ change, offset }];
    if (kind === "value-removed" || kind === "value-renamed") {
      return values.filter(({ value }) => subject.endsWith(`="${value}"`)).map((found) => {
        const isSafe = certain && found.verbatim && !written.forwardedTo && /^[\w.-]+$/.test(to!);
        return { change, offset, fix: isSafe ? replacing(found, to!) : undefined };
      });
    }
    if (kind !== "values-narrowed" && kind !== "prop-retyped") return [];
    const sorts = after && sortsOf(after);
    const isRefused = ({ value }: (typeof values)[number]): boolean =>
      kind === "prop-retyped"
        ? !!sorts && !sorts.has(typeof value)
        : typeof value !== "boolean" && !(after?.open && typeof value === "number") &&
          !after?.values?.includes(String(value)) &&
          !changes.some((other) => other.subject.endsWith(`="${value}"`));
    if (values.some(isRefused) && (change.breaking || change.unsure)) {
      change.breaking = true;
      change.unsure = undefined;
      return [{ change, offset }];
    }
    const mayBreak = (change.breaking || change.unsure) &&
      (!written.complete || !sorts && !after?.values && kind === "prop-retyped");
    return mayBreak ? [{ change, offset, related: true }] : [];
  });
}

/** Finds the places in one file's markup that changes hit. */
export class ElementHits {
  /** The tags whose renaming has been worked out, which covers all their uses at once. */
  readonly #renames = new Map<string, Hit["fix"]>();

  constructor(
    private readonly facts: FileFacts,
    private readonly comparison: Comparison,
    private readonly project: Project,
  ) {}

  of(element: ElementFact, isImportBroken: boolean): Hit[] {
    const entry = changesFor(element, this.comparison);
    if (!entry) return this.#throughWrapper(element);
    const { own, after, before } = entry;
    const hits: Hit[] = [];
    if (own && !(isImportBroken && own.breaking)) {
      const canRename = own.certain && element.tag === before.api.name;
      const fix = canRename
        ? remember(this.#renames, element.tag, () => renameTags(element.tag, own.to!, this.facts))
        : undefined;
      hits.push({ change: own, offset: element.start, fix });
    }
    if (!after || after.api.namespace) return hits;
    // A compiler says nothing of the props until the tag itself is put right.
    const isMasked = isImportBroken || own?.breaking;
    const inner = this.#ofProps(element, entry, after);
    return hits.concat(isMasked ? inner.map((hit) => ({ ...hit, related: true })) : inner);
  }

  /** The subjects that a rule reports once the element is of `after`, and did not before. */
  #newly(rule: Rule, element: ElementFact, { before }: ApiChanges, after: Found): string[] {
    const context = { project: this.project, notMeasured() {} };
    const subjects = (target: Found): string[] =>
      rule.check({ ...this.facts, elements: [{ ...element, target }] }, context)
        .map(({ subject }) => subject);
    const now = subjects(after);
    const earlier = now.length > 0 ? subjects(before) : [];
    return now.filter((subject) => !earlier.includes(subject));
  }

  #ofProps(element: ElementFact, entry: ApiChanges, after: Found): Hit[] {
    const refused = this.#newly(unknownProp, element, entry, after);
    const given = element.props.map(({ name, binds }) => binds ?? name);
    const hits = element.props.flatMap((written, at): Hit[] => {
      const changes = changesOf(entry, given[at]);
      const isRefused = refused.includes(written.name) || refused.includes(given[at]);
      const lost = changes.find(isLoss);
      if (lost) {
        // What goes on to an element or an unknown component no longer does what it did.
        const goesOn = after.api.fallthrough || element.as && !element.as.tag && !element.as.target;
        const isTaken = !isRefused && after.api.propsComplete && !goesOn;
        const related = written.spread || isTaken && lost.kind.startsWith("prop-");
        return [{
          change: lost,
          offset: written.start,
          related,
          fix: this.#renameProp(element, written, lost),
        }];
      }
      if (isRefused) return [{ change: this.#narrowed(entry, given[at]), offset: written.start }];
      return valueHits(
        written,
        changes,
        propOf(after.api, given[at]) ?? propOf(after.api, camelCase(given[at])),
      );
    });
    const renamedTo = hits.map(({ change }) => change.kind === "prop-renamed" && change.to);
    const missing = this.#newly(missingProp, element, entry, after)
      .filter((name) => !renamedTo.includes(name))
      .flatMap((name) => changesOf(entry, name).filter(({ kind }) => kind === "prop-required"));
    const defaulted = [...entry.members].filter(([name]) =>
      !given.some((one) => sameWord(one, name))
    )
      .flatMap(([, changes]) => changes.filter(({ kind }) => kind === "prop-default"));
    return hits.concat(
      missing.map((change) => ({ change, offset: element.start })),
      defaulted.map((change) => ({ change, offset: element.start, related: true })),
    );
  }

  #renameProp(element: ElementFact, written: PropFact, { to, certain }: Change): Hit["fix"] {
    const { text } = this.facts;
    // In `{tone}` and `:tone` the name is also a variable's, and a spread may hold either name.
    const standsAlone = text.slice(written.start, written.end) === written.name && !written.binds &&
      written.kind !== "model" &&
      (/\s/.test(text[written.start - 1]) || text[written.end] === "=");
    const isTaken = element.hasSpread ||
      element.props.some(({ name }) => sameWord(name, to ?? "") && name !== written.name);
    return certain && standsAlone && !isTaken ? replacing(written, to!) : undefined;
  }

  /** Where the old catalog did not list all that was taken, only the project shows what is lost. */
  #narrowed(entry: ApiChanges, name: string): Change {
    if (!entry.narrowed) {
      this.comparison.changes.push(entry.narrowed = narrowing(entry.before.api, []));
    }
    const names = [name, ...entry.narrowed.names!.filter((other) => other !== name)];
    const { message } = narrowing(entry.before.api, names);
    return Object.assign(entry.narrowed, { names, message });
  }

  #throughWrapper(element: ElementFact): Hit[] {
    return element.props.flatMap((written) => {
      const { target, name } = forwardOf(element, written) ?? {};
      const entry = target && this.comparison.apis.get(target.api);
      if (!entry?.after) return [];
      const changes = changesOf(entry, name!);
      const lost = changes.find(isLoss) ??
        (entry.narrowed?.names?.includes(name!) ? entry.narrowed : undefined);
      if (!lost) return valueHits(written, changes, propOf(entry.after.api, name!));
      // Whether a wrapper's own type still takes it depends on how that type is written.
      const related = !isCopy(element) || written.spread;
      return name === written.name ? { change: lost, offset: written.start, related } : [];
    });
  }
}
