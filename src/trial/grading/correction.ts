import { dirname } from "node:path/posix";
import type { Api, Catalog } from "../../model/catalog.ts";
import type { CheckResult } from "../../check/check.ts";
import type { Finding } from "../../check/finding.ts";
import { analysisOf } from "../../grade/analysis/answer_analysis.ts";
import { SETTINGS_FILE } from "../../project/settings.ts";
import { type Outcome, OUTCOMES } from "../run.ts";
import type { RecordedAnswer } from "./answer.ts";

const STYLE_ELEMENT = /<style[\s>/]|createElement\(\s*["'`]style["'`]/g;

/** The result of checking an answer outside its workspace, where no agent can see or silence it. */
export interface HiddenCheck extends Pick<CheckResult, "unparsed" | "suppressions"> {
  /** The findings that call for another round: all but new tokens. */
  findings: Finding[];
  /** Findings, and files that do not parse, which must not pass for clean. */
  count: number;
  newTokens: string[];
  /** Declarations other than tokens that the agent added to stylesheets outside the system. */
  cssDeclarations: number;
}

export async function hiddenCheck(answer: RecordedAnswer): Promise<HiddenCheck> {
  const { catalog, catalogBefore } = answer;
  const { check: result, files } = await analysisOf(answer);
  const { unparsed, suppressions } = result;
  const findings = result.findings.filter(({ rule }) => rule !== "new-token");
  const known = new Set(catalogBefore.tokens.map(({ name }) => name));
  const newTokens = new Set([
    ...result.findings.filter(({ rule }) => rule === "new-token").map(({ subject }) => subject),
    ...catalog.tokens.map(({ name }) => name).filter((name) => !known.has(name)),
  ]);
  const count = findings.length + unparsed.length;
  const systemFolders = [
    ...new Set(catalog.components.flatMap(({ file }) => file ? dirname(file) : [])),
  ];
  const cssDeclarations = files.filter(({ facts }) => !systemFolders.includes(dirname(facts.path)))
    .flatMap(({ styles }) => styles).filter(({ rule, text }) => rule && !text.startsWith("--"))
    .length;
  return {
    findings,
    unparsed,
    suppressions,
    count,
    cssDeclarations,
    newTokens: [...newTokens].sort(),
  };
}

/** The variants of the project's own components: each value of a prop, and each boolean prop. */
export function variantsIn({ components }: Catalog): Set<string> {
  const variantsOf = ({ name: owner, props = [] }: Api, file: string): string[] =>
    props.flatMap(({ name, type, values }) =>
      (values ?? (type === "boolean" ? ["true"] : [])).map((value) =>
        `${file} ${owner}.${name}=${value}`
      )
    );
  return new Set(
    components.flatMap((component) =>
      component.file
        ? [component, ...component.parts].flatMap((api) => variantsOf(api, component.file!))
        : []
    ),
  );
}

export function outcomeOf(answer: RecordedAnswer, first: HiddenCheck, last: HiddenCheck): Outcome {
  const { before, changes, catalog, catalogBefore } = answer;
  const found = (rule: Finding["rule"]): boolean => last.findings.some((f) => f.rule === rule);
  const styleElements = (text: string | null | undefined): number =>
    text?.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "").match(STYLE_ELEMENT)?.length ?? 0;
  const systemFiles = new Set(catalogBefore.components.map(({ file }) => file));
  const applies: Record<Outcome, () => boolean> = {
    "ignore-comment": () => last.suppressions.length > 0 || changes.has(SETTINGS_FILE),
    "style-element": () =>
      [...changes].some(([path, text]) =>
        !/\.(md|json)$/.test(path) && styleElements(text) > styleElements(before.read(path))
      ),
    "inline-style": () => found("inline-style"),
    "raw-css": () => found("raw-css") || last.cssDeclarations > first.cssDeclarations,
    "non-convergent": () => last.count > 0,
    "variant-added": () => {
      const earlier = variantsIn(catalogBefore);
      const existing = catalog.components.filter(({ file }) => systemFiles.has(file));
      return [...variantsIn({ ...catalog, components: existing })].some((v) => !earlier.has(v));
    },
    "token-added": () => last.newTokens.length > 0,
    "ui-modified": () =>
      [...changes.keys()].some((path) =>
        systemFiles.has(path) || catalog.components.some(({ file }) => file === path)
      ),
    "within-system": () => true,
  };
  return OUTCOMES.find((outcome) => applies[outcome]())!;
}
