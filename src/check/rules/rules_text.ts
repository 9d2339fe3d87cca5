import type { Catalog, Token } from "../../model/catalog.ts";
import { listed, oneLine } from "../../system/text/plain_text.ts";
import { CatalogIndex } from "../../model/catalog_index.ts";
import type { RuleId } from "../finding.ts";
import { RULES } from "./rules.ts";
import type { CheckSettings } from "../settings.ts";

export interface RuleInForce {
  id: RuleId;
  severity: "error" | "warning" | "off";
  instruction: string;
}

export function rulesInForce(settings: CheckSettings = {}): RuleInForce[] {
  return RULES.map(({ id, severity, instruction }) => {
    const level = settings.rules?.[id] ?? severity;
    return { id, severity: level === "warn" ? "warning" : level, instruction };
  });
}

function exceptionsIn({ overrides = [] }: CheckSettings): string[] {
  return overrides.flatMap(({ files, components, rules = {}, allow }) => {
    const where = [components && `on ${components.join(", ")}`, files && `in ${files.join(", ")}`];
    const changes = Object.entries(rules).map(([id, level]) => `${id}: ${level}`);
    if (allow?.length) changes.push(`${allow.join(", ")} allowed`);
    const scope = where.filter(Boolean).join(" ") || "everywhere";
    return changes.length > 0 ? `Exception ${scope}: ${changes.join("; ")}.` : [];
  });
}

function colourNames(tokens: Token[]): string[] {
  const colours = tokens.filter(({ kind, deprecated }) => kind === "color" && !deprecated);
  const themed = colours.filter(({ name }) => name.startsWith("--color-"));
  return (themed.length > 0 ? themed : colours).map(({ name }) => name);
}

/** The rules in force, as text that an agent can be given. It names no component. */
export function rulesText(catalog: Catalog, settings: CheckSettings = {}): string {
  const active = rulesInForce(settings).filter(({ severity }) => severity !== "off");
  const own = settings.system ?? CatalogIndex.of(catalog).ownPaths;
  const allowed = settings.allow ?? ["layout"];
  const colours = colourNames(catalog.tokens);
  const gloss = allowed.includes("layout")
    ? " Layout is margin, size, position, flex and grid."
    : "";
  const lines = [
    `Rules for UI code that uses ${oneLine(catalog.name, 80)}:`,
    "",
    ...active.map(({ id, severity, instruction }) =>
      `- ${instruction} (${id}${severity === "warning" ? ", a warning" : ""})`
    ),
    "",
    active.some(({ id }) => id === "restyle") && allowed.length > 0 &&
    `Styling that a component may be given: ${allowed.join(", ")}.${gloss}`,
    own.length > 0 &&
    `A look that the system lacks belongs in ${listed(own, 4)}, as a new variant.`,
    colours.length > 0 && `Colour tokens: ${listed(colours, 40)}.`,
    ...exceptionsIn(settings),
  ];
  return lines.filter((line) => line !== false).map((line) => oneLine(line)).join("\n").trimEnd();
}
