import colors from "picocolors";
import { jsonWithoutLogCommands, withoutLogCommands } from "../system/text/log_commands.ts";
import { plainText } from "../system/text/plain_text.ts";

const colourFor = (stream: { isTTY?: boolean }): ReturnType<typeof colors.createColors> =>
  colors.createColors(!!stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb");

/** Colours for stdout; they do nothing in a pipe. */
export const paint: ReturnType<typeof colourFor> = colourFor(process.stdout);

let progressIsShown = false;

/** One line on a terminal, replaced by the next. An empty text clears it. */
export function progress(text: string): void {
  if (!progressIsShown && !text) return;
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\x1b[K${plainText(text).slice(0, (process.stderr.columns || 80) - 1)}`);
  progressIsShown = !!text;
}

/** Writes data. Outside text in it must have been through `plainText`. */
export function print(text: string): void {
  progress("");
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  print(jsonWithoutLogCommands(JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0)));
}

/** Tells the user something that is not data. */
export function inform(text: string): void {
  progress("");
  process.stderr.write(`${withoutLogCommands(plainText(text))}\n`);
}

function labelled(label: string, text: string): void {
  progress("");
  process.stderr.write(`${label} ${withoutLogCommands(plainText(text))}\n`);
}

export function warn(text: string): void {
  labelled(colourFor(process.stderr).yellow("warning:"), text);
}

export function printError(message: string, hint: string): void {
  labelled(colourFor(process.stderr).red("error:"), `${message}\n${hint}`);
}
