import type { Finding } from "../../check/finding.ts";
import type { Catalog } from "../../model/catalog.ts";
import { lookUp } from "../../model/lookup.ts";
import { guessName } from "../../search/guess/names.ts";
import { guessProp } from "../../search/guess/props.ts";
import { VALUE_GROUPS } from "../../search/guess/vocabulary.ts";
import { meant } from "../../search/guess/words.ts";
import { closest } from "../../system/text/closest.ts";

/** What a finding's author most likely meant. An older run holds a poorer guess, or none. */
export function meantBy(finding: Finding, catalog: Catalog): string | undefined {
  const { rule, subject, component = "", prop, suggestion } = finding;
  const api = lookUp(catalog, component)[0]?.api;
  if (rule === "unknown-import") return suggestion ?? guessName(catalog, subject);
  if (rule === "invalid-value") {
    const values = api?.props?.find(({ name }) => name === prop)?.values ?? [];
    return suggestion ?? meant(subject, values, VALUE_GROUPS);
  }
  if (rule !== "unknown-prop" || !api) return suggestion;
  // The first release went by spelling alone, and offered `right` for `weight`.
  const isBySpelling = !!suggestion && closest(subject, [suggestion]) === suggestion;
  const guess = guessProp(api, subject)?.name;
  return isBySpelling ? guess ?? suggestion : suggestion ?? guess;
}
