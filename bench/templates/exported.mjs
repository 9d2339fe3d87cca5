// Prints the components that a module exports when it is run, which owes nothing to its types.
// Usage, in a project that has it installed: bun --conditions svelte exported.mjs SPECIFIER
const MARK = "a Svelte component";

Bun.plugin({
  name: "svelte",
  setup(build) {
    build.onLoad({ filter: /\.svelte$/ }, async ({ path }) => {
      // Other files import from a component's module script, and so each name must exist.
      const names = (await Bun.file(path).text()).matchAll(
        /export (?:const|function|class) (\w+)/g,
      );
      const others = [...new Set([...names].map(([, name]) => `export const ${name} = () => {};`))];
      return { contents: `export default "${MARK}";${others.join("")}`, loader: "js" };
    });
  },
});
const rune = Object.assign((value) => value, { raw: (value) => value, by() {}, root() {} });
Object.assign(globalThis, { $state: rune, $derived: rune, $effect: rune });

const isComponent = (value) =>
  value === MARK ||
  ["setup", "render", "extends", "template"].some((key) => Object.hasOwn(Object(value), key));

const module = await import(Bun.resolveSync(process.argv[2], process.cwd()));
const names = Object.entries(module).filter(([name]) => /^[A-Z]/.test(name)).flatMap((
  [name, value],
) =>
  isComponent(value)
    ? name
    : Object.entries(Object(value)).filter(([, part]) => part === MARK).map(([key]) =>
      `${name}.${key}`
    )
);
console.log(JSON.stringify(names));
