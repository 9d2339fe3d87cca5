import { UserError } from "../../../system/errors.ts";
import { isRecord } from "../../../project/packages.ts";
import type { ManifestReader } from "../../../frameworks/indexer.ts";
import { componentList } from "./component_list.ts";
import { dtcg } from "./dtcg.ts";
import { ontology } from "./ontology.ts";
import { readEach } from "./read_each.ts";
import { shadcnRegistry } from "./shadcn_registry.ts";
import type { Context, Document, Format, Reading } from "../../source.ts";
import { storybook } from "./storybook.ts";

const FORMATS: Format[] = [ontology, shadcnRegistry, componentList, storybook, dtcg];

function frameworkFormat(manifest: ManifestReader): Format {
  const { kind, title, recognizes } = manifest;
  return {
    kind,
    title,
    recognizes,
    read: async ({ id, data }, context) => ({
      entries: await readEach(manifest.declarations(data), id, context, manifest.read),
    }),
  };
}

/** The first that recognizes a document reads it. */
const allFormats = ({ indexers }: Context): Format[] => [
  ...indexers.flatMap(({ manifest }) => manifest ? frameworkFormat(manifest) : []),
  ...FORMATS,
];

export function formatOf(data: unknown, context: Context): Format | undefined {
  const fields = Array.isArray(data) ? { items: data } : data;
  if (!isRecord(fields)) return undefined;
  return allFormats(context).find((format) => format.recognizes(fields));
}

export async function readDocument(document: Document, context: Context): Promise<Reading> {
  const format = formatOf(document.data, context);
  if (!format) {
    throw new UserError(`Cannot index ${document.id}: it is JSON of no kind that dsx knows`, {
      hint: `Give one of: ${allFormats(context).map(({ title }) => title).join(", ")}.`,
    });
  }
  return {
    record: { id: document.id, kind: format.kind },
    ...await format.read(document, context),
  };
}
