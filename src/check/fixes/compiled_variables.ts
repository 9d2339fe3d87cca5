import { posix } from "node:path";
import { linkTarget } from "./links.ts";
import type { PackageFiles } from "./package_files.ts";
import { declarationsIn, surroundings } from "./sheet_nodes.ts";
import type { Resolved } from "./variables.ts";

const TOP_LEVEL_IMPORT =
  /^@(use|import)\s+(?:\((?:reference|less|once)\)\s*)?["']([^"']+)["'](?:\s+as\s+([\w*-]+))?\s*(?:;|$)/gm;
const VARIABLE = /([\w-]+\.)?([$@][a-z][\w-]*)/gi;
/** Matches in `with (…)` and named arguments too. */
const ASSIGNMENT = /(?:(^)|)([$@][\w-]+)\s*:(?=(.{0,200}))/gm;

interface Assignment {
  file: string;
  name: string;
  /** Undefined unless it starts a line, at the top level. */
  value?: string;
}

const withoutComments = (text: string): string => text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");

/** To Sass, a hyphen and an underscore are one letter. */
const spelling = (name: string): string => name.replaceAll("_", "-");

/** The one place that gives a variable a value, if there is just one. */
function onlyAssignment(name: string, files: PackageFiles): Assignment | undefined {
  const all = files.once("assignments", () => {
    const found = files.sheets.flatMap((file) =>
      Array.from(
        withoutComments(files.textOf(file)).matchAll(ASSIGNMENT),
        ([, start, name, rest]): Assignment => ({
          file,
          name,
          value: start === ""
            ? rest.replace(/\s*(?:!default\s*)?(?:;.*|\/\/.*)?$/, "").trim()
            : undefined,
        }),
      )
    );
    return Map.groupBy(found, ({ name }) => spelling(name));
  }).get(spelling(name));
  return all?.length === 1 ? all[0] : undefined;
}

/** Whether `user` imports `home` at its top, so that its variables are written after `prefix`. */
function imports(user: string, home: string, prefix: string, files: PackageFiles): boolean {
  const [head] = withoutComments(files.textOf(user)).split("{");
  return [...head.matchAll(TOP_LEVEL_IMPORT)].some(([, rule, target, alias]) => {
    const module = alias ?? posix.basename(target).replace(/^_|\..*/g, "");
    return linkTarget(target, user, files) === home &&
      prefix === (rule === "import" || alias === "*" ? "" : `${module}.`);
  });
}

/** A file that compiles, and reads a variable of `home`, has them all: through others, or the bundler. */
function readsFrom(user: string, home: string, prefix: string, files: PackageFiles): boolean {
  const text = files.textOf(user);
  const hasLateImport = text.includes("@import", Math.max(text.indexOf("{"), 0));
  if (hasLateImport || files.anySheetHas(/@forward\b.*\b(?:show|hide)\b/)) return false;
  // A mixin's body looks its variables up only when it is used.
  const isEager = (head: string): boolean =>
    !/^(?:mixin|function|if|else)$|^[.#][\w-]+\s*\(/.test(head);
  return [...declarationsIn(user, files).values()].some((node) =>
    [...node.value.matchAll(VARIABLE)].some(([, written = "", name]) =>
      written === prefix && onlyAssignment(name, files)?.file === home
    ) && surroundings(node).every((outer) =>
      isEager(outer.type === "rule" ? outer.selector : outer.name)
    )
  );
}

/** What a Sass or Less variable, such as `tokens.$brand`, comes to in the stylesheet `user`. */
export function valueAtCompileTime(written: string, user: string, files: PackageFiles): Resolved {
  const [[whole, prefix = "", name] = []] = written.matchAll(VARIABLE);
  if (whole !== written || !name) return { doubt: `dsx cannot tell what ${written} comes to` };
  const only = onlyAssignment(name, files);
  const asParameter =
    `^\\s*(?:@(?:mixin|each|for|function|include.*using)\\b|[.#][\\w-]+\\s*\\()[^{\\n]*\\${name}(?![\\w-])`;
  const isSetByBuild = files.holding("Vars", /^[^/\n]*\b(?:modify|global)Vars\b/m).length > 0 ||
    files.holding(name, /\badditionalData\b/).length > 0;
  if (!only?.value || isSetByBuild || new RegExp(asParameter, "m").test(files.textOf(user))) {
    return { doubt: `${name} may have another value here` };
  }
  const isAtHand = imports(user, only.file, prefix, files) ||
    readsFrom(user, only.file, prefix, files);
  return isAtHand
    ? { value: only.value }
    : { doubt: `the file is not seen to import ${only.file}` };
}
