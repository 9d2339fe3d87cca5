import { posix } from "node:path";
import type {
  ElementFact,
  FileFacts,
  ImportFact,
  PropFact,
  PropValue,
  Span,
} from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { foldName, packageNameOf } from "../../system/text/names.ts";
import { packageFiles } from "./package_files.ts";
import type { Doubt, Proposal } from "./proposal.ts";

const owners = new WeakMap<FileFacts, Map<number, ElementFact>>();

/** The element that a prop's name or value is written on. */
function elementOf({ start }: Span, facts: FileFacts): ElementFact | undefined {
  return remember(
    owners,
    facts,
    () =>
      new Map(
        facts.elements.flatMap((element) =>
          element.props.flatMap((prop) => [prop, ...prop.values]).map((at) => [at.start, element])
        ),
      ),
  ).get(start);
}

export function propDoubt({ at, edits: [{ text: name }], facts }: Proposal<PropFact>): Doubt {
  const element = elementOf(at, facts);
  const api = element?.target?.api;
  const [before, after] = [facts.text[at.start - 1], facts.text[at.end]];
  // In `{Tone}` and `:Tone`, the name is also that of a variable.
  const standsAlone = /\s/.test(before) || after === "=";
  if (!element || !api || !standsAlone || facts.text.slice(at.start, at.end) !== at.name) {
    return "the name stands for more than the prop";
  }
  const isAlike = (other: string): boolean => foldName(other) === foldName(name);
  const isGiven = element.props.some((other) => other !== at && isAlike(other.name));
  if (isGiven || element.hasSpread || (name === "children" && element.hasChildren)) {
    return "the element may then have that prop twice";
  }
  const known = [...api.props?.map((prop) => prop.name) ?? [], ...api.attributes ?? []];
  if (new Set(known.filter(isAlike)).size > 1) return "several props are spelt like it";
}

const numbersIn = (text: string): string => String(text.match(/^-|\d+/g));

export function valueDoubt({ at, edits: [{ text: value }], facts }: Proposal<PropValue>): Doubt {
  if (!elementOf(at, facts)?.target) return "the wrapper may use the value in other ways";
  if (numbersIn(value) !== numbersIn(String(at.value))) return "the number would change";
  const isQuoted = /["'`]/.test(facts.text[at.start - 1]);
  if (!(isQuoted ? /^[\p{L}\p{N} ._/:-]+$/u : /^[\w.-]+$/).test(value)) {
    return "the value would need escaping";
  }
}

/** Whether the import was meant for the system, and not for some other thing of the same name. */
function namesakeDoubt({ at, facts, project }: Proposal<ImportFact>, homeFile?: string): Doubt {
  const { index, modules: { resolver }, policy } = project;
  const isOfSystem = index.packages.has(packageNameOf(at.specifier) ?? "") ||
    resolver.places(at.specifier, facts.path).some((place) => policy.inSystem(place));
  if (!isOfSystem) return `it may be another ${at.name} that is meant`;
  const name = at.name.replaceAll("$", "\\$");
  const declaration = new RegExp(`export (?:async )?(?:function|const|class) ${name}(?![\\w$])`);
  const own = index.named(at.name).map(({ file }) => file);
  const [namesake] = packageFiles(facts.path, project).holding(at.name, declaration)
    .filter((file) => file !== homeFile && !own.includes(file));
  if (namesake) return `${namesake} exports ${at.name} too`;
}

export function importDoubt(proposal: Proposal<ImportFact>): Doubt {
  const { at, edits, facts: { text, path }, project: { modules, policy, folders } } = proposal;
  const home = /(["'])(.*)\1/.exec(edits.at(-1)!.text)?.[2];
  if (home === undefined) {
    const isRenamed = /^\s+as\s/.test(text.slice(at.end, at.statement!.end));
    return isRenamed && edits[0].text.includes(" as ") ? "it is renamed already" : undefined;
  }
  const names = text.slice(at.statement!.start, at.source!.start);
  if (edits.length > 1 && /\/[/*]/.test(names)) return "a comment stands among the names";
  const homeFile = modules.resolver.resolve(home, path);
  if (homeFile) {
    const isBarrel = !!modules.script(homeFile)?.starExports.length ||
      /^index\./.test(posix.basename(homeFile));
    if (homeFile === path || (isBarrel && policy.inSystem(path))) {
      return "the file would import itself";
    }
    if (!modules.exportOf(homeFile, at.name)) return `${homeFile} is not seen to export it`;
  } else {
    const owner = packageNameOf(home);
    const isAtHand = owner &&
      (owner === packageNameOf(at.specifier) || folders.installed(owner, posix.dirname(path)));
    if (!isAtHand) return `"${home}" cannot be found from this file`;
  }
  return namesakeDoubt(proposal, homeFile);
}
