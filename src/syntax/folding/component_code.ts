/** Files that hold a component's script, markup and styles. */
export const COMPONENT_FILE = /\.(?:vue|svelte)$/i;

const CODE = /<script\b(?:"[^"]*"|[^>"])*>([^]*?)<\/script>|\s:[\w-]*theme[\w-]*="(\{[^"]*)"/gi;

/** A component's scripts, and the objects that its markup gives as themes, as one script. */
export const codeOfComponent = (text: string): string =>
  Array.from(text.matchAll(CODE), ([, script, given]) => script ?? `(${given})`).join("\n;");
