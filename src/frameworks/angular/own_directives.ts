import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { filesUnder } from "../../project/walk.ts";
import { importsIn } from "../../syntax/imports.ts";
import { packageNameOf } from "../../system/text/names.ts";

/** What the decorator of the component that owns a template lets it use. */
export interface Owner {
  /** What its `imports` name, as far as that can be told. */
  imported: { name: string; from: string }[];
  /** It may use directives of which dsx knows nothing. */
  mayUseOthers: boolean;
  allowsAnyTag: boolean;
}

/** `isKnown` tells a package whose directives are all in the catalog, or are Angular's own. */
export function templateOwnerOf(
  path: string,
  text: string,
  folders: Folders,
  isKnown: (name: string) => boolean,
): Owner {
  const code = /\.html?$/i.test(path) ? folders.read(path.replace(/\.html?$/i, ".ts")) ?? "" : text;
  const [list, other] = [...code.matchAll(/\bimports\s*:\s*(?:\[([^\]]*)\]|\S)/g)].map((
    [, inner],
  ) => inner);
  const allowsAnyTag = /_SCHEMA\b/.test(code);
  const isAlone = code.split("@Component(").length === 2 && !/standalone\s*:\s*false/.test(code);
  if (list === undefined || other !== undefined || !isAlone) {
    return { imported: [], mayUseOthers: true, allowsAnyTag };
  }
  const imports = importsIn(code);
  const items = list.replace(/\/\/.*|\/\*[^]*?\*\//g, "").split(",").map((one) => one.trim())
    .filter(Boolean)
    .map((local) => imports.find((one) => one.local === local));
  const isPackaged = (from: string): boolean => {
    const name = packageNameOf(from);
    return !!name && !!folders.installed(name, posix.dirname(path));
  };
  // An app's module or list of imports may hold anything.
  const isPlain = items.every((item) =>
    item &&
    (isPackaged(item.from)
      ? isKnown(packageNameOf(item.from)!)
      : !/Module$|Imports$|^[a-z]|^[A-Z_]+$/.test(item.name))
  );
  return { imported: items.flatMap((item) => item ?? []), mayUseOthers: !isPlain, allowsAnyTag };
}

/** The tags and attributes in the selectors of the package's own components, and its directives' inputs. */
export function ownNames(folders: Folders, home: string): Set<string> {
  const names = new Set<string>();
  for (const path of filesUnder(folders, home, (name) => /(?<!\.spec|\.d)\.ts$/.test(name))) {
    const text = folders.read(path) ?? "";
    const selectors = [...text.matchAll(/\bselector\s*:\s*["'`]([^`]*?)["'`]\s*[,}]/g)].map((
      [, one],
    ) => one).join();
    const inputs = selectors.includes("[")
      ? text.match(
        /@(?:In|Out)put\([^]*?[:=;]|[\w$]+(?=\s*=\s*(?:input|model|output)\b)|\b(?:alias|inputs)\s*:.*/g,
      )
      : [];
    const defined = text.match(/(?<=(?:customElements\.define|@customElement)\(\s*["'`])[\w-]+/g) ??
      [];
    for (const name of defined) names.add(name);
    for (const name of `${selectors} ${inputs?.join(" ")}`.match(/[\w$-]+/g) ?? []) names.add(name);
  }
  return names;
}
