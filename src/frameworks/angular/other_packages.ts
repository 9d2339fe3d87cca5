import type { Folders } from "../../project/folders.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../project/walk.ts";
import { parseSelector, type Selector } from "./selectors.ts";

/** A directive of a package that the catalog does not hold. `names` has its inputs and outputs, among other words. */
export interface OtherDirective {
  selectors: Selector[];
  names: Set<string>;
}

const DECLARATION = /ɵɵ(?:Component|Directive)Declaration<[^"\n]*?, "((?:\\.|[^"\\])*)", (.*)/g;

/** Those of the Angular libraries that the package in `home` depends on. This reads many files, so ask only before reporting a name. */
export function otherDirectives(
  folders: Folders,
  home: string,
  isListed: (name: string) => boolean,
): OtherDirective[] {
  return dependenciesOf(folders.manifest(home)).flatMap((name) => {
    const folder = !isListed(name) && folders.installed(name, home);
    if (!folder || !dependenciesOf(folders.manifest(folder)).includes("@angular/core")) return [];
    return filesUnder(folders, folder, (file) => file.endsWith(".d.ts"), WHOLE_PACKAGE)
      .flatMap((path) => [...folders.read(path)?.matchAll(DECLARATION) ?? []])
      .map(([, selector, rest]) => ({
        selectors: parseSelector(selector.replace(/\\n|\\/g, "")),
        names: new Set(`${selector} ${rest}`.match(/[\w$-]+/g)),
      }));
  });
}
