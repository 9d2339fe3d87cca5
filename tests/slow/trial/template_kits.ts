// One small library, and one page that uses it, in each framework.

const STYLES = `:root { --kit-ink: #16211f; --kit-brand: #0b5cad; --kit-paper: #ffffff; }
body { font-family: sans-serif; color: var(--kit-ink); background: var(--kit-paper); }
.kit-stack { display: grid; gap: 12px; padding: 24px; max-width: 320px; }
.kit-button { padding: 10px 16px; border: 0; color: var(--kit-paper); background: var(--kit-brand); }
.kit-field { display: grid; gap: 4px; } .kit-field input { padding: 8px; }`;

const kit = (peer, index, files) => ({
  "package.json": {
    name: "@acme/kit",
    version: "1.0.0",
    type: "module",
    files: ["src"],
    exports: { ".": `./src/${index}`, "./styles.css": "./src/styles.css" },
    peerDependencies: peer,
  },
  "README.md": '```js\nimport "@acme/kit/styles.css";\n```\n',
  "src/styles.css": STYLES,
  ...files,
});

const barrel = (extension) =>
  ["Button", "Field", "Stack"].map((name) =>
    `export { default as ${name} } from "./${name}.${extension}";`
  ).join("\n");

const IMPORT = 'import { Button, Field, Stack } from "@acme/kit";';

/** Each component's name, inputs, outputs and template. */
const ANGULAR = [
  ["Stack", {}, [], '<main class="kit-stack"><ng-content /></main>'],
  ["Button", { tone: '"calm" | "loud"' }, [], '<button class="kit-button"><ng-content /></button>'],
  [
    "Field",
    { label: "string", value: "string" },
    ["valueChange"],
    '<label class="kit-field">{{ label }}<input [value]="value" (input)="valueChange.emit($event.target.value)" /></label>',
  ],
];

/** An Angular library's source, and a build of it that is compiled as the page loads. */
function angularKit() {
  const each = (write) =>
    [
      'import * as ng from "@angular/core";\nconst { Component, EventEmitter, Input, Output } = ng;',
      ...ANGULAR.map(([name, inputs, outputs, template]) =>
        write({
          name,
          inputs: Object.entries(inputs),
          outputs,
          template,
          selector: `kit-${name.toLowerCase()}`,
        })
      ),
    ].join("\n");
  const files = kit({ "@angular/core": "21" }, "index.ts", {
    "src/index.ts": 'export * from "./kit.component";',
    "src/kit.component.ts": each(({ name, inputs, outputs, selector }) =>
      `@Component({ selector: "${selector}", template: "<ng-content />" }) export class ${name} {
        ${inputs.map(([key, type]) => `@Input() ${key}?: ${type};`).join("")}
        ${outputs.map((key) => `@Output() ${key} = new EventEmitter();`)} }`
    ),
    "dist/index.js": each(({ name, inputs, outputs, template, selector }) =>
      `export class ${name} { ${outputs.map((key) => `${key} = new EventEmitter();`)} }
      Component(${
        JSON.stringify({ selector, template, inputs: inputs.map(([key]) => key), outputs })
      })(${name});`
    ),
    "dist/index.d.ts": each(({ name, inputs, outputs, selector }) =>
      `export declare class ${name} { ${inputs.map(([key, type]) => `${key}: ${type};`).join("")}
        ${outputs.map((key) => `${key}: ng.EventEmitter<string>;`)}
        static ɵcmp: ng.ɵɵComponentDeclaration<${name}, "${selector}", never,
          { ${inputs.map(([key]) => `"${key}": { "alias": "${key}"; "required": false }`)} },
          { ${outputs.map((key) => `"${key}": "${key}"`)} }, never, ["*"], true, never>; }`
    ).replace(/^const .*/m, ""),
    "dist/styles.css": STYLES,
  });
  const exports = {
    ".": { types: "./dist/index.d.ts", default: "./dist/index.js" },
    "./styles.css": "./dist/styles.css",
  };
  return { ...files, "package.json": { ...files["package.json"], files: ["dist"], exports } };
}

