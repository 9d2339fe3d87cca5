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

const isDirective = (value) =>
  ["ɵcmp", "ɵdir"].some((key) =>
    Object.hasOwn(Object(value), key) &&
    value[key].selectors.some((one) => one.join() && one.join() !== "ng-component")
  );
const isComponent = (value) =>
  value === MARK || isDirective(value) ||
  ["setup", "render", "extends", "template"].some((key) => Object.hasOwn(Object(value), key));
const load = (specifier) => import(Bun.resolveSync(specifier, process.cwd()));

/** An Angular library has a module for each component, which needs the compiler to load. */
async function subpathsOf(name) {
  await load("@angular/compiler");
  const { exports } = await Bun.file(`node_modules/${name}/package.json`).json();
  return Object.entries(exports).filter(([path, { types }]) => types && !/testing|\*/.test(path))
    .map(([path]) => name + path.slice(1));
}

const [, name, isEverySubpath] = /^(.*?)(\/\*)?$/.exec(process.argv[2]);
const names = new Set();
for (const specifier of isEverySubpath ? await subpathsOf(name) : [name]) {
  // One that needs an optional peer cannot be used in this project either.
  const module = await load(specifier).catch((error) =>
    isEverySubpath ? {} : Promise.reject(error)
  );
  for (const [key, value] of Object.entries(module).filter(([key]) => /^[A-Z]/.test(key))) {
    if (isComponent(value)) names.add(key);
    else {for (const [part, inner] of Object.entries(Object(value))) {
        if (inner === MARK) names.add(`${key}.${part}`);
      }}
  }
}
console.log(JSON.stringify([...names]));
