import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellWord } from "../../src/system/process/shell_word.ts";
import { installed } from "../measure.ts";
import LIBRARIES from "./libraries.json" with { type: "json" };
import SCREENS from "./screens.json" with { type: "json" };

export interface Screen {
  /** `semi-orders` */
  id: string;
  /** The package that it must be built from, and the project that has it installed. */
  library: string;
  app: string;
  needs: string;
  /** The labels of its two buttons, and the text of its notification. */
  open: string;
  confirm: string;
  notice: string;
}

const REACT = ["react@18", "react-dom@18", "@types/react@18", "@types/react-dom@18"];

export function screensOf(libraries: string[], names: string[]): Screen[] {
  return libraries.flatMap((key) => {
    const packages = (LIBRARIES as Record<string, string[]>)[key];
    const app = installed(`screens-${key}`, [...REACT, ...packages]);
    const library = packages[0].replace(/(?<=.)@.*/, "");
    return names.map((name) => ({
      id: `${key}-${name}`,
      library,
      app,
      ...SCREENS[name as keyof typeof SCREENS],
    }));
  });
}

function brief(folder: string, screens: Screen[]): string {
  const tasks = screens.map(({ id, library, needs, open, confirm, notice }) =>
    `## ${id}\n\nWith \`${library}\`. ${needs} The button is labelled "${open}", the one that ` +
    `confirms "${confirm}", and the toast says "${notice}".`
  );
  return `# Write ${screens.length} screens

Write each screen below as \`${folder}/screens/ID.tsx\`, in the order given. A screen is a whole entry file of a React 18 app: it imports any stylesheet, sets up any provider, and renders into \`#root\` with \`createRoot\`. It must pass strict \`tsc\` and run in a browser at the first try. Build it from the library's components. Where the library has no toast, use its nearest message. Do not use \`any\`, \`as never\`, \`as unknown\` or \`@ts-\` comments.

Your only source on a library, besides what you remember, is this command. ID is the screen that you are working on:

    ${folder}/lookup ID list                 names every component
    ${folder}/lookup ID find "what you need" searches by purpose
    ${folder}/lookup ID show NAME...         gives import, props and an example; takes several names
    ${folder}/lookup ID examples NAME        gives working code

Where an answer suggests \`dsx …\`, run \`${folder}/lookup ID …\`. Do not guess names, imports or props. Each call is counted, so look up what you need and no more.

Read no other file, not the command's own text either, and no package, site or search. Run no type checker, bundler or browser. Do not go back to a screen once it is written. When all are written, create the empty file \`${folder}/DONE\`.

${tasks.join("\n\n")}
`;
}

/** Writes a brief, and a command that answers from a copy of `binary` and logs each call. */
export function prepare(folder: string, screens: Screen[], binary: string): void {
  const tools = join(folder, ".tools");
  for (const path of [tools, join(folder, "screens")]) mkdirSync(path, { recursive: true });
  const dsx = join(tools, "dsx");
  copyFileSync(binary, dsx);
  const catalogOf = ({ id }: Screen): string => join(tools, `${id.split("-")[0]}.json`);
  for (const screen of new Map(screens.map((one) => [one.library, one])).values()) {
    execFileSync(dsx, ["index", screen.library, "--out", catalogOf(screen)], { cwd: screen.app });
  }
  const cases = screens.map((one) =>
    `  ${one.id}) app=${shellWord(one.app)} catalog=${shellWord(catalogOf(one))} ;;`
  );
  const script = `#!/bin/sh
case "$1" in
${cases.join("\n")}
  *) echo "Name the screen first" >&2; exit 2 ;;
esac
case "$2" in list | find | show | examples | tokens | guides) ;; *) echo "That is no lookup" >&2; exit 2 ;; esac
echo "$*" >> ${shellWord(join(tools, "lookups.log"))}
shift
cd "$app" && exec ${shellWord(dsx)} "$@" --catalog "$catalog"
`;
  writeFileSync(join(folder, "lookup"), script, { mode: 0o755 });
  writeFileSync(join(tools, "lookups.log"), "");
  writeFileSync(join(tools, "screens.json"), JSON.stringify(screens));
  writeFileSync(join(folder, "brief.md"), brief(folder, screens));
}

/** A job's screens, each with the number of lookups that were made for it. */
export function readJob(folder: string): (Screen & { lookups: number })[] {
  const read = (name: string): string => readFileSync(join(folder, ".tools", name), "utf8");
  const calls = read("lookups.log").split("\n");
  return (JSON.parse(read("screens.json")) as Screen[]).map((screen) => ({
    ...screen,
    lookups: calls.filter((line) => line.startsWith(`${screen.id} `)).length,
  }));
}
