import { posix } from "node:path";
import type { Framework, SourceText } from "../../frameworks/framework.ts";
import {
  claimantOf,
  frameworkOf,
  frameworkOfTemplate,
  hasFramework,
} from "../../frameworks/frameworks.ts";
import type { FileFacts } from "../../model/facts.ts";
import { locator } from "../../syntax/lines.ts";
import { CSS_MODULE } from "../../syntax/modules.ts";
import type { Project } from "../project/project.ts";
import { maskedTemplate } from "./css_in_js.ts";
import { elementsOf } from "./elements.ts";
import { importsOf } from "./imports.ts";
import type { Script } from "../../syntax/script.ts";
import { MarkupStyles } from "./markup_styles.ts";
import { calledName } from "../../syntax/values.ts";
import { sheetOf } from "../../theme/css/sheet.ts";
import { STYLESHEET_FILE } from "../../theme/css/stylesheet_file.ts";
import { addSheetFacts } from "../styles/sheet_facts.ts";
import { unreadFrameworkOfCode } from "../../catalog/unread_frameworks.ts";
import { isComponentSheet } from "../../theme/entry_sheets.ts";
import { CONFIG_NAMES } from "../../theme/tailwind/config.ts";

export class ParseFailure extends Error {
  constructor(message: string, readonly offset: number) {
    super(message);
  }
}

export function isCheckable(path: string): boolean {
  return (hasFramework(path) || STYLESHEET_FILE.test(path)) &&
    !/\.d\.[cm]?ts$|\.min\.\w+$/i.test(path);
}

/** Parses a file once. Throws a `ParseFailure` for one that is not valid. */
export async function readFacts(path: string, text: string, project: Project): Promise<FileFacts> {
  const facts: FileFacts = {
    path,
    text,
    framework: claimantOf(path, text, () => project.packages.of(path).dependencies),
    language: "stylesheet",
    script: undefined,
    renderer: undefined,
    comments: [],
    imports: [],
    elements: [],
    styles: [],
    tokens: [],
    unread: [],
    locate: locator(text),
  };
  const framework = await frameworkOf(path, facts.framework);
  if (!framework) {
    const sheet = sheetOf(path, text);
    if (sheet.error) throw new ParseFailure(sheet.error.message, sheet.error.offset);
    facts.comments = sheet.comments;
    addSheetFacts(
      facts,
      sheet,
      CSS_MODULE.test(path) || isComponentSheet(path, project.folders)
        ? "css-module"
        : "stylesheet",
      project,
    );
    return facts;
  }
  facts.script = addMarkupFacts(facts, framework, { path, text, offset: 0 }, project);
  facts.language = facts.script ? "script" : "markup";
  if (facts.script?.templates.length) await addTemplateFacts(facts, facts.script, project);
  if (CONFIG_NAMES.includes(posix.basename(path))) addConfigTokens(facts, project);
  facts.comments.sort((a, b) => a.start - b.start);
  return facts;
}

/** Adds a file, or the markup in one of a script's templates, to `facts`. Gives its script. */
function addMarkupFacts(
  facts: FileFacts,
  framework: Framework,
  source: SourceText,
  project: Project,
): Script | undefined {
  const parsed = framework.parse(source, project.scripts);
  const { script } = parsed;
  if (script?.error) throw new ParseFailure(script.error.message, script.error.offset);
  const markup = { ...parsed, conventions: framework.conventions, tags: project.tagsOf(framework) };
  const elements = elementsOf(markup, project);
  facts.comments = facts.comments.concat(parsed.comments);
  facts.elements = facts.elements.concat(elements);
  facts.unreadMarkup ??= parsed.unreadMarkup ?? unreadFrameworkOf(facts, project);
  if (script) {
    facts.imports = importsOf(script, elements, project);
    facts.renderer = parsed.renderer ?? (isNativeScreen(facts, project) ? "native" : undefined);
  }
  new MarkupStyles(facts, markup, project).read(elements);
  return script;
}

const VUE_TEMPLATE_STRING = /\btemplate:\s*(?:\/\*.*?\*\/\s*)?["'`]\s*<[a-z]/i;

/** The framework that a file is written for, where that only looks like one that dsx reads. */
function unreadFrameworkOf(facts: FileFacts, { packages }: Project): FileFacts["unreadMarkup"] {
  const { path, elements, text } = facts;
  if (VUE_TEMPLATE_STRING.test(text) && packages.of(path).dependencies.has("vue")) {
    return { title: "Vue template string", mark: "template:" };
  }
  if (elements.length === 0) return undefined;
  const title = unreadFrameworkOfCode(path, packages.of(path).dependencies);
  return title ? { title } : undefined;
}

/** A screen of a React Native app may be built from the app's own components alone. */
function isNativeScreen({ path, elements }: FileFacts, { packages }: Project): boolean {
  return packages.of(path).dependencies.has("react-native") &&
    !elements.some(({ kind }) => kind === "html");
}

/** Markup in tagged templates, as Lit writes it. */
async function addTemplateFacts(facts: FileFacts, script: Script, project: Project): Promise<void> {
  for (const { tag, quasi } of script.templates) {
    const framework = frameworkOfTemplate(calledName(tag) ?? "");
    if (!framework) continue;
    const text = maskedTemplate(quasi, script, (length) => `{${"_".repeat(length - 2)}}`);
    const source = { path: facts.path, text, offset: quasi.start + 1 };
    addMarkupFacts(facts, await framework, source, project);
  }
}

function addConfigTokens({ path, text, tokens }: FileFacts, project: Project): void {
  for (const [name, { file, value }] of project.stylingOf(path).theme.keys) {
    if (file !== path) continue;
    // The theme keeps no offsets, so look for the value, or failing that the name's last word.
    const word = value && text.includes(value) ? value : name.slice(name.lastIndexOf("-") + 1);
    const start = Math.max(text.indexOf(word), 0);
    tokens.push({ start, end: start + word.length, name, value });
  }
}
