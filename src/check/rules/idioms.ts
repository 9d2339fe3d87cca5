import type { StyleDecision } from "../../model/facts.ts";
import type { Found } from "../../model/lookup.ts";
import type { Project } from "../project/project.ts";

/** A utility class of a stylesheet that the project installs, whose name only looks like Tailwind's. */
export function isShippedClass(decision: StyleDecision, path: string, project: Project): boolean {
  if (decision.medium !== "class" || decision.defined) return false;
  const { theme } = project.stylingOf(path);
  return !theme.tailwind && project.packages.shipsClass(path, decision.text);
}

/** The component is made to be styled from scripts: it takes `sx`, `css` or style props. */
export function takesScriptStyles({ api }: Found): boolean {
  return !!api.props?.some(({ name, shared }) => shared || /^(?:sx|css|styles)$/.test(name));
}

/** Where a project keeps its theme, which is where raw values belong. A plain stylesheet may hold anything. */
export const THEME_FILE =
  /(?:^|\/)(?:themes?|tokens|palettes?)\/.*\.(?:[cm]?[jt]s|s[ac]ss|less)$|(?:^|[/_.-])(?:themes?|tokens|palette|colou?rs|variables)\.(?:[cm]?[jt]sx?|s[ac]ss|less)$/i;
