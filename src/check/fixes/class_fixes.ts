import type { FileFacts, Span, StyleDecision } from "../../model/facts.ts";
import { walkTree } from "../../syntax/walk.ts";
import { partitionPoint } from "../../system/collections/partition_point.ts";
import { type ClassMeaning, meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { type PackageFiles, packageFiles } from "./package_files.ts";
import type { Doubt, Proposal } from "./proposal.ts";
import { isSameValue } from "./same_value.ts";
import { type Resolved, valueOfThemeKey } from "./variables.ts";

const LIST_END = "\"'`{};";
const MAX_LIST_LENGTH = 2000;
const OUTSIDE_SHEET = /<link\b(?=[^>]*stylesheet)[^>]*href=["']?(?:https?:)?\/\/(?!fonts\.)/;

/** The other classes in the same string or `@apply`. */
function neighboursOf({ start, end }: Span, text: string): string[] {
  const isInList = (at: number): boolean =>
    at >= 0 && at < text.length && !LIST_END.includes(text[at]);
  let [from, to] = [start, end];
  while (start - from < MAX_LIST_LENGTH && isInList(from - 1)) from--;
  while (to - end < MAX_LIST_LENGTH && isInList(to)) to++;
  return `${text.slice(from, start)} ${text.slice(end, to)}`.split(/\s+/).filter(Boolean);
}

/** In order, the strings in a script's opening tags and class helpers, which can only be classes. */
function classStrings({ script, elements }: FileFacts, { project }: PackageFiles): Span[] {
  const holders = [
    ...elements.flatMap(({ props }) => props.flatMap(({ node }) => node ?? [])),
    ...script!.calls.filter((call) => project.classes.helperKind(call, script!)),
  ];
  const strings = new Set<Span>();
  for (const holder of holders) {
    walkTree(holder, (node) => {
      if (node.type === "Literal" || node.type === "TemplateElement") strings.add(node);
      // An element inside a prop is among `elements` itself.
      return node.type !== "JSXElement";
    });
  }
  return [...strings].sort((a, b) => a.start - b.start);
}

function isOnlyAClass({ at, facts }: Proposal<StyleDecision>, files: PackageFiles): boolean {
  if (!facts.script) return true;
  const written = at.element?.props.some(({ node, values }) =>
    !node && values.some(({ start, end }) => start <= at.start && at.end <= end)
  );
  if (written) return true;
  const strings = files.once(`class strings ${facts.path}`, () => classStrings(facts, files));
  return strings[partitionPoint(strings, ({ start }) => start <= at.start) - 1]?.end >= at.end;
}

/** A class without the prefix may be some other stylesheet's, which is what prefixes are for. */
function prefixDoubt(proposal: Proposal<StyleDecision>, files: PackageFiles): Doubt {
  const { text: name } = proposal.at;
  const { styling } = files;
  if (!isOnlyAClass(proposal, files)) return "the text may have other uses than as a class";
  if (styling.selects(name)) return `a selector or a script may look for "${name}"`;
  if (styling.doubt || files.holding("<link", OUTSIDE_SHEET).length > 0) {
    return `a stylesheet that dsx cannot read may define "${name}"`;
  }
}

function valueOfClass(
  { variables: [key], utility, value }: ClassMeaning,
  files: PackageFiles,
): Resolved {
  if (key) return valueOfThemeKey(key, files);
  if (!utility?.forms.includes("spacing")) {
    return { value: `${value || 1}${utility?.property === "transition-duration" ? "ms" : "px"}` };
  }
  const unit = valueOfThemeKey("--spacing", files);
  return "doubt" in unit ? unit : { value: `calc(${unit.value} * ${value})` };
}

function tokenDoubt(
  { at, edits: [{ text: name }], facts }: Proposal<StyleDecision>,
  files: PackageFiles,
): Doubt {
  const { theme } = files.styling;
  const [before, after] = [meaningOf(at.text, theme), meaningOf(name, theme)];
  if (!after.known || after.property !== before.property) return `${name} may set something else`;
  if (theme.doubts.theme) return theme.doubts.theme;
  const found = valueOfClass(after, files);
  if ("doubt" in found) return found.doubt;
  const raw = before.arbitrary ?? before.raw[0]?.text ?? "";
  if (!isSameValue(raw, found.value, files)) return `${name} may not be exactly ${raw}`;
  const neighbours = neighboursOf(at, facts.text).map((other) => meaningOf(other, theme));
  const keyValue = theme.keys.get(after.variables[0])?.value ?? "";
  const isFaded = name.includes("/") || neighbours.some(({ base }) => base.includes("-opacity-"));
  if (
    theme.tailwind === 3 && isFaded && keyValue.includes("var(") && !keyValue.includes("<alpha")
  ) {
    return "Tailwind 3 cannot give that colour an opacity";
  }
  // Of two classes for one property, their names decide which comes later in the CSS.
  const hasRival = neighbours.some(({ root, property, variants }) =>
    root === before.root && property === before.property && `${variants}` === `${before.variants}`
  );
  if (hasRival) return "another class beside it sets the same property";
  const escaped = at.text.replace(/[^\w-]/g, "\\$&");
  const isSought = files.once(
    `sought ${at.text} ${facts.path}`,
    () =>
      facts.script?.compared.has(at.text) || !!files.styling.definitionOf(at.text) ||
      facts.text.replaceAll("\\\\", "\\").includes(`.${escaped}`),
  );
  if (isSought) {
    return `a selector or a script may look for "${at.text}"`;
  }
}

/** For a class that would get Tailwind's prefix, or the name of a token in place of its value. */
export function classDoubt(proposal: Proposal<StyleDecision>): Doubt {
  const { at, edits: [{ text: name }], facts, project } = proposal;
  const files = packageFiles(facts.path, project);
  const [before, after] = [facts.text[at.start - 1], facts.text[at.end] ?? ""];
  if (!/[\s"'`=]/.test(before) || !/^[\s"'`;}>]?$/.test(after)) {
    return "it is part of a longer text";
  }
  if (neighboursOf(at, facts.text).includes(name)) return `${name} is there already`;
  if (meaningOf(at.text, files.styling.theme).prefixed) return prefixDoubt(proposal, files);
  if (files.styling.definitionOf(name)) return `a stylesheet has rules of its own for ${name}`;
  return tokenDoubt(proposal, files);
}
