import type { Command } from "commander";
import { AGENTS } from "../agents/agents.ts";
import { findChromium, MISSING } from "../grade/tools/requirements.ts";
import { RUNTIME, VERSION } from "../system/runtime/build.ts";
import { UserError } from "../system/errors.ts";
import { count, oneLine } from "../system/text/plain_text.ts";
import { findProgram } from "../system/process/process.ts";
import { withScratchFolder } from "../system/files/scratch.ts";
import { probeSandbox } from "../trial/isolation/sandbox.ts";
import { alignColumns } from "../system/text/columns.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { paint, print, printJson } from "./output.ts";

interface Item {
  name: string;
  present: boolean;
  /** What was found, or what is missing and how to get it. */
  detail: string;
  enables: string;
}

/** `look` says what it found, or throws a UserError that says what is missing. */
async function item(
  name: string,
  enables: string,
  look: () => string | Promise<string>,
): Promise<Item> {
  try {
    return { name, present: true, detail: oneLine(await look()), enables };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { name, present: false, detail: oneLine(`${error.message}. ${error.hint}`), enables };
  }
}

function missing(message: string, hint = ""): never {
  throw new UserError(message, { hint });
}

async function sandbox(): Promise<string> {
  const { name, reason } = await withScratchFolder("doctor", probeSandbox);
  return reason ? missing(reason) : name;
}

function examine(catalogFlag: string | undefined): Promise<Item[]> {
  const program = (name: string) => () => findProgram(name) ?? missing("It is not on PATH");
  const modelAgents = AGENTS.filter(({ variables }) => variables.length > 0);
  return Promise.all([
    item("catalog", "list, find, show, check, mcp and setup on your design system", async () => {
      const { catalog } = await openEngine({ catalog: catalogFlag }).project();
      return `${catalog.name}, ${count(catalog.components.length, "component")}`;
    }),
    item("git", "check --since", program("git")),
    item("node", "installing a template, and the graders that run its tools", program("node")),
    item(
      "chromium",
      "axe, screenshots and story tests",
      () => findChromium() ?? missing("It is not on PATH", "Install it, or set DSX_CHROMIUM."),
    ),
    item("sandbox", "keeping agents from writing outside their workspace", sandbox),
    ...modelAgents.map((agent) =>
      item(
        agent.id,
        `live trials and judges with agent: ${agent.id}`,
        async () => `version ${await agent.prepare({ agent: agent.id })}, with a key`,
      )
    ),
    ...Object.entries(MISSING).map(([grader, lacks]) =>
      item(`${grader} grader`, `the ${grader} scores, with this project as the template`, () => {
        const lack = lacks(process.cwd());
        return lack ? missing(lack) : "can run here";
      })
    ),
  ]);
}

function text(items: Item[]): string {
  const lines = alignColumns(items.flatMap(({ name, present, detail, enables }) => [
    [`${present ? paint.green("ok     ") : paint.yellow("missing")} ${name}`, detail],
    ...present ? [] : [["", paint.dim(`It would enable ${enables}.`)]],
  ]));
  return [
    `dsx ${VERSION} (${RUNTIME}). index, eval, replay and report need none of these.`,
    "",
    ...lines,
  ].join(
    "\n",
  );
}

export function define(command: Command): void {
  command
    .description("Say what is present, and what each missing thing would enable")
    .addOption(catalogOption())
    .addOption(jsonOption())
    .addHelpText("after", examples("dsx doctor"))
    .action(async ({ catalog, json }: { catalog?: string; json?: boolean }) => {
      const items = await examine(catalog);
      if (json) printJson({ version: VERSION, runtime: RUNTIME, items });
      else print(text(items));
    });
}
