import type { Node } from "oxc-parser";
import type { CatalogIndex } from "../model/catalog_index.ts";
import type {
  ElementFact,
  FileFacts,
  Forward,
  PropFact,
  Renderer,
  Unread,
} from "../model/facts.ts";
import type { Found } from "../model/lookup.ts";
import type { Folders } from "../project/folders.ts";
import type { ClassReader } from "../syntax/class_reader.ts";
import type { Script } from "../syntax/script.ts";
import type { Scripts } from "../syntax/scripts.ts";
import type { Attribute, Conventions, StyleBlock, TemplateElement } from "../syntax/template.ts";
import type { Importer, Tracer } from "../syntax/tracer.ts";
import type { Code } from "../syntax/values.ts";
import type { Measures } from "./measures.ts";

/** All that dsx knows of one framework. What is heavy is loaded by the member that needs it. */
export interface Framework {
  conventions: Conventions;
  parse(source: SourceText, scripts: Scripts): ParsedFile;
  /** Absent where a tag can be nothing but HTML or a custom element. */
  tags?(context: TagContext): Tags;
  /** What graders ask of it. Without this, every score of its files is "not measured". */
  measures?(): Promise<Measures>;
  /** Without this, its files give no examples. */
  useWriter?(): Promise<(facts: FileFacts, context: UseContext) => UseWriter>;
}

/** Writes one use of a component as an example that stands alone, if it can be one. */
export type UseWriter = (element: ElementFact) => UseExample | undefined;

export interface UseExample {
  code: string;
  /** How much of the original had to be replaced or left out. */
  edits: number;
}

export interface UseContext {
  /** What an import of the file is: a component or another export of the system, or not of it. */
  originOf(specifier: string, name: string): "component" | "system" | "package" | "private";
}

export interface SourceText {
  path: string;
  text: string;
  /** Where `text` starts in the file, for markup that a script holds. */
  offset: number;
}

/** Offsets are from the start of the file. */
export interface ParsedFile {
  /** Its script blocks as one script, in whose scopes the markup's expressions are read. */
  script?: Script;
  styleBlocks: StyleBlock[];
  /** Every element, at any depth, in source order. */
  elements: TemplateElement[];
  comments: FileFacts["comments"];
  /** Styling that parsing alone shows to be unreadable. */
  unread: Unread[];
  renderer?: Renderer;
  unreadMarkup?: FileFacts["unreadMarkup"];
}

export interface TagContext {
  tracer: Tracer;
  classes: ClassReader;
  index: CatalogIndex;
  folders: Folders;
  scripts: Scripts;
  modules: Importer;
}

export type Claim = Pick<PropFact, "forwardedTo" | "taken">;

/** What a tag refers to. */
export interface Identity
  extends
    Pick<ElementFact, "target" | "missingPart" | "host" | "external" | "global" | "unregistered"> {
  /** Its tag could have been a component's, and is a custom element's. */
  isCustomElement?: boolean;
  /** Tells what else on the element takes an attribute. */
  claim?(attribute: Attribute): Claim | undefined;
  /** The HTML element that its tag makes `target` render as. */
  asTag?: string;
  /** A component of the project's own. */
  local?: Code;
  /** The catalog component inside a `styled(…)` or `motion(…)`. */
  decorates?: Found;
  /** The code that styles it, where no other code can read its props on the way. */
  ownCode?: string;
}

/** Tells what the tags of one project refer to, and where its own components pass their props. */
export interface Tags {
  /** For a framework in which the whole opening tag decides, and not its name. */
  identifyElement?(element: TemplateElement, script: Script): Identity;
  identify(reference: Node, script: Script): Identity;
  /** The import that a tag comes from, by whatever syntax, without following it to another file. */
  importBehind(
    reference: Node,
    script: Script,
  ): Omit<NonNullable<ElementFact["imported"]>, "local"> | undefined;
  /** The catalog prop that receives a tag's prop `name`. */
  receiver(identity: Identity, name: string): Forward | undefined;
  /** Whether a component of the project's own puts its prop `name` among some element's classes. */
  takesClasses(identity: Identity, name: string): boolean;
  /** What `callee` makes a styled copy of, if it is such as `styled.div` or `styled(Button)`. */
  styledBy(callee: Node, script: Script): Identity | undefined;
}