export const KITS = {
  angular: {
    entry: "src/app/app.ts",
    files: angularKit(),
    page: `import { Component } from "@angular/core";
${IMPORT}
@Component({
  selector: "app-root",
  imports: [Button, Field, Stack],
  template: \`<kit-stack>
    <h1>Guests for dinner</h1>
    <kit-field label="Guest" [(value)]="name" />
    <kit-button tone="loud" (click)="invite()">Invite</kit-button>
    @for (guest of guests; track guest) { <p>{{ guest }} is pending</p> }
  </kit-stack>\`,
})
export class App {
  name = "";
  guests: string[] = [];
  invite() {
    const { guests, name } = this;
    this.guests = [...guests, name];
  }
}`,
  },
  react: {
    entry: "src/App.tsx",
    files: kit({ react: "19" }, "index.tsx", {
      "src/index.tsx": `import type { ReactNode } from "react";
export const Stack = (props: { children?: ReactNode }) => <main className="kit-stack">{props.children}</main>;
export const Button = (props: { tone?: "calm" | "loud"; onClick?(): void; children?: ReactNode }) =>
  <button className="kit-button" onClick={props.onClick}>{props.children}</button>;
export const Field = (props: { label: string; value?: string; onChange?(value: string): void }) =>
  <label className="kit-field">{props.label}<input value={props.value} onChange={(event) => props.onChange?.(event.target.value)} /></label>;`,
    }),
    page: `import { useState } from "react";
${IMPORT}
export default function App() {
  const [name, setName] = useState("");
  const [guests, setGuests] = useState<string[]>([]);
  return (
    <Stack>
      <h1>Guests for dinner</h1>
      <Field label="Guest" value={name} onChange={setName} />
      <Button tone="loud" onClick={() => setGuests([...guests, name])}>Invite</Button>
      {guests.map((guest) => <p key={guest}>{guest} is pending</p>)}
    </Stack>
  );
}`,
  },
  vue: {
    entry: "src/App.vue",
    files: kit({ vue: "3" }, "index.ts", {
      "src/index.ts": barrel("vue"),
      "src/Stack.vue": `<template><main class="kit-stack"><slot /></main></template>`,
      "src/Button.vue": `<script setup lang="ts">defineProps<{ tone?: "calm" | "loud" }>();</script>
<template><button class="kit-button"><slot /></button></template>`,
      "src/Field.vue":
        `<script setup lang="ts">defineProps<{ label: string }>(); const value = defineModel<string>();</script>
<template><label class="kit-field">{{ label }}<input v-model="value" /></label></template>`,
    }),
    page: `<script setup lang="ts">
import { ref } from "vue";
${IMPORT}
const name = ref("");
const guests = ref<string[]>([]);
</script>
<template>
  <Stack>
    <h1>Guests for dinner</h1>
    <Field v-model="name" label="Guest" />
    <Button tone="loud" @click="guests = [...guests, name]">Invite</Button>
    <p v-for="guest in guests" :key="guest">{{ guest }} is pending</p>
  </Stack>
</template>`,
  },
  svelte: {
    entry: "src/App.svelte",
    files: kit({ svelte: "5" }, "index.js", {
      "src/index.js": barrel("svelte"),
      "src/index.d.ts": barrel("svelte"),
      "src/Stack.svelte":
        `<script lang="ts">let { children }: { children?: import("svelte").Snippet } = $props();</script>
<main class="kit-stack">{@render children?.()}</main>`,
      "src/Button.svelte": `<script lang="ts">
let { onclick, children }: { tone?: "calm" | "loud"; onclick?(): void; children?: import("svelte").Snippet } = $props();
</script><button class="kit-button" {onclick}>{@render children?.()}</button>`,
      "src/Field.svelte":
        `<script lang="ts">let { label, value = $bindable("") }: { label: string; value?: string } = $props();</script>
<label class="kit-field">{label}<input bind:value /></label>`,
    }),
    page: `<script lang="ts">
${IMPORT}
let name = $state("");
let guests = $state<string[]>([]);
</script>
<Stack>
  <h1>Guests for dinner</h1>
  <Field label="Guest" bind:value={name} />
  <Button tone="loud" onclick={() => guests = [...guests, name]}>Invite</Button>
  {#each guests as guest (guest)}<p>{guest} is pending</p>{/each}
</Stack>`,
  },
};

/** Its button invites nobody, and has a tone that does not exist. */
export const brokenTwin = (page) =>
  page.replace("[...guests, name]", "[...guests]").replace("loud", "huge");
