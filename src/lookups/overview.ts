import { hasItsFiles } from "../catalog/changes/freshness.ts";
import { findInstalled } from "../project/packages.ts";
import { packageNameOf } from "../system/text/names.ts";
import type { Catalog, SourceRecord } from "../model/catalog.ts";
import { count, oneLine } from "../system/text/plain_text.ts";
import { alignColumns } from "../system/text/columns.ts";
import type { DataAnswer } from "./answer.ts";
import { steps } from "./instructions.ts";
import type { OpenProject } from "../model/open_project.ts";
import { joinLines, someOf } from "./text/prose.ts";
import { CLI_HINTS } from "./hint_format.ts";

function countsOf({ components, tokens, guides, ontology }: Catalog) {
  const usable = components.filter(({ status }) => status !== "deprecated");
  const icons = usable.filter(({ icon }) => icon).length;
  return {
    components: usable.length - icons,
    icons,
    deprecated: components.length - usable.length,
    tokens: tokens.length,
    guides: guides.length,
    elements: ontology?.elements.length ?? 0,
  };
}

const sourceName = ({ id, version }: SourceRecord): string => oneLine(`${id} ${version ?? ""}`, 80);

function freshness({ catalog, root, stale }: OpenProject): string {
  if (stale.length > 0) return "out of date";
  // Not compared: a URL, which would take a request, and the sources of a copied catalog.
  const wasCompared = (source: SourceRecord): boolean =>
    source.fingerprint
      ? hasItsFiles(source, root)
      : source.kind === "package" && !!findInstalled(packageNameOf(source.id) ?? source.id, root);
  return catalog.sources.every(wasCompared)
    ? "up to date"
    : "age unknown (not every source is here to compare)";
}

/** Which design system this is, how fresh its catalog is, and what to run next. */
export function overview(project: OpenProject): DataAnswer {
  const { catalog, path, stale } = project;
  const counts = countsOf(catalog);
  const contents = [
    count(counts.components, "component") +
    (counts.deprecated ? ` (and ${counts.deprecated} deprecated)` : ""),
    counts.icons && count(counts.icons, "icon"),
    counts.tokens && count(counts.tokens, "token"),
    counts.guides && count(counts.guides, "guide"),
    counts.elements && count(counts.elements, "vocabulary element"),
  ].filter(Boolean);
  const sources = someOf(catalog.sources.map(sourceName), 200);
  const next = steps(catalog, CLI_HINTS);
  return {
    text: joinLines([
      `Design system: ${oneLine(catalog.name, 80)}, with ${contents.join(", ")}`,
      `Catalog: ${freshness(project)}${sources && `, from ${sources}`}`,
      ...stale.map((problem) => `  ${oneLine(problem)}`),
      "Next:",
      ...alignColumns(next).map((line) => `  ${line}`),
    ]),
    results: [],
    answered: true,
    data: {
      name: catalog.name,
      catalog: path,
      ...counts,
      sources: catalog.sources.map(({ id, kind, version }) => ({ id, kind, version })),
      stale,
      next: next.map(([call]) => call),
    },
  };
}
