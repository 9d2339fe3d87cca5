import assert from "node:assert/strict";
import { indexed, installedPackage, once } from "../../catalog/support.ts";

const TYPES = `
import * as React from "react";
import type { PeerProps } from "missing-peer";
type Size = "sm" | "md" | "lg";
type Unrelated = "lg" | "md";
export interface ButtonProps extends React.ButtonHTMLAttributes<HTMLButtonElement> {
  /** How big it is.
   * @default "md" */
  size?: Size;
  tone?: "calm" | (string & {});
  gap?: Size | { narrow?: Size };
  span?: 1 | 2 | 3;
  width?: "full" | number;
  inset?: "auto" | \`\${number}px\` | \`var(\${string})\`;
  hue?: "red" | \`#\${string}\` | (string & {});
  /** @deprecated Use tone. */
  danger?: boolean;
  label: string;
}
/** Starts an action. */
export declare const Button: React.ForwardRefExoticComponent<ButtonProps & React.RefAttributes<HTMLButtonElement>>;
export declare function Text<As extends React.ElementType = "p">(props: { as?: As; muted?: boolean } & Omit<React.ComponentProps<As>, "as">): React.ReactElement;
export declare const Chip: {
  <C extends React.ElementType>(props: { component: C; tone?: "a" } & React.ComponentProps<C>): React.ReactElement;
  (props: { tone?: "a" } & React.ComponentProps<"div">): React.ReactElement;
};
export declare function Slider(props: { id: string } & ({ range: true; max: number } | { range?: false; value: number })): React.ReactElement;
export declare function List<T>(props: { items: T[]; selected?: T | "none" }): React.ReactNode;
export declare function Wrapper<P>(props: P & { own?: string }): React.ReactNode;
export declare function Loose(props: { own?: string; [other: string]: unknown }): any;
export declare function Tagged(props: { own?: string; [data: \`data-\${string}\`]: unknown }): React.ReactNode;
interface BorrowedProps extends PeerProps { own?: string }
export declare const Borrowed: React.FC<BorrowedProps>;
export declare class Old extends React.Component<{ kind: "x" | "y"; name: string }> { static defaultProps: { kind: "x" } }
declare const TabsTab: React.FC<{ value: string }>;
export declare const Tabs: React.FC<{}> & { Tab: typeof TabsTab; useTabs(): string };
export { TabsTab };
export declare namespace Card {
  /** Groups content. */
  const Root: React.FC<{ raised?: boolean }>;
  const Title: React.FC<{}>;
}
/** Shows how far along something is. */
export interface MeterProps { value?: number }
export declare const Meter: React.FC<MeterProps> & Record<string, never> & { extend(): object };
export declare const ThemeContext: React.Context<string>;
export declare enum Direction { Up, Down }
export declare const Sizes: { Small: "sm" };
export declare class Store { get(): string }
export declare function FormatDate(date: Date): string;
export declare function useThing(): React.ReactNode;
export declare const __experimentalStack: React.FC<{}>;
declare const Secret: React.FC<{}>;
export type { Secret };
`;

const system = once(() =>
  indexed(installedPackage("ui", { types: "index.d.ts" }, { "index.d.ts": TYPES }), "ui")
);

Deno.test("contexts, enums, hooks, plain classes and type-only exports are not components", async () => {
  const { names, catalog } = await system();
  assert.equal(
    names.join(" "),
    "Borrowed Button Card Chip List Loose Meter Old Slider Tabs TabsTab Tagged Text Wrapper __experimentalStack",
  );
  assert.ok(
    ["ButtonProps", "Secret", "useThing"].every((name) => catalog.modules.ui.names.includes(name)),
  );
  assert.equal(catalog.modules.ui.complete, true);
});

Deno.test("a prop has its values in written order, default, description and deprecation", async () => {
  const { prop, api } = await system();
  assert.deepEqual(prop("Button", "size"), {
    name: "size",
    type: '"sm" | "md" | "lg"',
    values: ["sm", "md", "lg"],
    default: "md",
    description: "How big it is.",
  });
  assert.equal(prop("Button", "danger").deprecated, "Use tone.");
  assert.equal(prop("Button", "label").required, true);
  assert.equal(api("Button").status, "current");
});

