import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Command, installed } from "../measure.ts";

/** react-scanner on the scripts under `folder`. It writes every instance, with its line, to `output`. */
export function scannerCommand(folder: string, output: string): Command {
  const home = installed("react-scanner", ["react-scanner@1.2.0"]);
  const config = join(home, "scanner.config.cjs");
  const settings = {
    crawlFrom: folder,
    includeSubComponents: true,
    processors: [["raw-report", { outputTo: output }]],
  };
  writeFileSync(config, `module.exports = ${JSON.stringify(settings)};`);
  return { argv: [join(home, "node_modules/.bin/react-scanner"), "-c", config] };
}
