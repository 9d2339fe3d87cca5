import { dependenciesOf } from "../../project/packages.ts";
import { SCRIPT_FILE } from "../../syntax/script.ts";
import { manifestIn } from "../dependencies/package_manager.ts";
import type { Layer } from "../files/layer.ts";
import type { Template } from "../files/template.ts";

/** Without a provider these give an empty theme, and the styles that read it are dropped silently. */
const THEMED = /^(?:styled-components|@emotion\/(?:react|styled)|react-jss|goober|theme-ui)$/;
const READS_THEME = /\btheme\s*\}\s*\)\s*=>|\w\.theme\.\w|\btheme\s*=\s*_ref\d*\.theme\b/;
const HAS_DEFAULT = /defaultProps\s*=\s*\{\s*theme\b|\bdefaultTheme\b/;
const PROVIDES = /<[\w.]*(?:Provider|Theme)\b|\stheme=\{/;

const holds = (files: Layer, pattern: RegExp): boolean =>
  [...files].some(([path, text]) =>
    SCRIPT_FILE.test(path) && typeof text === "string" && pattern.test(text)
  );

/** A warning, if a packed library's styles read a theme that the app does not give them. */
export function missingTheme(
  { files, packages }: Pick<Template, "files" | "packages">,
): string | undefined {
  if (holds(files, PROVIDES)) return undefined;
  for (const { name, files } of packages?.values() ?? []) {
    const engine = dependenciesOf(manifestIn(files)).find((one) => THEMED.test(one));
    if (!engine || !holds(files, READS_THEME) || holds(files, HAS_DEFAULT)) continue;
    return `${name} reads a theme through ${engine}, and the app has no provider to give it one. ` +
      "Wrap the app in your provider, with a theme.";
  }
}
