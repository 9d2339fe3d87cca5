import assert from "node:assert/strict";
import { checkFiles } from "../../../src/check/check.ts";
import { filesOnDisk } from "../../../src/project/files.ts";
import { indexed, installedPackage, once } from "../../catalog/support.ts";
import { writeFiles } from "../../support/project.ts";
import { brief } from "../../check/support.ts";

const summary = ({ props }) =>
  props.map(({ name, required, bindable, default: usual }) =>
    `${name}${required ? "!" : ""}${bindable ? "~" : ""}${usual ? `=${usual}` : ""}`
  );

const local = once(() =>
  indexed({
    "package.json": { devDependencies: { "@sveltejs/kit": "2" } },
    "src/lib/ui/card/index.ts": `import Root from "./card.svelte";
      import Title from "./card-title.svelte";
      export { Root, Title, Root as Card, Title as CardTitle };`,
    "src/lib/ui/card/card.svelte": `<!-- @component Groups what belongs together. -->
      <script lang="ts" module>
        import { tv, type VariantProps } from "tailwind-variants";
        export const looks = tv({ base: "p-4", variants: { tone: { calm: "a", loud: "b" } } });
      </script>
      <script lang="ts">
        type Props = { tone?: VariantProps<typeof looks>["tone"]; open?: boolean; id: string; class?: string };
        let { tone = "calm", open = $bindable(true), id, class: className }: Props = $props();
      </script>
      <div class={cn(looks({ tone }), className)}></div>`,
    "src/lib/ui/card/card-title.svelte":
      `<script>let { level = 2, ...rest } = $props();</script><h2 {...rest}></h2>`,
    "src/lib/ui/Old.svelte": `<script lang="ts">
        export let size: "s" | "m" = "m";
        export let label: string;
      </script><button on:click class="a {size}"><slot name="icon" /></button>`,
    "src/routes/+page.svelte": `<script>import * as Card from "$lib/ui/card/index.js";</script>
      <Card.Root id="a" tone="big"><Card.Title level={1} /><Card.Nope /></Card.Root>`,
  }, "src/lib/ui")
);

Deno.test("Svelte source gives props, bindings and recipes, with and without runes", async () => {
  const { names, api, prop } = await local();
  assert.deepEqual(names, ["Card", "CardTitle", "Old"]);
  assert.deepEqual(summary(api("Card")), ["tone=calm", "open~=true", "id!", "class"]);
  assert.deepEqual([api("Card").description, api("Card").classes], [
    "Groups what belongs together.",
    "p-4",
  ]);
  assert.deepEqual(prop("Card", "tone").values, ["calm", "loud"]);
  assert.deepEqual([summary(api("CardTitle")), api("CardTitle").propsComplete], [
    ["level=2"],
    false,
  ]);
  assert.deepEqual(summary(api("Old")), ["size~=m", "label!~"]);
  assert.deepEqual([api("Old").events[0].name, api("Old").slots[0].name], ["click", "icon"]);
  assert.match(api("Card").import, /^\$lib\/ui\/card/);
});

Deno.test("a component has the props that it takes from another by ComponentProps", async () => {
  const { api, prop } = await indexed({
    ...installedPackage("svelte", { types: "index.d.ts" }, {
      "index.d.ts":
        `export interface Component<P> { (internals: unknown, props: P): {}; z_$$bindings?: string }
        export type ComponentProps<C> = C extends Component<infer P> ? P : never;`,
    }),
    "src/ui/index.ts": `import Field from "./Field.svelte"; import Search from "./Search.svelte";
      export { Search }; export { default as Loose } from "./Loose.svelte";
      export const Form = Object.assign(Field, { Search });`,
    "src/ui/Field.svelte": `<script lang="ts">
      interface Props { size?: "s" | "m"; label: string }
      let { size = "m", label }: Props = $props();</script><input />`,
    "src/ui/Search.svelte": `<script lang="ts">
      import type { ComponentProps } from "svelte"; import Field from "./Field.svelte";
      let { delay, ...rest }: Omit<ComponentProps<typeof Field>, "label"> & { delay?: number } = $props();
      </script><Field {...rest} />`,
    "src/ui/Untyped.svelte": "<script>let { a, ...rest } = $props();</script>",
    "src/ui/Loose.svelte": `<script lang="ts">
      import type { ComponentProps } from "svelte"; import Untyped from "./Untyped.svelte";
      let props: ComponentProps<typeof Untyped> = $props();</script>`,
  }, "src/ui");
  assert.deepEqual([summary(api("Search")), api("Search").propsComplete], [
    ["size", "delay"],
    true,
  ]);
  assert.deepEqual(prop("Search", "size").values, ["s", "m"]);
  assert.deepEqual(summary(api("Form")), ["size=m", "label!"]);
  assert.equal(api("Loose").propsComplete, false);
});

