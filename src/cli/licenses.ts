import type { Command } from "commander";
import { readAsset } from "../system/runtime/assets.ts";
import { bundle } from "../system/runtime/build.ts";
import { examples, jsonOption } from "./options.ts";
import { print, printJson } from "./output.ts";

export function define(command: Command): void {
  command
    .description("Print the licences of dsx and of what it bundles")
    .addOption(jsonOption())
    .addHelpText("after", examples("dsx licenses > THIRD_PARTY_NOTICES.txt"))
    .action(({ json }: { json?: boolean }) => {
      // Run from source, dsx bundles nothing.
      const text = readAsset(bundle ? "THIRD_PARTY_NOTICES.txt" : "LICENSE");
      if (json) printJson({ text });
      else print(text);
    });
}
