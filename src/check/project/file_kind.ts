import type { FileFacts } from "../../model/facts.ts";
import { BARE_STORY, BARE_TEST } from "../../project/side_files.ts";
import type { FileKind } from "../settings.ts";
import type { Project } from "./project.ts";

const VENDORED =
  /^(?:src\/)?(?:(?:assets|styles?|s?css|static|lib)\/)*(?:vendor(?:ed)?|third[-_]party)\/|\/vendors?\/.*\.(?:s?css|sass|less)$|^public\/(?!index\.html$|.*\.(?:tsx?|jsx)$|(?:components|pages)\/.*\.scss$)|(?:^|\/)(?:normalize|reset|iconfont)\.\w+ss$/;
/** Paths start at the file's package. `tests` and `stories` count only at its top: deeper, they may be routes. */
const BY_PATH: [FileKind, RegExp][] = [
  ["story", /\.stor(?:y|ies)\.[^/]+$|(?:^|\/)(?:\.storybook|__stories__)\/|^(?:src\/)?stories\//],
  [
    "test",
    /\.(?:test|spec|cy|e2e)\.[^/]+$|(?:^|\/)__(?:tests?|mocks|(?:test)?fixtures)__\/|^(?:src\/)?(?:tests?(?:[-_](?:setup|utils|helpers))?|e2e|cypress|playwright)\//,
  ],
  ["story", BARE_STORY],
  ["test", BARE_TEST],
  ["generated", /\.(?:gen|generated)\.[^/]+$|(?:^|\/)__generated__\/|^(?:src\/)?generated\//],
  ["vendored", VENDORED],
  ["docs", /^docs\/.*\.(?:s?css|html)$/],
  [
    "mail",
    /^(?:src\/)?(?:emails|e?mail[-_/]templates)\/|\/(?:services|server|lib)\/e?mails?[-_/]templates?\//,
  ],
  ["image", /(?:^|\/)templates\/(?:[^/]*[-_])?pdfs?\/|(?:^|\/)pdfs?[-_/]templates\//i],
  ["image", /(?:^|\/)(?:og|opengraph|twitter)-?image\.[jt]sx$/i],
];

/** Whether a path from a package's folder is one where others' code is kept. */
export const isVendoredPath = (path: string): boolean => VENDORED.test(path);

const HEADER_LENGTH = 600;
const GENERATED = /@generated\b|\bauto-?generated\b|\bgenerated\b[^]*\bdo not (?:edit|modify)\b/i;
/** The banner that a library's build leaves: a comment to be kept, with a version. */
const LIBRARY_BANNER =
  /^(?:@charset[^;]*;)?\s*(?:\/\*\*?[^*!]*\*\/\s*)?\/\*![^]{0,200}?\bv?\d+\.\d+\.\d+/;
/** A team turns every rule off for a stylesheet that it has copied. */
const LINT_OFF = /^\s*\/\* *stylelint-disable *\*\//;
/** Panda CSS writes a class for each style that the code has, and signs the sheet. */
const PANDA_OUTPUT = /--made-with-panda:/;
const DOCS_TOOL =
  /^(?:@docusaurus\/core|@astrojs\/starlight|nextra|fumadocs-core|vitepress|mintlify|dumi|rspress|docz)$/;
const DOCS_FOLDER = /(?:^|\/)(?:docs?|documentation|website)$/;

const BUILT = /(?:^|\/)(?:static|assets|build|dist)\/|\.min\.\w+$/;
const MINIFIED_LINE = 2000;

/** A build's output that was committed: it lies where builds go, and has its code on few lines. */
const isBuilt = (path: string, text: string): boolean =>
  text.length > MINIFIED_LINE && BUILT.test(path) && text.split("\n", 9).length < 9;

/** About ten thousand lines, which no team keeps by hand in one file. */
const COMPILED_SHEET = 250_000;

function byHeader({ path, text, comments }: FileFacts): FileKind | undefined {
  if (LIBRARY_BANNER.test(text.slice(0, HEADER_LENGTH))) return "vendored";
  if (LINT_OFF.test(text.slice(0, HEADER_LENGTH))) return "vendored";
  if (path.endsWith(".css") && text.length > COMPILED_SHEET) return "vendored";
  if (isBuilt(path, text) || PANDA_OUTPUT.test(text.slice(0, HEADER_LENGTH))) return "generated";
  // Only comments above all code speak of the whole file.
  let end = /^\s*<!doctype[^>]*>/i.exec(text)?.[0].length ?? 0;
  for (const comment of comments) {
    if (comment.start > HEADER_LENGTH || text.slice(end, comment.start).trim()) break;
    end = comment.end;
  }
  return GENERATED.test(text.slice(0, end)) ? "generated" : undefined;
}

/** A whole page among templates that loads no stylesheet and no script cannot reach the tokens. */
function isMailTemplate({ path, text }: FileFacts): boolean {
  // A mail client's pages have classes and components, where a mail has only inline styles.
  if (/(?:^|\/)e?mails?\/[^/]+\.[jt]sx$/i.test(path)) {
    return text.includes("style={") && !/\bclassName=|\bon[A-Z]\w+=/.test(text);
  }
  // Only mail needs Outlook's conditional comments.
  if (/\.html?$/i.test(path) && /<!--\[if [^\]]*\bmso\b/.test(text)) return true;
  return /(?:^|\/)(?:(?:e?mail[-_])?templates?|e?mails?)\/.*\.html?$/i.test(path) &&
    /<body\b/i.test(text) &&
    !/<script\b|<link\b[^>]*stylesheet/i.test(text);
}

/** A whole page that has its own styles, and loads nothing. */
const standsAlone = ({ path, text }: FileFacts): boolean =>
  /(?<!\bindex)\.html$/.test(path) && /<body\b/i.test(text) && /<style\b/i.test(text) &&
  !/<script\b[^>]*\b(?:src|type="module")|<link\b[^>]*stylesheet|@import|\{[{%]|<%/i.test(text);

function byPackage(facts: FileFacts, { packages }: Project): FileKind | undefined {
  const { path, elements } = facts;
  const { folder, dependencies } = packages.of(path);
  const isDocs = DOCS_FOLDER.test(folder) && [...dependencies].some((name) => DOCS_TOOL.test(name));
  if (isDocs) return "docs";
  const isApart = (standsAlone(facts) || !packages.usesSystem(path)) &&
    !elements.some(({ target }) => target);
  return isApart ? "other-project" : undefined;
}

/** What a file is for, as the settings say or else as its path, first comment, imports and package show. */
export function kindOfFile(facts: FileFacts, project: Project): FileKind {
  const { path, renderer } = facts;
  const { folder } = project.packages.of(path);
  const inPackage = folder === "." ? path : path.slice(folder.length + 1);
  return project.policy.kindOf(path) ??
    BY_PATH.find(([, pattern]) => pattern.test(inPackage))?.[0] ??
    (renderer === "native" ? undefined : renderer) ??
    (isMailTemplate(facts) ? "mail" : undefined) ?? byHeader(facts) ?? byPackage(facts, project) ??
    "app";
}
