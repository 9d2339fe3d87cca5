import { z } from "zod";
import { parseJsonLine } from "../../system/data/json_line.ts";
import type { TypeCheckerCommands } from "../app_layout.ts";
import { appConfigsFrom, isAboutConfig } from "../tsc.ts";

const diagnostic = z.object({
  type: z.literal("ERROR"),
  filename: z.string(),
  start: z.object({ line: z.number(), character: z.number() }),
  message: z.string(),
  code: z.union([z.string(), z.number()]).optional(),
});

export const argumentsFor: TypeCheckerCommands["argumentsFor"] = (folder) =>
  appConfigsFrom(folder).map((
    config,
  ) => ["--tsconfig", config, "--output", "machine-verbose"]);

export const read: TypeCheckerCommands["read"] = ({ stdout, output }) => {
  const errors = stdout.split("\n").flatMap((line) =>
    parseJsonLine(line.replace(/^\d+ /, ""), diagnostic) ?? []
  )
    .map(({ filename, start, message, code = "svelte" }) => ({
      file: filename.replaceAll("\\", "/"),
      line: start.line + 1,
      column: start.character + 1,
      kind: typeof code === "number" ? `TS${code}` : code,
      text: message.split("\n")[0],
    }));
  const isDone = /^\d+ COMPLETED [1-9]\d* FILES/m.test(stdout) && !/^\d+ FAILURE/m.test(stdout);
  return {
    failed: !isDone || errors.some(isAboutConfig),
    errors,
    log: output,
  };
};
