import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { readScript, SCRIPT_FILE } from "../../syntax/script.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { SASS_OR_LESS } from "../css/stylesheet_file.ts";
import { MAX_SCRIPT, type ThemedPackage } from "../themed_packages.ts";
import type { Reference } from "./reference.ts";
import { scriptReferences } from "./script_references.ts";
import {
  beginningsSetIn,
  propertiesSetIn,
  propertyReferences,
  variableReferences,
  withoutComments,
} from "./sheet_references.ts";

/** Served as they are, or written by a tool. */
const NOT_APP_CODE = /(?:^|\/)(?:public|vendor|generated|styled-system)\/|\.min\.css$|\.json\w?$/;
const MAY_STYLE =
  /olor|background|border|padding|margin|gap|font|adius|hadow|\b(?:bg|[pm][xy]?)[=:]/;
const IMPORT = /\b(?:from|import|require\(|@use|@plugin)\s*["']~?([@\w][^"'\s]*)["']/g;
/** A corner of the app, such as one widget or an embedded page, has less than this share of its files. */
const CORNER = 0.1;

/** What the code of one package takes from elsewhere. */
export class PackageUse {
  readonly references: Reference[] = [];
  /** Its scripts, stylesheets and pages, without their comments. */
  readonly texts: Map<string, string> = new Map();
  /** The custom properties that it gives a value to. */
  readonly setProperties: Set<string> = new Set();
  readonly #setBeginnings = new Set<string>();
  /** The modules of installed packages that it imports, the most imported first. */
  readonly modules: string[];

  constructor(readonly owner: ThemedPackage, folders: Folders) {
    const imports: string[] = [];
    for (const file of owner.files.filter((path) => !NOT_APP_CODE.test(path))) {
      const whole = folders.read(file) ?? "";
      if (whole.length > MAX_SCRIPT) continue;
      const text = withoutComments(whole);
      this.texts.set(file, text);
      const own = propertiesSetIn(text);
      for (const name of own) this.setProperties.add(name);
      for (const start of beginningsSetIn(text)) this.#setBeginnings.add(start);
      imports.push(...Array.from(text.matchAll(IMPORT), ([, specifier]) => specifier));
      const isScript = SCRIPT_FILE.test(file) && MAY_STYLE.test(text);
      this.references.push(
        ...propertyReferences(file, text).filter(({ path }) => !own.has(path[0])),
        ...SASS_OR_LESS.test(file) ? variableReferences(file, text) : [],
        ...isScript ? scriptReferences(readScript(file, whole, { lean: true })) : [],
      );
    }
    this.modules = [...Map.groupBy(imports, (one) => one)].filter(([specifier]) => {
      const name = packageNameOf(specifier);
      return name && folders.installed(name, owner.home) && !folders.linked(name, owner.home);
    }).sort((a, b) => b[1].length - a[1].length).map(([specifier]) => specifier);
  }

  /** Whether it sets a custom property, or puts together names that begin like this one. */
  sets(name: string): boolean {
    return this.setProperties.has(name) ||
      this.#setBeginnings.values().some((start) => start !== "--" && name.startsWith(start));
  }

  /** Whether several files make `references`, and these do not all lie in one corner of the app. */
  areWidespread(references: Reference[]): boolean {
    const files = [...new Set(references.map(({ file }) => file))];
    if (files.length < 2) return false;
    let folder = posix.dirname(files[0]);
    const liesIn = (file: string): boolean => folder === "." || file.startsWith(`${folder}/`);
    while (!files.every(liesIn)) folder = posix.dirname(folder);
    return !this.isCorner(`${folder}/`);
  }

  isCorner(folder: string): boolean {
    const own = [...this.texts.keys()].filter((path) => path.startsWith(folder));
    return folder !== "./" && own.length < CORNER * this.texts.size;
  }
}
