import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { hasFramework, isRootFile } from "../../frameworks/frameworks.ts";
import { readJson } from "../../system/data/json.ts";
import { isTest, writtenSources } from "../changed_files.ts";
import type { Answer, ToolContext } from "../grader.ts";
import { projectPath } from "../tools/run_tool.ts";

// A page that loads none of the answer shows the template, whose results must not be credited to it.

const sourceMapSchema = z.object({ sources: z.array(z.string()) });

const writtenBy = (answer: Answer): [path: string, text: string][] =>
  writtenSources(answer.changes).filter(([path]) => !isTest(path));

export function buildIncludesAnswer(answer: Answer, site: string, context: ToolContext): boolean {
  const written = writtenBy(answer).map(([path]) => path);
  const scripts = written.filter((path) => hasFramework(path) && !path.endsWith(".html"));
  if (scripts.length === 0 || written.includes("index.html")) return written.length > 0;
  // A bundler drops from its map a file that leaves no code, and the page's own file may be one.
  if (scripts.some((path) => path.startsWith("src/") && isRootFile(path))) return true;
  return globSync("**/*.map", { cwd: site }).some((name) =>
    sourceMapSchema.parse(readJson(join(site, name))).sources.some((source) =>
      scripts.includes(projectPath(resolve(site, dirname(name), source), context))
    )
  );
}

/** A server need not have source maps, so one of the page's `texts` must stand in the answer. */
export function textsIncludeAnswer(answer: Answer, texts: string[]): boolean {
  const sources = writtenBy(answer).map(([, text]) => text.replace(/\s+/g, " "));
  return texts.some((text) => sources.some((source) => source.includes(text)));
}
