export const STATUSES = ["current", "experimental", "discouraged", "deprecated"] as const;
export type Status = (typeof STATUSES)[number];

export interface Prop {
  name: string;
  type: string;
  /** Literal choices, unquoted. */
  values?: string[];
  /** The type accepts strings or numbers besides `values`, or nothing proves that it does not. */
  open?: boolean;
  /** With `open`: what else it accepts is numbers only, so any other string is certainly wrong. */
  openToNumbersOnly?: boolean;
  /** With `open`: any other string that it accepts fits one of these, such as `${number}px`. */
  patterns?: string[];
  required?: boolean;
  /** True, or what to do instead. */
  deprecated?: true | string;
  default?: string;
  description?: string;
  /** One of the style props that the system puts on many components. */
  shared?: boolean;
  /** The component can write to it too, by `v-model` or `bind:`. */
  bindable?: boolean;
  /** The classes that each value applies, where a cva or tv call says so. */
  classes?: Record<string, string>;
  /** The type with its callbacks and aliases written out, where that says more than `type`. */
  shape?: string;
  /** The ids of the named types in it. */
  refs?: string[];
}

/** An event that a component emits, or a slot that it renders. */
export interface Outlet extends Pick<Prop, "description" | "deprecated"> {
  /** A `*` in it stands for any text. */
  name: string;
  /** What the listener or the slot's content is given. */
  type?: string;
}

/** Something that can stand in a tag: a component, or a part of one. */
export interface Api {
  /** As written in code: `Button`, `Tabs.Item`, `TabsItem`, `sl-button`. */
  name: string;
  description: string;
  /** Undefined is unknown; empty is none. */
  props?: Prop[];
  /** A name in neither `props` nor `attributes` is certainly wrong. */
  propsComplete: boolean;
  /** Besides the required props, all those of one of these lists must be given. */
  needsOneOf?: string[][];
  /** Props that swap the element (`as`, `component`). With one given, other names may be right too. */
  polymorphicBy?: string[];
  /** Names that it inherits from the platform (`onClick`, `href`), left out of `props`. */
  attributes?: readonly string[];
  /** An attribute or listener that it does not declare goes to its root element. */
  fallthrough?: boolean;
  /** Undefined is unknown. */
  events?: Outlet[];
  slots?: Outlet[];
  /** A name that fits none of `slots` is certainly wrong, and not just probably. */
  slotsComplete?: boolean;
  /** It only holds parts, and cannot be rendered itself. */
  namespace?: boolean;
  /** The HTML element that it renders or takes its attributes from, where known. */
  element?: string;
  /** The classes that it always applies, where its source says so. Empty means unstyled. */
  classes?: string;
  status: Status;
  /** What to use instead: a component's name where one is known, else advice. */
  replacement?: string;
}

export interface Example {
  name: string;
  code: string;
}

/** A tie to a general UI concept of the lexicon. */
export interface ConceptLink {
  id: string;
  /** From 0 to 1. */
  weight: number;
  /** The evidence, in a few words. */
  why: string;
}

export interface Component extends Api {
  /** The module specifier that compiles. */
  import: string;
  /** Other specifiers that export the same component. */
  alsoFrom?: string[];
  /** It is its module's default export. */
  defaultExport?: boolean;
  /** Other specifiers whose default export it is. */
  defaultFrom?: string[];
  /** It is the default export of its `file`, though not of its `import`. */
  defaultOfFile?: boolean;
  /** One glyph of an icon set. There may be thousands: sum them up, and rank them last. */
  icon?: boolean;
  /** `name` is a custom element's tag. */
  customElement?: boolean;
  /** What it is made for: `vue`, `svelte`, `angular`. Absent for React and custom elements. */
  framework?: string;
  /** In Angular: the CSS selector of the elements that become it. */
  selector?: string;
  /** It adds to an element, and has no template of its own. */
  directive?: boolean;
  /** The modules that an Angular component may import in its place, the likeliest first. */
  providedBy?: string[];
  /** It is not standalone, so only one of those modules can be imported. */
  needsModule?: boolean;
  /** It holds a form's value, and so takes `ngModel` or a `formControl`. */
  formControl?: boolean;
  /** Apps use its tag without an import. */
  global?: boolean;
  /** Other names for it, such as a custom element's class. */
  aliases?: string[];
  /** For an export that belongs to another (`CardHeader`): listed under that one, shown by itself. */
  parent?: string;
  /** Members reached by a dot, at any depth, with qualified names. */
  parts: Api[];
  /** Every part is listed, so any other member is certainly wrong. */
  partsComplete: boolean;
  examples: Example[];
  /** Names of all its stories, also those with no example kept. */
  stories?: string[];
  /** Longer prose than `description`, for search. */
  docs?: string;
  /** ARIA roles that its code or docs name. */
  roles?: string[];
  /** Where a local component is defined, from the project's root. */
  file?: string;
  /** Ids of the sources that spoke of it. */
  sources: string[];
  concepts?: ConceptLink[];
  /** Model-written search phrases. */
  phrases?: string[];
}

