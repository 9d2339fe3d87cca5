import ts from "typescript";
import type { Compiled } from "../../typescript/program.ts";

/** Types that React 18 or 19 dropped. An app in JavaScript gets the newest, whatever its libraries were made for. */
const DROPPED = {
  SFC: "<P = {}> = FunctionComponent<P>",
  StatelessComponent: "<P = {}> = FunctionComponent<P>",
  VFC: "<P = {}> = FunctionComponent<P>",
  VoidFunctionComponent: "<P = {}> = FunctionComponent<P>",
  ReactType: "<P = any> = ElementType<P>",
};

function droppedFrom(reactTypes: string): string {
  const aliases = Object.entries(DROPPED)
    .filter(([name]) => !new RegExp(`\\b(?:type|interface) ${name}\\b`).test(reactTypes))
    .map(([name, rest]) => `type ${name}${rest};`);
  return `declare module "react" { ${aliases.join(" ")} }`;
}

/** Declarations whose type `Added` holds what JSX lets any component take, such as Emotion's `css`. */
export function jsxDeclarations(runtimes: string[], reactTypes: string): string {
  const hasGlobalJsx = /^declare global \{[^]*?\bnamespace JSX\b/m.test(reactTypes);
  const added = runtimes.map((file) => `import(${JSON.stringify(file)}).JSX`).flatMap((jsx) => [
    `${jsx}.IntrinsicAttributes`,
    `${jsx}.LibraryManagedAttributes<() => null, { className?: string }>`,
  ]);
  // React 19 dropped the global namespace, and libraries made for earlier versions still name it.
  const restored = `declare global { namespace JSX {
    interface Element extends React.JSX.Element {}
    interface IntrinsicElements extends React.JSX.IntrinsicElements {}
  } }`;
  return `import * as React from "react";
    export type Added = [React.Attributes, React.JSX.IntrinsicAttributes, JSX.IntrinsicAttributes, ${added}];
    ${hasGlobalJsx ? "" : restored} ${droppedFrom(reactTypes)}`;
}

/** The names that every component takes, apart from `key`. */
export function jsxAttributes({ checker, declarations }: Compiled): string[] {
  const alias = declarations?.statements.find(ts.isTypeAliasDeclaration);
  const names = (alias?.type as ts.TupleTypeNode | undefined)?.elements.flatMap((node) =>
    checker.getTypeFromTypeNode(node).getProperties().map(({ name }) => name)
  );
  return [...new Set(names)].filter((name) => name !== "key" && name !== "className");
}