Deno.test("unions may be open, responsive or numeric", async () => {
  const { prop } = await system();
  const facts = (name) =>
    ["values", "open", "openToNumbersOnly"].map((key) => prop("Button", name)[key]);
  assert.deepEqual(facts("tone"), [["calm"], true, undefined]);
  assert.deepEqual(facts("gap"), [["sm", "md", "lg"], undefined, undefined]);
  assert.deepEqual(facts("span"), [["1", "2", "3"], undefined, undefined]);
  assert.deepEqual(facts("width"), [["full"], true, true]);
  assert.equal(prop("List", "selected").open, true);
  assert.deepEqual(prop("Button", "inset").patterns, ["${number}px", "var(${string})"]);
  assert.equal(prop("Button", "hue").patterns, undefined);
});

Deno.test("inherited attributes are known but not listed as props", async () => {
  const { api, prop } = await system();
  assert.equal(api("Button").element, "button");
  assert.ok(
    ["onClick", "className", "ref"].every((name) => api("Button").attributes.includes(name)),
  );
  assert.equal(prop("Button", "onClick"), undefined);
  assert.ok(!api("Button").attributes.includes("href"));
});

Deno.test("handlers that no file mentions still follow Omit, by name and by pattern", async () => {
  const { api } = await indexed(
    installedPackage("ui", { types: "i.d.ts" }, {
      "i.d.ts": `
    import type { ComponentProps, FC } from "react";
    export declare const Most: FC<Omit<ComponentProps<"div">, "onWheel">>;
    export declare const Mute: FC<Omit<ComponentProps<"div">, \`on\${string}\`>>;`,
    }),
    "ui",
  );
  const has = (name) =>
    ["onWheel", "onStalled", "onDropCapture", "aria-busy"].map((one) =>
      api(name).attributes.includes(one)
    );
  assert.deepEqual(has("Most"), [false, true, true, true]);
  assert.deepEqual(has("Mute"), [false, false, false, true]);
});

Deno.test("a polymorphic component is complete for its default element", async () => {
  const { api } = await system();
  const facts = (name) => [api(name).polymorphicBy, api(name).element, api(name).propsComplete];
  assert.deepEqual(facts("Text"), [["as"], "p", true]);
  assert.deepEqual(facts("Chip"), [["component"], "div", true]);
  assert.ok(!api("Chip").props.some((prop) => prop.required));
});

Deno.test("a choice of a few tags is polymorphic too, and keeps each one's attributes", async () => {
  const { api } = await indexed(
    installedPackage("ui", { types: "i.d.ts" }, {
      "i.d.ts": `
    import type { ComponentProps, ReactElement } from "react";
    export declare function Press<T extends "a" | "button" = "button">(
      props: { as?: T } & Omit<ComponentProps<T>, "onClick">): ReactElement;`,
    }),
    "ui",
  );
  const { polymorphicBy, element, attributes } = api("Press");
  assert.deepEqual([polymorphicBy, element], [["as"], "button"]);
  assert.ok(attributes.includes("disabled"));
});

Deno.test("props that a wrong type argument loses are taken from the function, as advice", async () => {
  const { api } = await indexed({
    "src/field.tsx": `import { forwardRef } from "react";
      interface Props { label: string }
      function Field(props: Props, ref: any) { return <input ref={ref} {...props} />; }
      export default forwardRef<Props>(Field);`,
  }, "./src");
  const { props, propsComplete } = api("Field");
  assert.deepEqual([props.map(({ name }) => name), propsComplete], [["label"], false]);
});

Deno.test("a library that names a type which React has dropped keeps its component", async () => {
  const { api } = await indexed(
    installedPackage("ui", { types: "i.d.ts" }, {
      "i.d.ts": `import * as React from "react";
    interface IconComponent<P> extends React.SFC<P> { setColor(color: string): void }
    export declare const Icon: IconComponent<{ theme?: "filled" | "outlined" }>;`,
    }),
    "ui",
  );
  assert.deepEqual(api("Icon").props[0].values, ["filled", "outlined"]);
});

Deno.test("of a union of prop sets, only what all require is required", async () => {
  const { api } = await system();
  assert.deepEqual(api("Slider").props.filter((one) => one.required).map((one) => one.name), [
    "id",
  ]);
  assert.deepEqual(api("Slider").needsOneOf, [["range", "max"], ["value"]]);
});

Deno.test("a prop list is complete only where nothing can add a name", async () => {
  const { api, prop } = await system();
  for (const name of ["List", "Tagged", "Old"]) assert.equal(api(name).propsComplete, true, name);
  for (const name of ["Wrapper", "Loose", "Borrowed"]) {
    assert.equal(api(name).propsComplete, false, name);
    assert.ok(prop(name, "own"), name);
  }
});

Deno.test("defaultProps make a prop optional", async () => {
  const { prop } = await system();
  assert.deepEqual([prop("Old", "kind").required, prop("Old", "name").required], [undefined, true]);
});