Deno.test("a component's file must exist, and has it as its default export", async () => {
  const { root, catalog } = await local();
  writeFiles(root, {
    "src/routes/Wrong.svelte": `<script>
    import Modal from "$lib/ui/Modal.svelte"; import { Old } from "$lib/ui/Old.svelte";
    import { looks } from "$lib/ui/card/card.svelte"; import { state } from "$lib/ui/state.svelte";</script>`,
    "src/lib/ui/state.svelte.ts": "export const state = 1;",
  });
  const result = await checkFiles({
    files: filesOnDisk(root),
    paths: ["src/routes/Wrong.svelte"],
    catalog,
  });
  assert.deepEqual(brief(result), ["unknown-import Modal", "unknown-import Old"]);
});

Deno.test("a component without runes has only the events and slots that it names", async () => {
  const dispatching = (call) =>
    `<script>import { createEventDispatcher } from "svelte";
    export let a; const dispatch = createEventDispatcher(); ${call}</script><b on:click><slot name="icon" /></b>`;
  const { root, catalog } = await indexed({
    "package.json": { devDependencies: { "@sveltejs/kit": "2" } },
    "src/lib/Fixed.svelte": dispatching('dispatch("close")'),
    "src/lib/Free.svelte": dispatching("dispatch(a)"),
    "src/Page.svelte":
      `<script>import Fixed from "$lib/Fixed.svelte"; import { Free } from "$lib/Free.svelte";</script>
      <Fixed on:close on:click on:toggle={go}><i slot="icon" /><svelte:fragment slot="footer" /></Fixed>
      <Free on:toggle={go} />`,
  }, "src/lib");
  const result = await checkFiles({
    files: filesOnDisk(root),
    paths: ["src/Page.svelte"],
    catalog,
  });
  assert.deepEqual(brief(result), [
    "unknown-import Free",
    "unknown-prop on:toggle",
    "unknown-prop slot:footer",
  ]);
});

Deno.test("a module that is imported whole is held to the catalog", async () => {
  const { root, catalog } = await local();
  const result = await checkFiles({
    files: filesOnDisk(root),
    paths: ["src/routes/+page.svelte"],
    catalog,
  });
  assert.deepEqual(brief(result), ["invalid-value big", "unknown-import Nope"]);
  assert.equal(result.coverage.elements, 2);
});

Deno.test("a package's declarations give components, as functions and as classes", async () => {
  const { names, api } = await indexed(
    installedPackage("kit", {
      exports: { types: "./index.d.ts" },
      peerDependencies: { svelte: "5" },
    }, {
      "index.d.ts": `export * as Menu from "./menu"; export { default as Old } from "./Old.svelte";
        export declare const Theme: { name: string };`,
      "menu.d.ts": `export { default as Root } from "./menu.svelte";`,
      "menu.svelte.d.ts": `/** @prop side = "top" */
        declare const Menu: { (internals: unknown, props: { open?: boolean; side?: "top" }): {}; z_$$bindings?: "open" };
        export default Menu;`,
      "Old.svelte.d.ts": `export default class Old {
        $$prop_def: { kind: "a" }; $$events_def: { close: Event }; $$slot_def: { default: {} } }`,
    }),
    "kit",
  );
  assert.deepEqual(names, ["Menu", "Old"]);
  assert.deepEqual(summary(api("Menu.Root")), ["open~", "side=top"]);
  assert.deepEqual([summary(api("Old")), api("Old").events], [["kind!~"], [{ name: "close" }]]);
});
