import { parseDocument, type YAMLMap } from "yaml";
import { z } from "zod";
import { otherWays } from "../../grade/analysis/other_ways.ts";
import type { Catalog } from "../../model/catalog.ts";
import { writeAtomic } from "../../system/files/atomic.ts";
import { closest } from "../../system/text/closest.ts";
import { UserError } from "../../system/errors.ts";
import { LIMITS } from "../../system/limits.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import { requireKnownVersion, validate } from "../../system/data/validate.ts";
import { readYaml } from "../../system/data/yaml.ts";
import type { Need } from "./expectation.ts";

const PINS_VERSION = 1;
const names = z.array(z.string().trim().min(1));

export const pinsSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(PINS_VERSION).default(PINS_VERSION),
  systems: z.record(
    z.string().describe("A catalog's name, or an arm's id."),
    z.record(
      z.string().describe("A task's id."),
      z.record(
        z.string().describe("A need of that task."),
        z.strictObject({
          use: names.describe("The current, documented choices. None skips the task."),
          accept: names.default([]).describe("Other exports that serve."),
          ways: names.default([]).describe("With no `use`: the props, hooks and parts that serve."),
        }),
      ),
    ),
  ).default({}),
});

export type PinnedSystems = NonNullable<z.input<typeof pinsSchema>["systems"]>;

export interface Pins {
  /** The reviewed needs of a task in an arm, or undefined where it has none. */
  needs(task: string, arm: string, catalog: Catalog): Need[] | undefined;
}

function readPins(path: string): z.output<typeof pinsSchema>["systems"] {
  const data = readYaml(path);
  requireKnownVersion(data, PINS_VERSION, path);
  return validate(pinsSchema, data, path).systems;
}

export function loadPins(path: string | undefined): Pins {
  const systems = path ? readPins(path) : {};
  return {
    needs(task, arm, catalog) {
      const pinned = systems[arm]?.[task] ?? systems[catalog.name]?.[task];
      if (!pinned) return undefined;
      const known = catalog.components.map(({ name }) => name);
      return Object.entries(pinned).map(([need, { use, accept, ways }]) => {
        const valid = [...new Set([...use, ...accept])];
        const unknown = valid.find((name) => !known.includes(name));
        if (!unknown && use.length > 0) return { need, strict: use, valid };
        if (!unknown) {
          const left = otherWays(need, catalog).map(({ label }) => label)
            .filter((label) => ways.includes(label));
          return { need, strict: [], valid: [], ...left.length > 0 && { ways: left } };
        }
        const meant = closest(unknown, known);
        throw new UserError(
          `Cannot use ${path}: ${task} names ${unknown}, which ${catalog.name} lacks`,
          {
            hint: meant ? `Did you mean ${meant}?` : "See the names with: dsx list --all",
          },
        );
      });
    },
  };
}

export function pinOf(needs: Need[]): PinnedSystems[string][string] {
  return Object.fromEntries(needs.map(({ need, strict, valid, ways }) => {
    if (ways) return [need, { use: [], ways }];
    const accept = valid.filter((name) => !strict.includes(name));
    return [need, accept.length > 0 ? { use: strict, accept } : { use: strict }];
  }));
}

const NEW_FILE = `# The components that each task expects. Review and edit them before a run.
# use: the documented choices; an empty list skips the task. accept: others that serve.
version: ${PINS_VERSION}
`;

/** Adds the tasks that the file lacks. Its entries and comments stay, as they were reviewed. */
export function addPins(path: string, systems: PinnedSystems): void {
  const earlier = readTextIfPresent(path, LIMITS.documentBytes);
  if (earlier !== undefined) readPins(path);
  const document = parseDocument(earlier ?? NEW_FILE);
  for (const [system, tasks] of Object.entries(systems)) {
    for (const [task, needs] of Object.entries(tasks)) {
      if (document.hasIn(["systems", system, task])) continue;
      const node = document.createNode(needs, { aliasDuplicateObjects: false });
      for (const { value } of (node as YAMLMap<unknown, YAMLMap>).items) value!.flow = true;
      document.setIn(["systems", system, task], node);
    }
  }
  writeAtomic(path, document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}
