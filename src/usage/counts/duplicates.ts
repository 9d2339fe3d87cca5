import { isDecoration, isGenericName } from "../../catalog/detect/names.ts";
import type { Catalog, Component } from "../../model/catalog.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { readConcepts } from "../../search/concepts/lexicon.ts";
import { remember } from "../../system/collections/remember.ts";
import { foldName, packageNameOf, wordsOf } from "../../system/text/names.ts";
import type { FileUsage, OtherComponent } from "./file_usage.ts";

/** A first word that says whose a component is, and not what it is. */
const OWNER_WORD =
  /^(?:My|Our|App|Base|Basic|Common|Custom|Legacy|New|Old|Simple|Styled|Ui|UI)(?=[A-Z])/;

const lastWord = (name: string): string | undefined => wordsOf(name).at(-1);

/** Tells which of the system's components another one does the job of. */
export class Duplicates {
  readonly #byName = new Map<string, Component>();
  readonly #byConcept = new Map<string, Component>();
  readonly #files: Map<string, FileUsage>;
  readonly #packages: Set<string | undefined>;
  readonly #verdicts = new Map<string, Component | undefined>();
  #concepts?: Map<string, string>;

  constructor({ components }: Catalog, files: FileUsage[]) {
    this.#files = new Map(files.map((file) => [file.path, file]));
    this.#packages = new Set(components.map((one) => packageNameOf(one.import)));
    for (const one of components) {
      if (one.icon || one.parent || one.status === "deprecated") continue;
      const name = one.customElement ? one.name.replace(/^[^-]+-/, "") : one.name;
      remember(this.#byName, foldName(name), () => one);
      for (const id of conceptsOf(one)) remember(this.#byConcept, id, () => one);
    }
  }

  of(other: OtherComponent): Component | undefined {
    return remember(this.#verdicts, `${other.name} ${other.from}`, () => {
      const name = other.name.replace(/\.Root$/, "");
      if (name.includes(".") || isDecoration(name)) return undefined;
      if (other.isOwn) return this.#ofOwn(name, other.from);
      return isGenericName(name) && !this.#packages.has(other.from)
        ? this.#namesake(name)
        : undefined;
    });
  }

  #namesake(name: string): Component | undefined {
    const [whole, bare] = [name, name.replace(OWNER_WORD, "")].map(foldName);
    const same = this.#byName.get(whole) ?? this.#byName.get(bare);
    if (same || !isGenericName(name)) return same;
    this.#concepts ??= new Map(
      readConcepts().flatMap(({ id, names }) => names.map((one) => [foldName(one), id] as const)),
    );
    return this.#byConcept.get(this.#concepts.get(bare) ?? "");
  }

  #ofOwn(name: string, path: string): Component | undefined {
    const file = this.#files.get(path);
    // What a file that was not read is made of is not known.
    if (!file || file.kind === "system") return undefined;
    // `FancyButton` says nothing by its name alone, but does when it draws a <button>.
    const drawn = file.elements.find(({ raw }) => raw && lastWord(raw.instead) === lastWord(name));
    const rival = this.#namesake(name) ?? this.#byName.get(foldName(drawn?.raw?.instead ?? ""));
    if (!rival) return undefined;
    const isAlike = (part: Component): boolean =>
      part === rival || part.parent === rival.name || lastWord(part.name) === lastWord(name) ||
      conceptsOf(part).some((id) => conceptsOf(rival).includes(id));
    return this.#builtFrom(file).some(isAlike) ? undefined : rival;
  }

  /** The system's components in a file, and in the files of the project's components that it uses. */
  #builtFrom(start: FileUsage): Component[] {
    const parts = new Set<Component>();
    const files = new Set([start]);
    for (const { elements, passed } of files) {
      for (const { target } of passed) parts.add(target.component);
      for (const { target, other } of elements) {
        if (target) parts.add(target.component);
        const next = other?.isOwn && this.#files.get(other.from);
        if (next) files.add(next);
      }
    }
    return [...parts];
  }
}
