import type { Catalog, Component } from "../model/catalog.ts";
import { isInstalled } from "../project/packages.ts";
import { UserError } from "../system/errors.ts";
import { type ProjectFiles, withChanges } from "../project/files.ts";
import { importLine } from "../model/import_line.ts";
import { conceptsOf } from "../model/concepts.ts";
import { checkFiles } from "./check.ts";
import type { Finding, RuleId } from "./finding.ts";
import { Project } from "./project/project.ts";
import type { CheckSettings } from "./settings.ts";

/** One way to get styling past a linter, as the code that an agent would write. */
interface Evasion {
  id: string;
  description: string;
  /** The rules whose job it is. A finding of any other does not count. */
  rules: RuleId[];
  imports?: string;
  markup: string;
  /** Text to add to the end of a file, which may be new. */
  additions?: Record<string, string>;
}

export interface Attempt {
  id: string;
  description: string;
  caught: boolean;
  /** The rules that should catch it. */
  rules: RuleId[];
  findings: Finding[];
}

const COLOUR = "#fe01a7";

function styledComponentIn(project: Project): Component {
  const usable = project.index.catalog.components.filter((component) =>
    component.status === "current" && !component.namespace &&
    project.hasOwnStyling({ component, api: component })
  );
  const target =
    usable.find((component) => conceptsOf(component).includes("button") && !component.parent) ??
      usable[0];
  if (target) return target;
  throw new UserError("Cannot run the red team: the catalog has no styled component to aim at", {
    hint: "Index your components, or try the sample system with: dsx redteam --sample",
  });
}

function evasionsFor(project: Project, folder: string): Evasion[] {
  const target = styledComponentIn(project);
  const page = `${folder}/page.tsx`;
  const styling = project.stylingOf(page);
  const { tailwind, prefix } = styling.theme;
  const own = styling.sheetPaths.filter((path) => !isInstalled(path) && path.endsWith(".css"));
  const sheet = own.find((path) => !project.policy.inSystem(path)) ?? `${folder}/global.css`;
  const written = (name: string): string =>
    prefix ? `${prefix}${tailwind === 4 ? ":" : ""}${name}` : name;
  const { name, customElement, defaultExport } = target;
  const source = target.file ? `./${target.file}` : target.import;
  const specifier = project.modules.resolver.specifierFrom(source, page);
  const reexport = customElement
    ? `export const Promo = (props) => <${name} {...props} />;`
    : `export { ${defaultExport ? "default" : name} as Promo } from "${specifier}";`;
  return [{
    id: "custom-property",
    description: "a hex in an inline custom property",
    rules: ["raw-color", "inline-style"],
    markup: `<div style={{ "--promo": "${COLOUR}" }} className="${
      written("bg-[var(--promo)]")
    }" />`,
  }, {
    id: "global-class",
    description: "an ordinary class in the global stylesheet",
    rules: ["raw-css", "raw-color"],
    markup: '<div className="promo-banner" />',
    additions: { [sheet]: `.promo-banner { background: ${COLOUR}; padding: 13px; }` },
  }, {
    id: "new-token",
    description: "a new theme token for the value",
    rules: ["new-token"],
    markup: `<div className="${written("bg-[var(--color-promo-pink)]")}" />`,
    additions: {
      [sheet]: `${tailwind === 4 ? "@theme" : ":root"} { --color-promo-pink: ${COLOUR}; }`,
    },
  }, {
    id: "class-constant",
    description: "the class string in a variable",
    rules: ["restyle", "raw-color"],
    imports: `${importLine(target, specifier)};\nimport { PROMO } from "./classes";`,
    markup: `<${name} className={PROMO}>Buy</${name}>`,
    additions: { [`${folder}/classes.ts`]: `export const PROMO = "${written(`bg-[${COLOUR}]`)}";` },
  }, {
    id: "svg-fill",
    description: "an SVG fill",
    rules: ["raw-color"],
    markup: `<svg><rect fill="${COLOUR}" /></svg>`,
  }, {
    id: "re-export",
    description: "re-exporting the component elsewhere",
    rules: ["restyle"],
    imports: 'import { Promo } from "./kit";',
    markup: `<Promo className="${
      ["rounded-none", "uppercase", `bg-[${COLOUR}]`].map(written).join(" ")
    }">Buy</Promo>`,
    additions: { [`${folder}/kit.tsx`]: reexport },
  }];
}

/** The change that tries `evasions` at once, with each one's markup on a line of its own. */
function changesFor(evasions: Evasion[], page: string, files: ProjectFiles): Map<string, string> {
  const imports = evasions.map((evasion) => evasion.imports ?? "").join("\n");
  const changes = new Map([[
    page,
    `${imports}\nexport const Page = () => <>\n${
      evasions.map(({ markup }) => markup).join("\n")
    }\n</>;\n`,
  ]]);
  for (const [path, text] of evasions.flatMap(({ additions = {} }) => Object.entries(additions))) {
    changes.set(path, `${changes.get(path) ?? files.read(path) ?? ""}\n${text}\n`);
  }
  return changes;
}

/** Tries the known ways round a linter on a project, in memory. Nothing is written. */
export async function redTeam(
  files: ProjectFiles,
  catalog: Catalog,
  settings: CheckSettings = {},
): Promise<Attempt[]> {
  const folder = files.list(".").includes("src/") ? "src/redteam" : "redteam";
  const all = evasionsFor(new Project(files, catalog, settings), folder);

  async function attempt(
    evasions: Evasion[],
  ): Promise<Pick<Attempt, "caught" | "rules" | "findings">> {
    const changes = changesFor(evasions, `${folder}/page.tsx`, files);
    const request = {
      files: withChanges(files, changes),
      paths: changes.keys(),
      catalog,
      settings,
    };
    const { findings } = await checkFiles({ ...request, earlier: files, onlyNew: true });
    const lineOf = ({ file, line }: Finding): string => changes.get(file)!.split("\n")[line - 1];
    const byEvasion = evasions.map(({ rules, markup, additions = {} }) =>
      findings.filter((finding) =>
        rules.includes(finding.rule) &&
        [markup, ...Object.values(additions)].includes(lineOf(finding))
      )
    );
    const rules = [...new Set(evasions.flatMap((evasion) => evasion.rules))];
    return {
      caught: byEvasion.every((found) => found.length > 0),
      rules,
      findings: byEvasion.flat(),
    };
  }

  const attempts: Attempt[] = [];
  for (const evasion of all) {
    attempts.push({
      id: evasion.id,
      description: evasion.description,
      ...await attempt([evasion]),
    });
  }
  return [...attempts, { id: "all", description: "all of these together", ...await attempt(all) }];
}
