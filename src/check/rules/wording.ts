import { oneLine } from "../../system/text/plain_text.ts";
import type { Component } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import type { Span, Traced } from "../../model/facts.ts";
import type { Edit } from "../finding.ts";
import type { Project } from "../project/project.ts";
import { groupsOf } from "../../system/collections/groups.ts";

/** Of each family of shades, only the one that `wanted` asks for, so that a short list shows every family. */
export function oneShadeEach(names: string[], wanted: string): string[] {
  const SHADE = /[-.](\d{2,3})\)?$/;
  const shadeOf = (name: string): number => Number(SHADE.exec(name)?.[1] ?? 500);
  const gap = (name: string): number => Math.abs(shadeOf(name) - shadeOf(wanted));
  return groupsOf(names, (name) => name.replace(SHADE, "-"))
    .map((family) => family.reduce((best, name) => gap(name) < gap(best) ? name : best));
}

export const from = ({ origin }: Traced): string => origin ? ` (from ${origin})` : "";

export const replacing = ({ start, end }: Span, text: string): Edit[] => [{ start, end, text }];

/** The statement by which `file` would import a component of the catalog. */
export function importIn(file: string, component: Component, { modules }: Project): string {
  return importLine(component, modules.resolver.specifierFrom(component.import, file));
}

export const sentence = (text: string): string => oneLine(text, 200).replace(/([^.!?…])$/, "$1.");

export const findHint = (words: string): string => `Find what to use with: dsx find "${words}"`;
