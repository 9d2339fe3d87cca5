import assert from "node:assert/strict";
import { shortText } from "../../../src/lookups/text/short_view.ts";
import { lookUp } from "../../../src/model/lookup.ts";
import { indexed, installedPackage, once } from "../../catalog/support.ts";
import { sfc } from "./support.ts";

const namesOf = (list) => list?.map(({ name }) => name);

// Vue is not installed: local source is read without it.
const local = once(() =>
  indexed({
    "src/ui/button/index.ts": `import { cva, type VariantProps } from "class-variance-authority";
      export { default as Button } from "./Button.vue";
      export const looks = cva("rounded", {
        variants: { tone: { calm: "bg-white", loud: "bg-black" } },
        defaultVariants: { tone: "calm" },
      });
      export type Looks = VariantProps<typeof looks>;`,
    "src/ui/button/Button.vue": sfc(
      `<button :class="cn(looks({ tone }), props.class)"><slot name="icon" /><slot /></button>`,
      `/** Starts an action. */
      import { type Looks, looks } from ".";
      const props = withDefaults(defineProps<{
        tone?: Looks["tone"];
        /** @deprecated Use tone. */
        quiet?: boolean;
        size: "s" | "m";
        class?: string;
      }>(), { size: "m" });
      defineEmits<{ (event: "press" | "hold", at: number): void }>();`,
    ),
    "src/ui/Picker.vue": `<script setup lang="ts" generic="T extends { id: string }">
      const { items, side = "top" } = defineProps<{ items: T[]; side?: "top" | "end" }>();
      const chosen = defineModel<T>({ required: true });
      const open = defineModel<boolean>("open");
      defineEmits<{ /** Nothing is chosen now. */ clear: [why: string] }>();
      </script><template><ul role="listbox"><slot :name="side" /></ul></template>`,
    "src/ui/old-badge.vue": `<template><span /></template><script>
      const KINDS = ["info", "warn"];
      /** A short status. */
      export default {
        props: {
          kind: { type: String, default: "info", validator: (one) => KINDS.includes(one) },
          count: { type: [Number, String], required: true },
          flat: Boolean,
        },
        emits: ["close"],
      };</script>`,
    "src/ui/Mixed.vue": `<template><p /></template><script>export default { mixins: [a] }</script>`,
    "src/ui/Save.vue": sfc(
      `<Button />`,
      `import { Button } from "./button"; defineProps(["busy"])`,
    ),
    "src/ui/Wrapped.vue": sfc(`<Unknown />`),
    "src/ui/Lacking.vue": sfc(
      `<p />`,
      `import type { Base } from "absent"; defineProps<Base & { own?: "a" }>()`,
    ),
    "src/ui/Picker.stories.ts": `import Picker from "./Picker.vue";
      export default { component: Picker };
      export const End = { args: { side: "end", items: [1, 2] } };`,
  }, "src/ui")
);

Deno.test("Vue source gives a component for each file, under an import that works", async () => {
  const { catalog, warnings } = await local();
  assert.deepEqual(warnings, []);
  assert.deepEqual(
    catalog.components.map((one) => [one.name, one.import, !!one.defaultExport, one.framework]),
    [
      ["Button", "./src/ui/button", false, "vue"],
      ...["Lacking", "Mixed", "old-badge", "Picker", "Save", "Wrapped"].map((file) => [
        file === "old-badge" ? "OldBadge" : file,
        `./src/ui/${file}.vue`,
        true,
        "vue",
      ]),
    ],
  );
  assert.equal(catalog.components[0].file, "src/ui/button/Button.vue");
});

Deno.test("macros give props, defaults, recipes, events, slots and models", async () => {
  const { api, prop } = await local();
  const button = api("Button");
  assert.deepEqual([button.description, button.element, button.classes], [
    "Starts an action.",
    "button",
    "rounded",
  ]);
  const { values, default: usual, classes } = prop("Button", "tone");
  assert.deepEqual([values, usual, classes.loud], [["calm", "loud"], "calm", "bg-black"]);
  assert.deepEqual([prop("Button", "size").required, prop("Button", "size").default], [
    undefined,
    "m",
  ]);
  assert.equal(prop("Button", "quiet").deprecated, "Use tone.");
  assert.deepEqual(namesOf(button.events), ["press", "hold"]);
  assert.deepEqual(namesOf(button.slots), ["icon", "default"]);
  assert.deepEqual(
    api("Picker").props.map(({ name, required, bindable }) => [name, !!required, !!bindable]),
    [["items", true, false], ["side", false, false], ["modelValue", true, true], [
      "open",
      false,
      true,
    ]],
  );
  assert.deepEqual(api("Picker").events[0], {
    name: "clear",
    type: "why: string",
    description: "Nothing is chosen now.",
  });
  assert.deepEqual(namesOf(api("Picker").slots), ["*"]);
});

