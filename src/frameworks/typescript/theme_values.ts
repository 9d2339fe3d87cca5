import { basename, dirname } from "node:path";
import ts from "typescript";
import type { PropType } from "../../model/type_text.ts";
import { packageAround } from "../../project/locate.ts";
import { remember } from "../../system/collections/remember.ts";
import { foldName } from "../../system/text/names.ts";
import { nameText, typeNodeOf } from "./nodes.ts";

const THEME_PATH = /theme|recipe/i;
const THEME_CALL = /\b(?:create|extend)(?:Mui)?Theme\(|\bdefine(?:Slot)?Recipe\(/;
const TAG_CHARACTERS = 600;
const MAX_THEME_CHARACTERS = 200_000;

/** A key or a string in a theme. */
interface Word {
  text: string;
  file: string;
  /** The names of its file and of the keys, constants and functions round it, the outermost first. */
  path: string[];
  /** A key of a palette: its value has a `main` shade. */
  isColor: boolean;
}

function wordsIn(file: string, text: string): Word[] {
  const words: Word[] = [];
  function visit(node: ts.Node, path: string[]): void {
    if (ts.isImportDeclaration(node)) return;
    if (ts.isStringLiteralLike(node)) words.push({ text: node.text, file, path, isColor: false });
    const name = nameText((node as ts.NamedDeclaration).name);
    const isKey = ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node);
    if (name && isKey) {
      const value = ts.isPropertyAssignment(node) ? node.initializer : undefined;
      const isColor = !!value && ts.isObjectLiteralExpression(value) &&
        value.properties.some((one) => nameText(one.name) === "main");
      words.push({ text: name, file, path, isColor });
    }
    ts.forEachChild(node, (child) => visit(child, name ? [...path, name] : path));
  }
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest), [
    `${basename(dirname(file))}/${basename(file)}`,
  ]);
  return words.filter(({ text }) => /^[\w-]+$/.test(text));
}

/**
 * A theme may give a library's prop more values than its types have: nothing augments them in
 * JavaScript, and generated typings lack them until their generator has run.
 */
export class ThemeValues {
  #words?: Word[];
  readonly #used = new Map<string, Set<string>>();

  /** Each theme file that adds a value is added to `inputs`. */
  constructor(
    private readonly scripts: string[],
    private readonly read: (file: string) => string | undefined,
    private readonly inputs: string[],
  ) {}

  /** `type` with what the project's theme adds to the prop that is declared at `declaration`. */
  extend(prop: string, type: PropType, declaration: ts.Node | undefined): PropType {
    if (!declaration || !type.values || type.open && !type.patterns) return type;
    const isGenerated = declaration.getSourceFile().fileName.endsWith(".gen.d.ts");
    if (!isGenerated && !/\wOverrides\b/.test(typeNodeOf(declaration)?.getText() ?? "")) {
      return type;
    }
    const holder = ts.findAncestor(declaration, ts.isInterfaceDeclaration)?.name.text;
    if (!holder) return type;
    const owner = foldName(holder.replace(/(?:Own|Base)?(?:Props|Variant|TypeMap)$/, ""));

    const values = new Set(type.values);
    for (const { text, file, path, isColor } of this.#words ??= this.#readThemes()) {
      if (!isGenerated && /\.tsx?$/.test(file)) continue;
      const isAboutOwner = foldName(path.join()).includes(owner);
      const isDeclared = path.at(-1) === prop && /^(?:variants|props)$/.test(path.at(-2) ?? "");
      // A class key, as `sizeLarge`, may be a value or a slot. Only the app's use of it tells which.
      const value = text.replace(new RegExp(`^${prop}([A-Z])`), (_, first) => first.toLowerCase());
      const isValue = isColor && prop === "color" ||
        isAboutOwner && (isDeclared || this.#usedFor(owner, prop).has(value));
      if (!isValue || values.has(value)) continue;
      values.add(value);
      if (!this.inputs.includes(file)) this.inputs.push(file);
    }
    const added = [...values].slice(type.values.length).map((value) => ` | "${value}"`);
    return added.length === 0
      ? type
      : { ...type, type: type.type + added.join(""), values: [...values] };
  }

  #readThemes(): Word[] {
    return this.scripts.flatMap((file) => {
      const text = file.endsWith(".d.ts") ? "" : this.read(file) ?? "";
      const isTheme = THEME_CALL.test(text) || text.includes("styleOverrides") ||
        THEME_PATH.test(file) && THEME_PATH.test(file.slice(packageAround(dirname(file))?.length));
      return isTheme && text.length < MAX_THEME_CHARACTERS ? wordsIn(file, text) : [];
    });
  }

  /** The strings that the project's markup gives to `prop` soon after a tag that ends in `owner`. */
  #usedFor(owner: string, prop: string): Set<string> {
    return remember(this.#used, `${owner} ${prop}`, () => {
      const attribute = new RegExp(`\\s${prop}=(?:"[^"]*"|'[^']*'|\\{[^{}]*\\})`, "g");
      const tag = new RegExp(`<\\w*${owner}\\b(?=([^]{0,${TAG_CHARACTERS}}))`, "gi");
      const written = this.scripts.flatMap((file) => [...this.read(file)?.matchAll(tag) ?? []])
        .flatMap(([, markup]) => markup.split(/(?<!=)>$/m)[0].match(attribute) ?? []);
      return new Set(written.join().match(/(?<=["'])[\w-]+(?=["'])/g));
    });
  }
}
