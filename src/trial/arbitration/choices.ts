import type { Catalog } from "../../model/catalog.ts";
import { type ApiName, keyOf, type Rename, renamed } from "../../model/renames.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { UserError } from "../../system/errors.ts";
import type { Template } from "../files/template.ts";
import type { Shape } from "../run.ts";
import { has, onlyIn } from "./api_names.ts";
import { indexStaged, withStagedProject } from "./staged_project.ts";

const SHOWN = 3;

export interface Contender {
  id: string;
  template: Template;
  catalog: Catalog;
  /** The arm's own `rename`, and all that followed from it. */
  declared: Rename[];
  renames: Rename[];
  /** What its types say, where that is known already. */
  built?: Catalog;
}

/** The names that one of these catalogs has and the first lacks, or the reverse. */
function differences([first, ...others]: Catalog[]): ApiName[] {
  return others.filter((other) => other !== first)
    .flatMap((other) => [...onlyIn(first, other), ...onlyIn(other, first)]);
}

/** Refuses arms whose agents would be told of one API, and given another. */
export async function requireAgreement(arms: Contender[]): Promise<void> {
  const indexed = new Map<string, Catalog>();
  for (const { id, template, catalog, built } of arms) {
    if (indexed.has(template.id)) continue;
    indexed.set(
      template.id,
      built ?? await withStagedProject(template, (root) => indexStaged(root, catalog, id)),
    );
  }
  // Elsewhere a catalog from source and one from a build may differ by how they were read.
  const contested = [
    ...differences(arms.map(({ catalog }) => catalog)),
    ...differences([...indexed.values()]),
  ];
  for (const { id, template, catalog } of arms) {
    const faults = new Set(contested.flatMap((name) => {
      const [told, given] = [has(catalog, name), has(indexed.get(template.id)!, name)];
      if (told === undefined || given === undefined || told === given) return [];
      return `only the ${told ? "catalog" : "package"} has ${keyOf(name)}`;
    }));
    if (faults.size === 0) continue;
    const more = faults.size > SHOWN ? `, and ${faults.size - SHOWN} more` : "";
    throw new UserError(
      `The catalog of the arm "${id}" disagrees with its package: ${
        [...faults].slice(0, SHOWN).join("; ")
      }${more}`,
      {
        hint:
          "Give the arm a `library` and the `catalog` of that same build (dsx index FOLDER --out FILE), " +
          "or declare the change under `rename`.",
      },
    );
  }
}

const labelOf = ({ component, prop, value }: ApiName): string =>
  `<${component}${prop ? ` ${prop}` : ""}${value === undefined ? "" : `="${value}"`}>`;

/** The sets of shapes that the arms choose between. */
export function choicesOf(arms: Contender[]): Shape[][] {
  const spellings = (
    name: ApiName,
  ): ApiName[] => [name, ...arms.map(({ renames }) => renamed(name, renames))];
  const shapeOf = (name: ApiName, among: ApiName[], owners: Contender[]): Shape => ({
    label: labelOf(name),
    // A prop counts on its component under either name, and a value under either name of its prop.
    tags: name.prop ? [...new Set(among.map(({ component }) => component))] : [name.component],
    props: name.value === undefined
      ? name.prop ? [name.prop] : undefined
      : [...new Set(among.map(({ prop }) => prop!))],
    value: name.value,
    arms: owners.map(({ id }) => id),
  });
  const declared = groupsOf(arms.flatMap(({ declared }) => declared.toReversed()), keyOf).map(
    ([{ to: _, ...old }]) => {
      const own = ({ renames }: Contender): string =>
        renames.find((one) => keyOf(one) === keyOf(old))?.to ?? "";
      return groupsOf(arms, own).map((owners) =>
        shapeOf(own(owners[0]) ? renamed(old, owners[0].renames) : old, spellings(old), owners)
      );
    },
  );
  const builds = arms.filter(({ renames }) => renames.length === 0);
  const names = new Map(
    differences(builds.map(({ catalog }) => catalog)).map((name) => [keyOf(name), name]),
  );
  const holderOf = ({ component, prop, value }: ApiName): string =>
    value !== undefined ? `${component} ${prop}` : prop !== undefined ? component : "";
  const found = groupsOf([...names.values()], holderOf).map((group) =>
    group.map((name) => shapeOf(name, [name], arms.filter(({ catalog }) => has(catalog, name))))
  );
  const choices = [...declared, ...found].filter((shapes) =>
    shapes.some((one) => one.arms.length < arms.length)
  );
  if (choices.length > 0) return choices;
  throw new UserError(
    "The arms of this arbitration all have the same components, props and values",
    {
      hint:
        "Give one a `rename`, such as {Modal: Dialog}, or another build as `library` with its `catalog`.",
    },
  );
}
