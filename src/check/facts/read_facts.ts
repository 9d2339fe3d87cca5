import { posix } from "node:path";
import type { FileFacts } from "../../model/facts.ts";
import { locator } from "../../syntax/lines.ts";
import { CSS_MODULE } from "../../syntax/modules.ts";
import type { Project } from "../project/project.ts";
import { maskedTemplate } from "./css_in_js.ts";
import { elementsOf } from "./elements.ts";
import { importsOf } from "./imports.ts";
import { SCRIPT_FILE } from "../../syntax/script.ts";
import { ScriptStyles } from "./file_styles.ts";
import { calledName } from "../../syntax/values.ts";
import { sheetOf, STYLESHEET_FILE } from "../../theme/css/sheet.ts";
import { addSheetFacts } from "../styles/sheet_facts.ts";
import { CONFIG_NAMES } from "../../theme/tailwind/config.ts";

const MARKUP_FILE = /\.(?:html?|vue|svelte|astro)$/i;

export class ParseFailure extends Error {
  constructor(message: string, readonly offset: number) {
    super(message);
  }
}

export function isCheckable(path: string): boolean {
  return (SCRIPT_FILE.test(path) || STYLESHEET_FILE.test(path) || MARKUP_FILE.test(path)) &&
    !/\.d\.[cm]?ts$|\.min\.\w+$/i.test(path);
}

/** Parses a file once. Throws a `ParseFailure` for one that is not valid. */
export async function readFacts(path: string, text: string, project: Project): Promise<FileFacts> {
  const facts: FileFacts = {
    path,
    text,
    language: SCRIPT_FILE.test(path) ? "script" : MARKUP_FILE.test(path) ? "markup" : "stylesheet",
    program: undefined,
    comments: [],
    imports: [],
    elements: [],
    styles: [],
    tokens: [],
    unread: [],
    locate: locator(text),
  };
  if (facts.language === "script") await addScriptFacts(facts, project);
  else if (facts.language === "stylesheet") {
    const sheet = sheetOf(path, text);
    if (sheet.error) throw new ParseFailure(sheet.error.message, sheet.error.offset);
    facts.comments = sheet.comments;
    addSheetFacts(facts, sheet, CSS_MODULE.test(path) ? "css-module" : "stylesheet", project);
  } else (await import("../../frameworks/html/parse.ts")).addMarkupFacts(facts, text, 0, project);
  return facts;
}

async function addScriptFacts(facts: FileFacts, project: Project): Promise<void> {
  const script = project.scripts.parse(facts.path, facts.text);
  if (script.error) throw new ParseFailure(script.error.message, script.error.offset);
  facts.program = script.program;
  facts.comments = [...script.comments];
  facts.elements = elementsOf(script, project);
  facts.imports = importsOf(script, facts.elements, project);
  Object.assign(facts, new ScriptStyles(script, facts.elements, project).facts);
  for (const { tag, quasi } of script.templates) {
    if (calledName(tag) !== "html") continue;
    const html = maskedTemplate(quasi, script, (length) => `{${"_".repeat(length - 2)}}`);
    (await import("../../frameworks/html/parse.ts")).addMarkupFacts(
      facts,
      html,
      quasi.start + 1,
      project,
    );
  }
  if (CONFIG_NAMES.includes(posix.basename(facts.path))) addConfigTokens(facts, project);
}

function addConfigTokens({ path, text, tokens }: FileFacts, project: Project): void {
  for (const [name, { file, value }] of project.stylingOf(path).theme.keys) {
    if (file !== path) continue;
    // The theme keeps no places, so look for the value, or failing that the name's last word.
    const word = value && text.includes(value) ? value : name.slice(name.lastIndexOf("-") + 1);
    const start = Math.max(text.indexOf(word), 0);
    tokens.push({ start, end: start + word.length, name, value });
  }
}
