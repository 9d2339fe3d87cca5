import { posix } from "node:path";
import { linkTarget } from "./links.ts";
import type { PackageFiles } from "./package_files.ts";
import type { Resolved } from "./variables.ts";

const TOP_LEVEL_IMPORT =
  /^@(use|import)\s+(?:\((?:reference|less|once)\)\s*)?["']([^"']+)["'](?:\s+as\s+([\w*-]+))?\s*(?:;|$)/gm;

const withoutComments = (text: string): string => text.replace(/\/\*[^]*?\*\//g, "");

/** What stands before the variables of `home` in `user`, if it imports them at its top. */
function prefixIn(user: string, home: string, files: PackageFiles): string | undefined {
  const head = withoutComments(files.textOf(user)).split("{")[0];
  for (const [, rule, target, alias] of head.matchAll(TOP_LEVEL_IMPORT)) {
    if (linkTarget(target, user, files) !== home) continue;
    if (rule === "import" || alias === "*") return "";
    return `${alias ?? posix.basename(target).replace(/^_|\..*/g, "")}.`;
  }
}

/** What a Sass or Less variable, such as `tokens.$brand`, comes to in the stylesheet `user`. */
export function valueAtCompileTime(written: string, user: string, files: PackageFiles): Resolved {
  const [, prefix = "", name] = /^([\w-]+\.)?([$@][a-z][\w-]*)$/i.exec(written) ?? [];
  if (!name) return { doubt: `dsx cannot tell what ${written} comes to` };
  // To Sass, a hyphen and an underscore are one letter.
  const pattern = `\\${name.replace(/[-_]/g, "[-_]")}(?![\\w-])`;
  // Counts `with (…)` and named arguments too.
  const assignments = files.once(
    `assigned ${name}`,
    () =>
      files.sheets.flatMap((file) =>
        [
          ...withoutComments(files.textOf(file)).matchAll(
            new RegExp(`^(.*?)${pattern}\\s*:(.*)`, "gm"),
          ),
        ]
          .map(([, before, rest]) => ({ file, before, rest }))
      ),
  );
  const [only] = assignments;
  const isBound = new RegExp(
    `^\\s*(?:@(?:mixin|each|for|function)\\b|[.#][\\w-]+\\s*\\().*${pattern}`,
    "m",
  );
  const isSetByBuild = files.holding("", /\b(?:modifyVars|globalVars)\b/).length > 0 ||
    files.holding(name, /\badditionalData\b/).length > 0;
  if (assignments.length !== 1 || only.before || isSetByBuild || isBound.test(files.textOf(user))) {
    return { doubt: `${name} may have another value here` };
  }
  if (prefixIn(user, only.file, files) !== prefix) {
    return { doubt: `the file does not import ${only.file} itself` };
  }
  return { value: only.rest.replace(/\s*(?:!default\s*)?(?:;.*|\/\/.*)?$/, "").trim() };
}
