import type { Callable } from "../../model/catalog.ts";
import type { FileFacts, ImportFact, Span } from "../../model/facts.ts";
import { meant } from "../../search/guess/words.ts";
import { listed } from "../../system/text/plain_text.ts";
import type { Project } from "../project/project.ts";
import type { Problem } from "./rule.ts";
import { sentence } from "./wording.ts";

/** What every function and object has. */
const INHERITED = /^(?:call|apply|bind|to\w*String|valueOf|hasOwnProperty|constructor)$/;

interface MethodCall {
  at: Span;
  specifier: string;
  /** The export that it is called on. */
  owner: string;
  method: string;
}

/** Calls such as `message.success()` on a name that is imported. */
function methodCalls({ script }: FileFacts): MethodCall[] {
  return (script?.calls ?? []).flatMap(({ callee, optional }) => {
    if (callee.type !== "MemberExpression" || callee.computed || optional) return [];
    const { object, property } = callee;
    const imported = object.type === "Identifier" &&
      script!.scope.lookUp(object.name, object.start)?.imported;
    if (!imported) return [];
    return {
      at: property,
      specifier: imported.specifier,
      owner: imported.name,
      method: property.name,
    };
  });
}

/** The function that `file` gets by importing `name` from `specifier`. */
function imported(
  name: string,
  specifier: string,
  file: string,
  project: Project,
): Callable | undefined {
  return project.index.functionsNamed(name).find((one) =>
    one.import === specifier && !specifier.startsWith(".") || one.alsoFrom?.includes(specifier) ||
    !!one.file && project.modules.resolver.resolve(specifier, file) === one.file
  );
}

/** Calls of a method that an object of functions certainly lacks. */
export function unknownMethods(facts: FileFacts, project: Project): Problem[] {
  if (!facts.imports.some(({ name }) => project.index.functionsNamed(name).length > 0)) return [];
  return methodCalls(facts).flatMap(({ at, specifier, owner, method }) => {
    const { calls, otherMembers } = imported(owner, specifier, facts.path, project) ?? {};
    if (!calls || !otherMembers || otherMembers.includes(method) || INHERITED.test(method)) {
      return [];
    }
    const methods = [...new Set(calls.flatMap((call) => call.method ?? []))];
    if (methods.includes(method)) return [];
    const near = meant(method, methods, []) ?? methods.find((one) => one.startsWith(method));
    const hint = near ? ` Did you mean ${owner}.${near}?` : "";
    return {
      at,
      message: `${owner}.${method} does not exist.${hint} Its methods: ${listed(methods, 16)}.`,
      subject: `${owner}.${method}`,
      suggestion: near && `${owner}.${near}`,
    };
  });
}

function deprecatedFunction(at: Span, name: string, note: true | string | undefined): Problem {
  const advice = typeof note === "string" ? note : undefined;
  const words = advice && sentence(/\s/.test(advice) ? advice : `Use ${advice}`);
  return {
    at,
    message: `${name} is deprecated. ${words ?? `Find what replaces it with: dsx find "${name}"`}`,
    subject: name,
    suggestion: advice,
  };
}

/** A library must go on exporting what it has deprecated. */
const isOwnExport = ({ isPassedOn, specifier }: ImportFact): boolean =>
  !!isPassedOn && specifier.startsWith(".");

/** Imports of deprecated functions, and calls of deprecated methods. */
export function deprecatedFunctions(facts: FileFacts, project: Project): Problem[] {
  if (!project.index.hasDeprecatedFunctions) return [];
  const imports = facts.imports.flatMap((item) => {
    const found = !item.typeOnly && !isOwnExport(item) &&
      imported(item.name, item.specifier, facts.path, project);
    return found && found.status === "deprecated"
      ? deprecatedFunction(item, found.name, found.replacement)
      : [];
  });
  const calls = methodCalls(facts).flatMap(({ at, specifier, owner, method }) => {
    const name = `${owner}.${method}`;
    const member = imported(name, specifier, facts.path, project);
    // A deprecated component has its own finding, which covers its members.
    const isOwnerOld = project.index.exportedBy(specifier, owner)?.status === "deprecated";
    if (member?.status === "deprecated" && !isOwnerOld) {
      return deprecatedFunction(at, name, member.replacement);
    }
    const overloads = imported(owner, specifier, facts.path, project)?.calls.filter((call) =>
      call.method === method
    );
    return overloads?.length && overloads.every(({ deprecated }) => deprecated)
      ? deprecatedFunction(at, name, overloads[0].deprecated)
      : [];
  });
  return [...imports, ...calls];
}
