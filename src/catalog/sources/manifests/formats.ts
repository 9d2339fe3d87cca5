import { UserError } from "../../../system/errors.ts";
import { isRecord } from "../../../project/packages.ts";
import { componentList } from "./component_list.ts";
import { customElements } from "./custom_elements.ts";
import { dtcg } from "./dtcg.ts";
import { ontology } from "./ontology.ts";
import { shadcnRegistry } from "./shadcn_registry.ts";
import type { Context, Document, Format, Reading } from "../../source.ts";
import { storybook } from "./storybook.ts";

/** The first that recognizes a document reads it. */
const FORMATS: Format[] = [
  customElements,
  ontology,
  shadcnRegistry,
  componentList,
  storybook,
  dtcg,
];

export function formatOf(data: unknown): Format | undefined {
  const fields = Array.isArray(data) ? { items: data } : data;
  return isRecord(fields) ? FORMATS.find((format) => format.recognizes(fields)) : undefined;
}

export async function readDocument(document: Document, context: Context): Promise<Reading> {
  const format = formatOf(document.data);
  if (!format) {
    throw new UserError(`Cannot index ${document.id}: it is JSON of no kind that dsx knows`, {
      hint: `Give one of: ${FORMATS.map(({ title }) => title).join(", ")}.`,
    });
  }
  return {
    record: { id: document.id, kind: format.kind },
    ...await format.read(document, context),
  };
}