Deno.test("the options API gives props by their constructors and validators", async () => {
  const { api } = await local();
  assert.equal(api("OldBadge").description, "A short status.");
  assert.deepEqual(api("OldBadge").props, [
    { name: "kind", type: '"info" | "warn"', values: ["info", "warn"], default: "info" },
    { name: "count", type: "number | string", required: true },
    { name: "flat", type: "boolean" },
  ]);
});

Deno.test("props are complete only where all that takes attributes is known", async () => {
  const { catalog, api } = await local();
  assert.deepEqual(namesOf(catalog.components.filter((one) => !one.propsComplete)), [
    "Lacking",
    "Mixed",
    "Wrapped",
  ]);
  assert.deepEqual(namesOf(api("Save").props), ["busy", "tone", "quiet", "size"]);
  assert.deepEqual(namesOf(api("Lacking").props), ["own"]);
});

Deno.test("a Vue component is shown in Vue's syntax", async () => {
  const { catalog } = await local();
  const shown = (name) => shortText(catalog, lookUp(catalog, name)[0]).text;
  assert.match(shown("Picker"), /^Binds: v-model, v-model:open\nEvents: @clear\n/m);
  assert.match(shown("Picker"), /<Picker side="end" :items="\[1, 2\]" \/>/);
  assert.match(shown("Button"), /^Slots: #icon, #default$/m);
  assert.match(shown("OldBadge"), /^Use: <OldBadge :count="count" \/>$/m);
});

const VUE = installedPackage("vue", { types: "index.d.ts" }, { "index.d.ts": "export {};" });

Deno.test("a package's declarations and web-types give its components", async () => {
  const { names, api, prop } = await indexed({
    ...VUE,
    ...installedPackage("kit", {
      types: "index.d.ts",
      peerDependencies: { vue: "3" },
      "web-types": "web-types.json",
    }, {
      "index.d.ts": `export declare const Field: new () => {
          $props: {
            size?: "s" | "m"; value?: string; onIcon?: string; $children?: unknown;
            "onUpdate:value"?: (value: string) => void;
          };
          $slots: { prefix?(): void; [name: \`item.\${string}\`]: () => void };
          $emit(event: "clear"): void;
        };
        export declare const Grid: <Row, Mode extends "one" | "many">(
          props: { rows: Row[]; mode?: Mode },
          context?: { slots: { empty?(): void }; emit(event: "pick", row: Row): void },
        ) => unknown;
        export declare const FieldStyle: { name: string };`,
      "global.d.ts": `declare module "vue" { interface GlobalComponents {
        KField: typeof import("kit")["Field"] } }`,
      "web-types.json": {
        contributions: {
          html: {
            tags: [{
              name: "k-field",
              description: "Takes a line of text.",
              attributes: [{ name: "size", default: "'m'", description: "How tall." }, {
                name: "[props]",
              }, {
                name: "max-rows",
              }],
              events: [{ name: "focus-out" }],
            }, 7],
          },
        },
      },
    }),
  }, "kit");
  assert.deepEqual(names, ["Field", "Grid"]);
  const field = api("Field");
  assert.deepEqual([field.description, field.aliases, field.attributes], [
    "Takes a line of text.",
    ["KField"],
    ["maxRows"],
  ]);
  assert.deepEqual(namesOf(field.props), ["size", "value", "onIcon"]);
  assert.deepEqual([prop("Field", "size").default, prop("Field", "value").bindable], ["m", true]);
  assert.deepEqual(namesOf(field.events), ["clear", "update:value", "focus-out"]);
  assert.deepEqual(namesOf(field.slots), ["prefix", "item.*"]);
  assert.deepEqual([prop("Grid", "mode").values, namesOf(api("Grid").events)], [["one", "many"], [
    "pick",
  ]]);
});

Deno.test("a Nuxt module's files go by the tags that it registers", async () => {
  const component = `import theme from "#build/kit/tones";
    declare const _default: new () => { $props: { tone?: keyof typeof theme } };
    export default _default;`;
  const { catalog, prop } = await indexed({
    ...VUE,
    ".nuxt/kit/tones.ts": "export default { calm: 1, loud: 2 };",
    ...installedPackage("kit", {
      dependencies: { "@nuxt/kit": "4" },
      exports: { ".": "./dist/module.mjs", "./components/*": "./dist/runtime/components/*" },
    }, {
      "dist/module.mjs": `const defaults = { prefix: "K" };
        addComponentsDir({ path: resolve("./runtime/components"), prefix: options.prefix });`,
      "dist/runtime/components/Table.vue": "",
      "dist/runtime/components/Table.vue.d.ts": component,
    }),
  }, "kit");
  assert.deepEqual(catalog.components.map((one) => [one.name, one.import, one.global]), [
    ["KTable", "kit/components/Table.vue", true],
  ]);
  assert.deepEqual(prop("KTable", "tone").values, ["calm", "loud"]);
});
