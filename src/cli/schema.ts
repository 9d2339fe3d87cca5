import { Argument, type Command } from "commander";
import { z } from "zod";
import { indexSettingsSchema } from "../catalog/settings.ts";
import { checkSettingsSchema } from "../check/settings.ts";
import { pageSettingsSchema } from "../grade/tools/page_settings.ts";
import { searchSettingsSchema } from "../search/team/settings.ts";
import { type SECTIONS, SETTINGS_VERSION } from "../project/settings.ts";
import { pinsSchema } from "../trial/experiment/pins.ts";
import { experimentSchema } from "../trial/experiment/experiment_schema.ts";
import { taskSchema } from "../trial/experiment/task.ts";
import { examples, jsonOption } from "./options.ts";
import { print } from "./output.ts";

const sections: Record<(typeof SECTIONS)[number], z.ZodType> = {
  $schema: z.string(),
  version: z.literal(SETTINGS_VERSION),
  catalog: z.string().describe("The catalog's file. Left out: the nearest .dsx/catalog.json."),
  index: indexSettingsSchema,
  search: searchSettingsSchema(),
  check: checkSettingsSchema,
  page: pageSettingsSchema,
};

export const SCHEMAS: Record<string, z.ZodType> = {
  config: z.strictObject(sections).partial().describe("dsx.json"),
  experiment: experimentSchema.describe("A dsx experiment"),
  task: taskSchema.describe("A dsx task.yaml"),
  pins: pinsSchema.describe("Reviewed expectations, as dsx tasks --pin writes them"),
};

export function jsonSchemaText(name: string): string {
  return JSON.stringify(
    z.toJSONSchema(SCHEMAS[name], { io: "input", target: "draft-7" }),
    null,
    2,
  ) + "\n";
}

export function define(command: Command): void {
  command
    .description("Print a JSON Schema for your editor")
    .addArgument(new Argument("<file>", "the kind of file").choices(Object.keys(SCHEMAS)))
    .addOption(jsonOption().hideHelp())
    .addHelpText(
      "after",
      examples("dsx schema config > .dsx/config.schema.json", "dsx schema experiment"),
    )
    .action((name: string) => print(jsonSchemaText(name)));
}
