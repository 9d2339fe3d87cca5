import type { Component } from "../../model/catalog.ts";
import type { Found } from "../../model/lookup.ts";
import { type CatalogIndex, outletOf, propOf } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts, Span } from "../../model/facts.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { Styling } from "../../theme/styling.ts";
import type { Project } from "../project/project.ts";
import type { Problem, Rule } from "./rule.ts";
import { deprecatedFunctions } from "./function_uses.ts";
import { importIn, sentence } from "./wording.ts";

/** To leave a component that this many files render is a migration, and no finding in each. */
const FILES_FOR_A_MIGRATION = 10;

/** A file of the project's that only passes a package's component on is the one place to change. */
function isOnlyPassedOn({ file, name }: Component, { modules }: Project): boolean {
  const from = file && modules.script(file)?.exports.get(name)?.imported?.specifier;
  return !!from && !!packageNameOf(from);
}

function deprecatedComponent(
  at: Span,
  { component, api }: Found,
  project: Project,
  file: string,
): Problem[] {
  const old = api.status === "deprecated" ? api : component;
  if (old.status !== "deprecated") return [];
  const successor = project.index.named(old.replacement ?? old.name)
    .find(({ status }) => status !== "deprecated");
  const isPassedOn = !successor && !!old.replacement && isOnlyPassedOn(component, project);
  const advice = successor
    ? `Use ${successor.name}: ${importIn(file, successor, project)}.`
    : old.replacement
    ? sentence(/\s/.test(old.replacement) ? old.replacement : `Use ${old.replacement}`)
    : `Find what replaces it with: dsx find "${old.name}"`;
  const origin = successor?.name === old.name ? ` from "${component.import}"` : "";
  return [{
    at,
    message: `${old.name}${origin} is deprecated${
      isPassedOn ? ` in the package that ${component.file} takes it from` : ""
    }. ${advice}`,
    component: old.name,
    subject: old.name,
    suggestion: successor?.name ?? old.replacement,
    // Where old and new have one name, its uses do not tell which is meant.
    minor: isPassedOn ||
      !origin && project.stylingOf(file).filesRendering(old.name) >= FILES_FOR_A_MIGRATION,
  }];
}

const successorIn = (note: string | true): string | undefined =>
  note === true ? undefined : /`(\w+)/.exec(note)?.[1];

/** Whether many files give a prop, and none has taken up the one that `note` names. */
function isUnmigrated(name: string, note: string | true, styling: Styling): boolean {
  const successor = successorIn(note);
  return !!successor && styling.filesMentioning(` ${name}=`) >= FILES_FOR_A_MIGRATION &&
    styling.filesMentioning(` ${successor}=`) === 0;
}

/** Whether the project's wrapper inherits the note, and sets the successor without a look at the caller's. */
function isHeldByWrapper(
  note: string | true,
  { file, name }: Component,
  { modules }: Project,
): boolean {
  const successor = successorIn(note);
  const script = successor && file ? modules.script(file) : undefined;
  const node = script?.scope.lookUp(name, 0)?.init;
  const code = node ? script!.text.slice(node.start, node.end) : "";
  return code.includes(` ${successor}={`) && code.split(successor!).length === 2;
}

function deprecatedProps(
  { target, props }: ElementFact,
  project: Project,
  file: string,
): Problem[] {
  return props.flatMap((written) => {
    const { api, component } = target!;
    const [, mark, name = written.name] = /^(on|slot):(.*)/.exec(written.name) ?? [];
    const outlets = (mark === "on" ? api.events : api.slots) ?? [];
    const note = (mark ? outletOf(outlets, name) : propOf(api, name))?.deprecated;
    const noun = mark === "on" ? "event" : mark ?? "prop";
    if (!note) return [];
    const advice = note === true
      ? `See what it takes now with: dsx show ${api.name}`
      : sentence(note);
    return [{
      at: written,
      message: `${api.name}'s ${noun} "${name}" is deprecated. ${advice}`,
      component: api.name,
      subject: written.name,
      suggestion: note === true ? undefined : note,
      minor: isUnmigrated(name, note, project.stylingOf(file)) ||
        isHeldByWrapper(note, component, project),
    }];
  });
}

/** A part inside its own deprecated parent is covered by the finding on the parent. */
function isInsideOwner({ target, parent }: ElementFact): boolean {
  if (target!.component.status !== "deprecated" || target!.api === target!.component) return false;
  for (let outer = parent; outer; outer = outer.parent) {
    if (outer.target?.component === target!.component) return true;
  }
  return false;
}

/** Deprecated components that are imported to be passed on, rather than rendered here. */
function unrendered({ imports, elements, path }: FileFacts, project: Project): Problem[] {
  return imports.flatMap((item) => {
    const { target } = item;
    if (target?.component.status !== "deprecated" || item.typeOnly) return [];
    const rendered = elements.some((element) => element.target?.component === target.component);
    return rendered ? [] : deprecatedComponent(item, target, project, path);
  });
}

function deprecatedTokens({ styles }: FileFacts, index: CatalogIndex): Problem[] {
  if (index.deprecatedTokens.size === 0) return [];
  return styles.flatMap((decision) =>
    decision.variables.filter((name) => index.deprecatedTokens.has(name)).map((name) => {
      const note = index.deprecatedTokens.get(name)!;
      const advice = note === true ? "See the current ones with: dsx tokens" : sentence(note);
      return { at: decision, message: `The token ${name} is deprecated. ${advice}`, subject: name };
    })
  );
}

export const deprecated: Rule = {
  id: "deprecated",
  severity: "warning",
  instruction: "Do not use deprecated components, props or tokens; use what replaces them.",
  offInSystem: true,
  check: (facts, { project }) => [
    ...unrendered(facts, project),
    ...deprecatedFunctions(facts, project),
    ...deprecatedTokens(facts, project.index),
    ...facts.elements.flatMap((element) => {
      if (!element.target) return [];
      const own = isInsideOwner(element)
        ? []
        : deprecatedComponent(element, element.target, project, facts.path);
      return [...own, ...deprecatedProps(element, project, facts.path)];
    }),
  ],
};