Deno.test("a part may exist twice, and a namespace is described by its Root", async () => {
  const { api, prop } = await system();
  assert.deepEqual(api("Tabs").parts.map(({ name }) => name), ["Tabs.Tab"]);
  assert.equal(prop("Tabs.Tab", "value").required, true);
  assert.equal(api("TabsTab").parent, "Tabs");
  assert.deepEqual([api("Tabs").partsComplete, api("Meter").partsComplete], [true, true]);
  assert.deepEqual([api("Card").namespace, api("Card").description], [true, "Groups content."]);
});

Deno.test("prose on the props type describes the component", async () => {
  assert.equal((await system()).api("Meter").description, "Shows how far along something is.");
});

Deno.test("a prefixed name is experimental, and known without its prefix too", async () => {
  const { status, aliases } = (await system()).api("__experimentalStack");
  assert.deepEqual([status, aliases], ["experimental", ["Stack"]]);
});

Deno.test("a JavaScript component with many assigned members is read", async () => {
  const members = [..."abcdefghijkl"].map((name) => `Form.${name} = () => 1;`).join("\n");
  const { api } = await indexed({
    "ui/Form.jsx": `const Form = ({ wide }) => <form />;\n${members}\nexport default Form;`,
  }, "./ui");
  assert.deepEqual([api("Form").element, api("Form").props[0].name], ["form", "wide"]);
});

Deno.test("a key that Pick names and its source lacks is an optional attribute", async () => {
  const { attributes } = (await system()).api("Button");
  const keys = [...attributes, "placeholder", "own"].map((name) => `"${name}"`).join(" | ");
  const { api } = await indexed(
    installedPackage("old", { types: "i.d.ts" }, {
      "i.d.ts": `import type { ComponentProps, FC } from "react";
        type Listed = Pick<ComponentProps<"div"> & { own: string }, ${keys}>;
        export declare const Title: FC<Listed>;
        export declare const Most: FC<Omit<Listed, "id"> & ComponentProps<"input"> & Record<"rows", unknown>>;`,
    }),
    "old",
  );
  const required = (name) => api(name).props.filter((one) => one.required).map((one) => one.name);
  assert.deepEqual([required("Title"), required("Most")], [["own"], ["own", "rows"]]);
  assert.deepEqual(api("Title").props.map(({ name }) => name), ["own"]);
  assert.ok(
    ["placeholder", "aria-atomic", "onStalled"].every((name) =>
      api("Title").attributes.includes(name)
    ),
  );
});

Deno.test("a prop that takes a class of data picks no element, so its overload counts", async () => {
  const { api } = await indexed({
    "src/list.tsx": `class Model { id = "" }
      export function List<M extends typeof Model>(props: { model: M }): JSX.Element;
      export function List(props: { rows: Model[] }): JSX.Element;
      export function List(_: object) { return <ul />; }`,
  }, "./src");
  const { needsOneOf, polymorphicBy } = api("List");
  assert.deepEqual([needsOneOf, polymorphicBy], [[["model"], ["rows"]], undefined]);
});

Deno.test("props are not complete where the component's own code takes one that its type lacks", async () => {
  const { api } = await indexed({
    "src/pane.tsx": `type Lost<T> = T extends (props: infer P) => string ? P : {};
      declare const Base: (props: { className?: string }) => JSX.Element;
      export const Pane = ({ className, ...rest }: Lost<typeof Base> & { wide?: boolean }) => <div />;
      export const Bar = ({ wide }: { wide?: boolean }) => <div />;`,
  }, "./src");
  assert.deepEqual([api("Pane").propsComplete, api("Bar").propsComplete], [false, true]);
});

Deno.test("a prop that a decorator may inject is not required", async () => {
  const { api } = await indexed({
    "src/alert.tsx": `import { Component } from "react";
      declare const inject: (name: string) => (target: unknown) => void;
      @inject("store") export class Alert extends Component<{ store: object }> {}
      export class Note extends Component<{ store: object }> {}`,
  }, "./src");
  assert.deepEqual([api("Alert").props[0].required, api("Note").props[0].required], [
    undefined,
    true,
  ]);
});

Deno.test("the types of a file that turns the compiler off are only advice", async () => {
  const { api } = await indexed({
    "src/icon.tsx": `// @ts-nocheck
      export const Icon = (props: { name: "add" | "cut" }) => <svg width={props.width} />;`,
  }, "./src");
  const { propsComplete, props: [{ required, open }] } = api("Icon");
  assert.deepEqual([propsComplete, required, open], [false, undefined, true]);
});
