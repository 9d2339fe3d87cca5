import type { Catalog, Component } from "../../model/catalog.ts";
import { lookUp } from "../../model/lookup.ts";
import { keywordsOf, stem } from "../../search/text/words.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { subjectOf } from "../runs/findings.ts";
import { code, codeList } from "../text/phrases.ts";
import type { FindingOccurrence } from "./finding_occurrences.ts";
import { commonest, type FixProposal } from "./fix_source.ts";
import { meantBy } from "./meant.ts";

/** The component that an invented name was a part of, where no real part answers to that name. */
export function ownerOfPart(
  { finding }: FindingOccurrence,
  catalog: Catalog,
): Component | undefined {
  const name = subjectOf(finding);
  if (!["unknown-import", "unknown-part"].includes(finding.rule)) return undefined;
  if (name.endsWith("Icon") || lookUp(catalog, name).length > 0) return undefined;
  const [owner] = catalog.components
    .filter((one) =>
      !one.parent && name.startsWith(one.name) && /^\.?[A-Z]/.test(name.slice(one.name.length))
    )
    .sort((a, b) => b.name.length - a.name.length);
  const meant = meantBy(finding, catalog);
  // `Card.Root` does stand for `Card`.
  return meant === undefined || (meant === owner?.name && !name.endsWith("Root"))
    ? owner
    : undefined;
}

/** What a component is really filled with: its parts, or else those that its description names. */
function contentsOf(owner: Component, { components }: Catalog): string[] {
  const partsOf = ({ name, parts }: Component): string[] =>
    [...parts, ...components.filter(({ parent }) => parent === name)].map((part) => part.name);
  if (partsOf(owner).length > 0) return partsOf(owner);
  const words = keywordsOf(owner.description ?? "").map(stem);
  return components.filter((other) =>
    other !== owner && words.includes(stem(other.name.toLowerCase())) && partsOf(other).length > 0
  ).flatMap((other) => [other.name, ...partsOf(other)]);
}

/** One entry for all the parts that agents made up for one component. */
export function inventedParts(occurrences: FindingOccurrence[], catalog: Catalog): FixProposal[] {
  return groupsOf(occurrences, (one) => ownerOfPart(one, catalog)!.name).map((own) => {
    const owner = ownerOfPart(own[0], catalog)!;
    const names = commonest(own, ({ finding }) => subjectOf(finding));
    const contents = contentsOf(owner, catalog);
    const [were, them] = names.length > 1
      ? ["were used, and do", "these names"]
      : ["was used, and does", "that name"];
    return {
      kind: "invented-name",
      subject: names[0],
      problem: `${codeList(names, 4)} ${were} not exist.`,
      advice: contents.length > 0
        ? `${code(owner.name)} is built with ${codeList(contents, 6)}. Show that in its first ` +
          `example, or offer ${them} too.`
        : `${
          code(owner.name)
        } has no parts. Show in its first example how its props or children do ` +
          `that job, or offer ${them} too.`,
      occurrences: own,
    };
  });
}