/** One way to call a function. */
export interface Call {
  /** For a method, its name without the object's: `success`. */
  method?: string;
  /** `(text: string, options?: ToastOptions) => void` */
  signature: string;
  description?: string;
  deprecated?: true | string;
  /** The ids of the named types in the signature. */
  refs?: string[];
}

/** A hook, a function, or an object of functions such as `message`. */
export interface Callable extends
  Pick<
    Component,
    | "import"
    | "alsoFrom"
    | "defaultExport"
    | "description"
    | "status"
    | "replacement"
    | "examples"
    | "file"
    | "sources"
    | "concepts"
  > {
  /** As written in code: `useForm`, `message`, or for a component's member `Modal.confirm`. */
  name: string;
  kind: "hook" | "function";
  calls: Call[];
  /** Its members besides the methods in `calls`. Where this is given, any other is certainly wrong. */
  otherMembers?: string[];
  /** The component that it is a member of. */
  parent?: string;
  /** The components that show what it does, or that give it its context: `Toaster` for `toast`. */
  needs?: string[];
  /** For an Angular service that the app must provide: the modules that do so, if any. */
  providedBy?: string[];
}

/** An interface, an alias, an enum, or the instances of a class. */
export interface NamedType {
  /** As written in code: `Span`, `TableProps.Column`. */
  name: string;
  /** What `refs` call it, where its source has several types of this name. Else that is `name`. */
  id?: string;
  /** Absent where it cannot be imported. */
  import?: string;
  /** `<Row = any>` */
  parameters?: string;
  description?: string;
  /** What it is, besides its `fields`: a union, a function, or the types that it extends. */
  definition?: string;
  /** The ids of the named types in `definition`. */
  refs?: string[];
  fields?: Prop[];
  /** The component whose props it is, which are not repeated here. */
  propsOf?: string;
  source: string;
}

/** What an app must have once for a source's components to work. */
export interface Requirement {
  /** A `component` is rendered once beside the app, to set its global styles. A `plugin` goes to Vue's `app.use`. */
  kind: "provider" | "stylesheet" | "component" | "plugin";
  /** The component's module, or the stylesheet's specifier. */
  import: string;
  /** The name of the component or the plugin. */
  name?: string;
  defaultExport?: boolean;
  /** Calling it makes the plugin. */
  factory?: boolean;
  /** The plugin only registers the tags, which may be imported instead. */
  optional?: boolean;
  /** The provider's opening tag, and the imports that this needs besides its own. */
  tag?: string;
  imports?: string[];
  source: string;
}

/** What a module exports, components or not. */
export interface ModuleExports {
  names: string[];
  /** Any other name is certainly not exported. */
  complete: boolean;
}

/** How code writes a token, in each kind of place that can. */
export interface TokenForms {
  /** In any CSS value: `var(--mantine-color-blue-6)`. */
  css?: string;
  /** For an entry of a Sass map: `map-get($colors, "brand")`. */
  sass?: string;
  /** As the value of a style prop, or in `sx`: `ui.main`. */
  prop?: string;
  /** In a script that has the provider's theme at hand: `theme.palette.primary.main`. */
  theme?: string;
  /** In a script that imports it from the token's source: `colors.brand`. */
  constant?: string;
}

