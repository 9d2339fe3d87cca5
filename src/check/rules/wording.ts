import { oneLine } from "../../system/text/plain_text.ts";
import type { Component } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import type { Span, Traced } from "../../model/facts.ts";
import type { Edit } from "../finding.ts";
import type { Project } from "../project/project.ts";

/** The first `limit` items, and how many more there are. */
export function listed(items: readonly string[], limit = 12): string {
  const more = items.length - limit;
  return more > 1 ? `${items.slice(0, limit).join(", ")} and ${more} more` : items.join(", ");
}

export const from = ({ origin }: Traced): string => origin ? ` (from ${origin})` : "";

export const replacing = ({ start, end }: Span, text: string): Edit[] => [{ start, end, text }];

/** The statement by which `file` would import a component of the catalog. */
export function importIn(file: string, component: Component, { modules }: Project): string {
  return importLine(component, modules.resolver.specifierFrom(component.import, file));
}

export const sentence = (text: string): string => oneLine(text, 200).replace(/([^.!?…])$/, "$1.");
