import assert from "node:assert/strict";
import * as fc from "fast-check";
import { applyEdits } from "../../../src/system/text/text_edits.ts";
import { cases, check } from "../../check/support.ts";
import { catalogOf, component } from "../../support/catalog.ts";

const prop = (name, values, fields = {}) => ({ name, type: "string", values, ...fields });
const api = (props, fields = {}) => ({
  props,
  propsComplete: true,
  attributes: ["class", "onclick", "id"],
  events: [],
  ...fields,
});
const svelte = (name, ...rest) =>
  component(name, { framework: "svelte", partsComplete: true, ...api(...rest) });
const components = [
  svelte("Button", [prop("tone", ["calm", "loud"]), prop("icon"), prop("child")], {
    classes: "rounded-md",
    concepts: [{ id: "button", weight: 1, why: "name" }],
  }),
  svelte("Field", [
    prop("value", undefined, { bindable: true }),
    prop("label", undefined, { required: true }),
  ]),
  svelte("Old", [], { events: [{ name: "*" }] }),
  svelte("Tabs", [], {
    namespace: true,
    parts: [{ name: "Tabs.Root", description: "", status: "current", ...api([]) }],
  }),
];
const IN_SVELTE = {
  path: "src/Page.svelte",
  catalog: catalogOf(components, {
    modules: { "@acme/ui": { names: components.map(({ name }) => name), complete: true } },
  }),
};
const file = (markup, script = "") =>
  `<script lang="ts">import { Button, Field, Old, Tabs } from "@acme/ui"; ${script}</script>\n${markup}`;

cases(
  "a Svelte file",
  [
    ["has its values checked", `<Button tone="lout" /><Button tone={"big"} />`, [
      "invalid-value lout",
      "invalid-value big",
    ]],
    ["must declare its tags", `<Modal>A Modal</Modal><Old let:Item><Item /></Old>`, [
      "unknown-import Modal",
    ]],
    ["has its props checked", `<Button size="s" id="a" data-x --gap="1" onclick={go} />`, [
      "unknown-prop size",
    ]],
    ["is traced through runes", [
      `<Button {tone} />`,
      `let a = $state("big"); const tone = $derived(a)`,
    ], ["invalid-value big"]],
    [
      "is traced through each and const",
      `{#each [{ a: "big" }] as row, i (i)}{@const b = row.a}<Button tone={b} />{/each}`,
      ["invalid-value big"],
    ],
    ["lets a snippet's and a promise's names hide a variable", [
      `{#snippet one(tone)}<Button {tone} />{/snippet}{#await a then tone}<Button {tone} />{/await}`,
      `const tone = "big"`,
    ], []],
    ["may bind only what is bindable", `<Field bind:value bind:label bind:this={a} />`, [
      "unknown-prop bind:label",
    ]],
    [
      "must give a required prop",
      `<Field /><Field {...all} /><Field>{#snippet label()}A{/snippet}</Field>`,
      ["missing-prop label"],
    ],
    [
      "passes a snippet as a prop",
      `<Button>{#snippet icon()}a{/snippet}{#snippet icn()}b{/snippet}</Button>`,
      ["unknown-prop icn"],
    ],
    [
      "may not listen with on: where events are props",
      `<Button on:click={go} /><Old on:click={go} />`,
      ["unknown-prop on:click"],
      { says: /Pass the prop onclick/ },
    ],
    ["has its parts checked", `<Tabs.Root><Tabs.Nope /></Tabs.Root>`, ["unknown-part Tabs.Nope"]],
    [
      "has classes read in every form",
      `<p class="bg-brnad text-{hue}-500" class:p-[13px]={on} /><p class={["m-[13px]", { flex: on }]} />`,
      [
        "unknown-class bg-brnad",
        "dynamic-class text-${…}-500",
        "arbitrary-value p-[13px]",
        "arbitrary-value m-[13px]",
      ],
    ],
    ["may not restyle a component", `<Button class="bg-brand" />`, ["restyle bg-brand"]],
    [
      "has styles read in every form",
      `<p style="margin: 3px; top: {top}px" style:gap="3px" style:left />`,
      ["inline-style margin", "inline-style gap"],
    ],
    [
      "has its style block read",
      `<p class="note" /><style lang="scss">$a: 1; .note { color: #ff00aa }</style>`,
      ["raw-color #ff00aa"],
    ],
    [
      "is told of raw elements, but not of a child's",
      `<button>A</button><Button>{#snippet child({ props })}<button {...props}>B</button>{/snippet}</Button>`,
      ["raw-element button"],
    ],
    [
      "passes classes through a wrapper",
      [`<Mine class="bg-brand" />`, `import Mine from "./Mine.svelte"`],
      ["restyle bg-brand"],
      {
        files: { "src/Mine.svelte": file(`<Button {...rest} />`, `let { ...rest } = $props()`) },
      },
    ],
  ].map(([name, parts, ...rest]) => [name, file(...[parts].flat()), ...rest]),
  IN_SVELTE,
);

Deno.test("a fix leaves a shorthand alone, whose name is a variable's too", async () => {
  const code = file(`<Button Tone="calm" /><Button {Tone} />`, `let Tone;`);
  const { findings } = await check(code, IN_SVELTE);
  assert.equal(findings.length, 2);
  assert.equal(
    applyEdits(code, findings.flatMap(({ fix }) => fix ?? [])),
    code.replace("Tone=", "tone="),
  );
});

Deno.test("a cut or spliced Svelte file is checked or said not to parse", async () => {
  const whole = file(
    `{#if a}<Old let:b={{ c }} use:d={e} {@attach f}>{@html g}</Old>{:else}{@render h?.()}{/if}
    <svelte:element this={i} /><svelte:window on:resize={j} /><slot name="k" /><style>a {}</style>`,
  );
  assert.equal((await check(whole, IN_SVELTE)).files, 1);
  assert.equal((await check(file("{#if a}"), IN_SVELTE)).unparsed.length, 1);
  const place = fc.nat(whole.length);
  await fc.assert(
    fc.asyncProperty(place, place, async (from, to) => {
      const { files, unparsed } = await check(whole.slice(0, from) + whole.slice(to), IN_SVELTE);
      assert.equal(files + unparsed.length, 1);
    }),
    { seed: 3, numRuns: 200 },
  );
});