export interface Token {
  /** `--color-brand`, `$brand`, `@brand`, or a path such as `color.brand`. */
  name: string;
  /** With aliases resolved where they can be. */
  value: string;
  dark?: string;
  /** What other themes of the app give it, the first few. */
  otherValues?: { value: string; source: string }[];
  /** `color`, `spacing`, `radius`, `text`, `font`, `shadow` and so on; else `other`. */
  kind: string;
  description?: string;
  deprecated?: true | string;
  /** Absent where the name says it all, as a variable's does, or where it is not known. */
  written?: TokenForms;
  /** The folders of the packages that have it, where others in the project do not. Its own source, where it is for no other file. */
  within?: string[];
  /** It is of a theme for style props that was read whole, so a name that the theme lacks is wrong. */
  complete?: boolean;
  /** A plugin or preset of Tailwind makes classes of it. With `only`, it is no custom property. */
  classes?: "only" | "also";
  /** Only while sources are joined: a stylesheet gives it for dark mode alone, or for one of several themes. */
  onlyIn?: "dark" | "theme";
  source: string;
}

/** A definition that the app's code takes style values from. With it, a refresh need not search the code again. */
export interface UsedDefinition {
  /** `looped` is an object whose members a script sets as custom properties, and `confined` a file whose tokens only its own folder uses. */
  kind: "constant" | "theme" | "properties" | "looped" | "confined";
  /** A file of the project, or a module of a package. */
  from: string;
  /** It is a package's, so a refresh keeps its tokens as they are. */
  isInstalled?: boolean;
  /** The export or variable; for custom properties, the selector that sets them. */
  name?: string;
  /** The members that lead from the variable to the theme. */
  at?: string[];
  /** Where the theme's dark values are. */
  dark?: Pick<UsedDefinition, "from" | "name" | "at">;
  /** How code reaches its members: `["theme"]`, the constant's name, or how its custom properties begin. */
  as?: string[];
  /** Its keys are in kebab case as custom properties. */
  isKebab?: boolean;
  /** The groups of a theme, or the custom properties, that count. Left out: all. */
  only?: string[];
  /** By a token's or a group's name: the kind that its use shows, where its name and value do not. */
  kinds?: Record<string, string>;
  within?: string[];
}

export interface Guide {
  name: string;
  text: string;
  source: string;
}

export interface OntologyElement {
  id: string;
  symbol?: string;
  /** Unique only within its family. */
  name: string;
  family: string;
  description: string;
  composesWith: string[];
}

export interface Ontology {
  families: { id: string; name: string; description: string }[];
  elements: OntologyElement[];
}

/** How the project's own code writes its imports of a source. */
export interface ImportStyle {
  /** A folder, from the project's root, and what an import writes for it. */
  folder?: string;
  prefix?: string;
  /** Imports end in the file's own extension, or in `.js`. */
  extension?: "own" | "js";
  /** Each component comes from its own module and not from a barrel; with `defaults`, as its default. */
  deep?: boolean;
  defaults?: boolean;
  /** With `deep`: the barrels that the code imports from all the same. */
  barrels?: string[];
  /** Other packages import files of it that its package.json does not name. */
  anyFile?: boolean;
}

export interface SourceRecord {
  /** A package's name, a path from the project's root, or a URL. */
  id: string;
  /** The adapter that read it. */
  kind: string;
  version?: string;
  fingerprint?: string;
  /** The project's files that it was read from, which its fingerprint covers. */
  inputs?: string[];
  /** Nobody named it: another source led to it. */
  implied?: boolean;
  /** Of this package, only the components that the project rendered are listed. */
  borrowed?: boolean;
  /** It lay outside the project, at a path of one machine, so `id` only labels it. */
  detached?: boolean;
  /** The folder of the package that uses it most, unless that is the root. Imports hold there. */
  usedIn?: string;
  imports?: ImportStyle;
  /** For the tokens that were found through the code that uses them. */
  definitions?: UsedDefinition[];
}

export interface Catalog {
  /** What to call the design system. */
  name: string;
  sources: SourceRecord[];
  components: Component[];
  /** These three are absent from a catalog that was made before they were read. */
  functions?: Callable[];
  types?: NamedType[];
  requirements?: Requirement[];
  modules: Record<string, ModuleExports>;
  tokens: Token[];
  guides: Guide[];
  ontology?: Ontology;
  /** The folders of the packages that have another design system, and a catalog of their own. */
  others?: string[];
}
