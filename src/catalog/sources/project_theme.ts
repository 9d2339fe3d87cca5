import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { readJson } from "../../system/data/json.ts";
import { LIMITS } from "../../system/limits.ts";
import { isFile, portablePath } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";
import type { Token } from "../../model/catalog.ts";
import { type Stylesheet, tokensFromCss } from "../../theme/css_tokens.ts";
import { tokensFromDtcg } from "./manifests/dtcg.ts";
import { shadcnProjectIn } from "../../project/shadcn.ts";
import type { Context } from "../source.ts";
import { themeOfConfig } from "./tailwind_config.ts";

export const isTailwindConfig = (path: string): boolean =>
  /tailwind\.(?:config|preset)\.[cm]?[jt]s$/.test(path);

/** Where projects keep the stylesheet that everything else builds on. */
export function themeFilesOf(root: string): string[] {
  const configured = shadcnProjectIn(root)?.themeFiles ?? [];
  const usual = globSync([
    "{.,src,app,src/app}/{.,styles,css}/{index,main,app,global,globals,styles,style,theme,tokens,tailwind,variables}.css",
    "tailwind.config.{js,cjs,mjs,ts}",
  ], { cwd: root }).sort().map((path) => join(root, path));
  return configured.length > 0 ? configured : usual;
}

/** The tokens in stylesheets and those that they import, Tailwind configs and DTCG files. */
export function readThemeFiles(files: string[], context: Context): Token[] {
  const sheets = new Map<string, Stylesheet>();
  const seen = new Set<string>();
  function add(path: string): void {
    if (seen.has(path)) return;
    seen.add(path);
    context.touched.add(path);
    const source = portablePath(context.root, path);
    const text = readText(path, LIMITS.sourceBytes);
    if (isTailwindConfig(path)) return void sheets.set(path, themeOfConfig(source, text));
    const imports = text.replace(/("[^"\n]*"|'[^'\n]*')|\/\*[\s\S]*?\*\//g, "$1").matchAll(
      /@(?:import|config)\s+(?:url\()?["']([^"':]+)["']/g,
    );
    for (const [, reference] of imports) {
      const target = [reference, `${reference}.css`].map((one) => join(dirname(path), one)).find(
        isFile,
      );
      if (target && (target.endsWith(".css") || isTailwindConfig(target))) add(target);
    }
    sheets.set(path, { source, text });
  }
  const isJson = (path: string): boolean => path.endsWith(".json");
  files.filter((path) => !isJson(path)).forEach(add);
  const documents = files.filter(isJson);
  documents.forEach((path) => context.touched.add(path));
  const designTokens = documents.length > 0
    ? tokensFromDtcg(
      documents.map((path) => readJson(path)),
      portablePath(context.root, documents[0]),
      context,
    )
    : [];
  return [...tokensFromCss([...sheets.values()]), ...designTokens];
}
