import type { Node } from "oxc-parser";
import type { Script } from "../../syntax/script.ts";
import type { TemplateElement } from "../../syntax/template.ts";
import type { Code } from "../../syntax/values.ts";
import type { Identity, TagContext } from "../framework.ts";
import { TracedTags } from "../traced_tags.ts";
import { type ComponentFile, componentFileOf } from "./component_file.ts";

export type ReadFile = (path: string, text: string, lean: boolean) => ComponentFile;

/** For a framework whose components are files, which `read` parses. */
export class TemplateTags extends TracedTags {
  constructor(context: TagContext, files: RegExp, read: ReadFile) {
    super(context, "class");
    context.scripts.readWith(files, (path, text, lean) => read(path, text, lean).script);
  }

  override importBehind(node: Node, script: Script): ReturnType<TracedTags["importBehind"]> {
    // Only what an import statement names is held to the module's exports.
    const head = node.type === "MemberExpression" ? node.object : node;
    return head.type === "Identifier" ? super.importBehind(node, script) : undefined;
  }

  protected elementsOf({ script }: Code): TemplateElement[] {
    return componentFileOf(script)?.elements ?? [];
  }

  protected identifyCode(code: Code): Identity {
    return componentFileOf(code.script)?.component === code.node ? { local: code } : {};
  }
}
