import postcss, { type Container, type Root } from "postcss";

/** Reads Sass's indented syntax into the tree that the other syntaxes give. */
export function parseIndentedSass(text: string): Root {
  const root = postcss.root();
  const lines = [...text.matchAll(/^([ \t]*)(\S.*)$/gm)];
  const open: { indent: number; node?: Container }[] = [{ indent: -1, node: root }];
  lines.forEach(({ 1: { length: indent }, 2: line, index }, number) => {
    while (open.at(-1)!.indent >= indent) open.pop();
    const parent = open.at(-1)!.node;
    // Lines under a comment or a declaration continue it.
    if (!parent) return;
    const at = (offset: number): object => ({ offset });
    const source = {
      start: at(index + indent),
      end: at(index + indent + line.length),
    } as Root["source"];
    const code = line.replace(/\s+\/\/.*/, "").replace(/^=/, "@mixin ").replace(
      /^\+(?=\w)/,
      "@include ",
    );
    const opens = (lines[number + 1]?.[1].length ?? 0) > indent;
    const [, name, params] = /^@([\w-]+)\s*(.*)/.exec(code) ?? [];
    const [, prop, value] = /^([$\w-]+)\s*:\s+(.+)/.exec(code) ?? [];
    let node: Container | undefined;
    if (/^\/[/*]/.test(code)) {
      parent.append(postcss.comment({ text: line.slice(2).trim(), source }));
    } else if (prop) parent.append(postcss.decl({ prop, value, source }));
    else if (name) parent.append(node = postcss.atRule({ name, params, source }));
    else if (opens) {
      parent.append(node = postcss.rule({ selector: code.replace(/^\\(?=:)/, ""), source }));
    }
    open.push({ indent, node });
  });
  return root;
}
