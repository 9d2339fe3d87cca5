import { lookUpCallable } from "../../model/callables.ts";
import type { Catalog, NamedType } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import { foldName } from "../../system/text/names.ts";
import type { DataAnswer } from "../answer.ts";
import type { HintFormat } from "../hint_format.ts";
import { callableText } from "../text/callable.ts";
import { typeImport, typeText } from "../text/named_type.ts";
import { joinLines } from "../text/prose.ts";
import type { AppSetup } from "../text/requirements.ts";
import { fieldsOf } from "../text/shapes.ts";
import { propData } from "./prop_data.ts";

interface Question {
  name: string;
  from?: string;
  full?: boolean;
  /** False where the name may be in another letter case. */
  isExact: boolean;
}

type Described = DataAnswer<object> & { source?: string };

/** `useForm()` and `Column<Row>[]` as they stand in code. */
const bare = (name: string): string => name.replace(/[(<[].*$/, "").trim();

export function showCallable(
  catalog: Catalog,
  { name: asked, from, full, isExact }: Question,
  hints: HintFormat,
  app: AppSetup,
): Described | undefined {
  const wanted = foldName(bare(asked));
  // `useForm` also finds `Form.useForm`.
  const alike = ({ name }: { name: string }): boolean =>
    foldName(name) === wanted || /\.use/.test(name) && foldName(name.split(".").at(-1)!) === wanted;
  const name = isExact ? bare(asked) : catalog.functions?.find(alike)?.name ?? "";
  const [found, ...namesakes] = lookUpCallable(catalog, name, from);
  if (!found) return undefined;
  const { callable, calls } = found;
  const { text, isWhole } = callableText(catalog, found, { full, app });
  return {
    text: joinLines([
      text,
      ...namesakes.slice(0, 3).map(({ callable: other }) =>
        `Another, ${other.status}: ${hints.show(name, { from: other.import })}`
      ),
      !isWhole && `All details: ${hints.show(name, { from, full: true })}`,
    ]),
    results: [name],
    answered: true,
    source: callable.sources[0],
    data: {
      name,
      kind: callable.kind,
      import: callable.import,
      importLine: `${importLine(callable)};`,
      status: callable.status,
      replacement: callable.replacement,
      description: callable.description,
      calls: calls.map(({ refs: _refs, ...call }) => call),
      needs: callable.needs,
      props: [],
      parts: [],
      examples: callable.examples,
      parent: callable.parent,
      file: callable.file,
    },
  };
}

export function showType(
  catalog: Catalog,
  { name: asked, from, full, isExact }: Question,
  hints: HintFormat,
): Described | undefined {
  const wanted = isExact ? bare(asked) : foldName(bare(asked));
  const fits = ({ name }: NamedType): boolean =>
    isExact
      ? name === wanted
      : foldName(name) === wanted || foldName(name.split(".").at(-1)!) === wanted;
  const distance = (type: NamedType): number => type.import?.split("/").length ?? Infinity;
  const [type, ...namesakes] = (catalog.types ?? [])
    .filter((one) => fits(one) && (!from || one.import === from))
    .sort((a, b) => distance(a) - distance(b) || 0);
  if (!type) return undefined;
  const { text, isWhole } = typeText(catalog, type, full);
  return {
    text: joinLines([
      text,
      ...namesakes.filter((other) => other.import).slice(0, 3).map((other) =>
        `Another: ${hints.show(other.name, { from: other.import })}`
      ),
      !isWhole && `All details: ${hints.show(type.name, { from, full: true })}`,
    ]),
    results: [type.name],
    answered: true,
    data: {
      name: type.name,
      kind: "type",
      import: type.import ?? null,
      importLine: typeImport(type),
      status: "current",
      description: type.description ?? "",
      parameters: type.parameters,
      definition: type.definition,
      propsOf: type.propsOf,
      props: fieldsOf(catalog, type).map(propData),
      parts: [],
      examples: [],
    },
  };
}
