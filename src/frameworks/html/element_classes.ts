import { z } from "zod";
import { firstOfEach } from "../../system/collections/groups.ts";
import { lenientList, maybe, someText } from "../../system/data/lenient.ts";

const referenceSchema = z.object({ name: z.string(), module: someText, package: someText });
const namedList = lenientList(z.looseObject({ name: z.string().catch("") }));

const modulesSchema = lenientList(z.object({
  path: someText,
  declarations: lenientList(z.looseObject({
    superclass: maybe(referenceSchema),
    mixins: lenientList(referenceSchema),
    attributes: namedList,
    members: namedList,
    events: namedList,
    slots: namedList,
  })),
  exports: lenientList(z.object({
    kind: z.literal("custom-element-definition"),
    name: z.string(),
    declaration: referenceSchema,
  })),
}));

type Reference = z.output<typeof referenceSchema>;
type Declaration = z.output<typeof modulesSchema>[number]["declarations"][number] & {
  path?: string;
};

const INHERITED = ["attributes", "members", "events", "slots"] as const;

/** Generators spell one module as `/src/a.js`, `./src/a.ts` and `src/a`. */
const moduleKey = (path = ""): string => path.replace(/^\.?\/|\.[cm]?[jt]sx?$/g, "");

/** A class for each tag of a Custom Elements Manifest, with what its superclasses and mixins give it. */
export function taggedClasses(data: unknown): Declaration[] {
  const modules = modulesSchema.parse(data);
  const all = modules.flatMap(({ path, declarations }) =>
    declarations.map((one): Declaration => ({ ...one, path }))
  );
  const byName = Map.groupBy(all, ({ name }) => name);
  function find(reference: Reference, from: string | undefined): Declaration | undefined {
    const namesakes = byName.get(reference.name) ?? [];
    const key = moduleKey(reference.module ?? from);
    const isOnly = namesakes.length === 1 && !reference.package;
    return namesakes.find(({ path }) => moduleKey(path) === key) ??
      (isOnly ? namesakes[0] : undefined);
  }

  function withInherited(own: Declaration): Declaration {
    // The nearest first. A set also ends a class that extends itself.
    const lineage = new Set([own]);
    for (const { mixins, superclass, path } of lineage) {
      for (const reference of [...mixins, ...superclass ? [superclass] : []]) {
        const base = find(reference, path);
        if (base) lineage.add(base);
      }
    }
    const lists = INHERITED.map((key) => {
      return [key, firstOfEach([...lineage].flatMap((one) => one[key]), ({ name }) => name)];
    });
    return { ...own, ...Object.fromEntries(lists) };
  }

  const definitions = Map.groupBy(
    modules.flatMap(({ path, exports }) =>
      exports.map(({ name, declaration }) => ({ tagName: name, path, of: find(declaration, path) }))
    ),
    ({ of }) => of,
  );
  // Mixins and base classes have no tag that anyone could write.
  return all.flatMap((declaration) => {
    const defined = definitions.get(declaration) ?? [];
    const { tagName, path } = declaration;
    const tags = tagName ? [{ tagName, path: defined[0]?.path ?? path }] : defined;
    return tags.map(({ tagName, path }) => ({ ...withInherited(declaration), tagName, path }));
  });
}
