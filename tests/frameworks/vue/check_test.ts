import assert from "node:assert/strict";
import * as fc from "fast-check";
import { afterEditText } from "../../../src/lookups/views/check.ts";
import { applyEdits } from "../../../src/system/text/text_edits.ts";
import { brief, cases, check } from "../../check/support.ts";
import { sfc, VUE_CATALOG } from "./support.ts";

const IN_VUE = { path: "src/Page.vue", catalog: VUE_CATALOG };
const rows = (list) =>
  list.map(([name, parts, ...rest]) => [name, sfc(...[parts].flat()), ...rest]);
const app = (setUp) => ({
  files: { "src/main.ts": `import { createApp } from "vue";\n${setUp}\ncreateApp(App);` },
});

cases(
  "a Vue template",
  rows([
    ["has its values checked", `<AcButton tone="lout" />`, ["invalid-value lout"]],
    ["may write tags and props in kebab case", `<ac-button icon-side="top" />`, [
      "invalid-value top",
    ]],
    ["has bindings traced", [`<AcButton :tone="on ? tone : 'calm'" />`, `const tone = "big"`], [
      "invalid-value big",
    ]],
    ["may bind a prop by its name alone", [`<AcButton :tone />`, `const tone = "big"`], [
      "invalid-value big",
    ]],
    ["is traced through computed and ref", [
      `<AcButton :tone="tone" />`,
      `const a = ref("big"); const tone = computed(() => a.value)`,
    ], ["invalid-value big"]],
    ["is traced through v-for", [
      `<AcButton v-for="({ tone }, i) in rows" :key="i" :tone="tone" />`,
      `const rows = [{ tone: "calm" }, { tone: "big" }]`,
    ], ["invalid-value big"]],
    ["lets a slot's props hide a variable", [
      `<AcTable #empty="{ tone }"><AcButton :tone="tone" /></AcTable>`,
      `const tone = "big"`,
    ], []],
    ["may hold entities in an expression", `<AcButton :tone="a &amp;&amp; 'big'" />`, [
      "invalid-value big",
    ]],
    [
      "may pass HTML attributes, listeners and directives",
      `<AcButton id="a" type="submit" data-x aria-label="b" @click.stop="a++; go()" v-focus pt:root="c" />`,
      [],
    ],
    ["may not pass what no element takes", `<AcButton variant="x" size="sm" color="red" />`, [
      "unknown-prop variant",
      "unknown-prop size",
      "unknown-prop color",
    ]],
    [
      "may pass the props of a component that it renders as",
      `<AcButton as="router-link" to="/" />`,
      [],
    ],
    ["gives a required prop by v-model", `<AcField v-model="a" v-model:open="b" />`, []],
    ["must give a required prop", `<AcField />`, ["missing-prop modelValue"]],
    ["may give it by a spread", `<AcField v-bind="all" /><AcField :[key]="a" />`, []],
    ["has its models checked", `<AcField v-model="a" v-model:value="b" />`, ["unknown-prop value"]],
    [
      "has its events checked",
      `<AcField v-model="a" @clear-all="b" @clear-al="b" @update:model-value="b" @wipe="b" />`,
      ["unknown-prop on:clear-al", "deprecated on:wipe"],
      { says: /no event "clear-al". Did you mean "clearAll"/ },
    ],
    [
      "has its slots checked",
      `<AcTable><template #cell.name /><template v-if="a" #emty /><template #[b] /></AcTable>`,
      ["unknown-prop slot:emty"],
    ],
    ["is told of what is deprecated", `<ac-old /><AcButton quiet />`, [
      "deprecated AcOld",
      "deprecated quiet",
    ]],
    ["is told of raw elements", `<button>Go</button>`, ["raw-element button"]],
    ["has its imports checked", [`<Nope />`, `import { Nope } from "@acme/ui"`], [
      "unknown-import Nope",
    ]],
    ["follows a renamed import", [
      `<my-button tone="x" /><component :is="MyButton" tone="y" />`,
      `import { AcButton as MyButton } from "@acme/ui"`,
    ], ["invalid-value x", "invalid-value y"]],
    ["has its parts checked", [`<Ui.AcButton.Icon />`, `import * as Ui from "@acme/ui"`], [
      "unknown-part AcButton.Icon",
    ]],
    ["holds custom elements to the catalog", `<x-badge tone="loud" />`, ["invalid-value loud"]],
    [
      "goes on after a component that is named like a raw-text element",
      `<Textarea /><p class="bg-[#ff00aa]" />`,
      ["raw-color bg-[#ff00aa]"],
    ],
    [
      "has class bindings read",
      `<p :class="['bg-brnad', { 'p-[13px]': on }, \`text-\${hue}-500\`]" />`,
      ["unknown-class bg-brnad", "arbitrary-value p-[13px]", "dynamic-class text-${…}-500"],
    ],
    ["may not restyle a component", `<AcButton class="bg-brand" />`, ["restyle bg-brand"]],
    [
      "has styles read as text, objects and strings",
      `<p style="margin: 3px" /><p :style="{ padding: '3px' }" /><p :style="\`gap: 3px; top: \${a}\`" />`,
      ["inline-style margin", "inline-style padding", "inline-style gap"],
    ],
    ["has its style blocks read", [
      `<p class="note" />`,
      "",
      `<style lang="scss">.a { .b { color: #ff00aa; top: v-bind(top) } }</style><style scoped>.note { top: 0 }</style>`,
    ], ["raw-css .a .b", "raw-color #ff00aa"]],
    [
      "may suppress a finding",
      `\n<!-- dsx-ignore invalid-value -- on trial -->\n<AcButton tone="x" />`,
      [],
    ],
    [
      "passes classes and props through a wrapper",
      [
        `<Mine class="bg-brand" look="big" />`,
        `import Mine from "./Mine.vue"`,
      ],
      ["restyle bg-brand", "invalid-value big"],
      {
        files: {
          "src/Mine.vue": sfc(`<AcButton :tone="look" />`, `defineProps<{ look: string }>()`),
        },
      },
    ],
  ]),
  IN_VUE,
);

cases(
  "a Vue tag with no import",
  rows([
    ["is reported where it has the library's prefix", `<ac-buton />`, ["unknown-import ac-buton"], {
      says: /Did you mean AcButton/,
    }],
    ["may be a component of the project's own", `<AcChart /><AcCard odd />`, [], {
      files: { "src/components/AcChart.vue": "", "src/components/AcCard.vue": "" },
    }],
    [
      "may be registered under any name",
      `<Go tone="x" /><ac-chart />`,
      ["invalid-value x"],
      app(
        `import { AcButton } from "@acme/ui"; import Chart from "charts";
      app.component("Go", AcButton).component("ac-chart", Chart);`,
      ),
    ],
    ["is reported where the app installs nothing", `<AcCard /><Nope /><RouterLink />`, [
      "unknown-import AcCard",
      "unknown-import Nope",
    ], app("")],
    ["may come from any plugin", `<AcCard /><Nope />`, [], app(`import a from "a"; app.use(a);`)],
    ["follows Nuxt's list", `<XButton tone="x" /><LazyXButton tone="y" />`, [
      "invalid-value x",
      "invalid-value y",
    ], {
      files: {
        ".nuxt/components.d.ts": `export const XButton: typeof import("@acme/ui")['AcButton']
        export const LazyXButton: LazyComponent<typeof import("@acme/ui")['AcButton']>`,
      },
    }],
    ["follows Nuxt's names for folders", `<HomeGo class="bg-brand" />`, ["restyle bg-brand"], {
      files: { "nuxt.config.ts": "", "app/components/home/Go.vue": sfc("<AcButton />") },
    }],
  ]),
  IN_VUE,
);

Deno.test("where attributes can be utilities, only what cannot be one is reported", async () => {
  const files = { "package.json": { devDependencies: { unocss: "*" } } };
  const code = sfc(
    `<AcButton mt-2 flex-center text="sm" op="50" hover="x" isRound="a" mood="b" icon-sode />`,
  );
  const result = await check(code, { ...IN_VUE, files, settings: { strict: false } });
  assert.deepEqual(brief(result), [
    "unknown-prop isRound",
    "unknown-prop mood",
    "unknown-prop icon-sode",
  ]);
  assert.ok(result.findings.every(({ severity }) => severity === "warning"));
});

Deno.test("what a library's types cannot show is not an error", async () => {
  const found = async (template) =>
    (await check(sfc(template), { ...IN_VUE, settings: { strict: false } })).findings
      .map(({ severity, message }) => `${severity} ${/"(.*?)"/.exec(message)[1]}`);
  assert.deepEqual(await found(`<AcFieldSecret v-model="a" huge="b" />`), ["error huge"]);
  assert.deepEqual(await found(`<AcButtonSplit tone="calm" />`), ["warning tone"]);
  assert.deepEqual(await found(`<AcButton><template #trigger /></AcButton>`), []);
  assert.deepEqual(
    await found(`<AcSheet><template #price /><template #footer-a /><template #foter /></AcSheet>`),
    [
      "warning foter",
    ],
  );
});

Deno.test("the options API registers components under its own names", async () => {
  const code = `<template><go-on tone="x" /></template><script>
    import { AcButton } from "@acme/ui";
    export default { components: { "go-on": AcButton } };</script>`;
  assert.deepEqual(brief(await check(code, IN_VUE)), ["invalid-value x"]);
});

Deno.test("fixes land on the right characters of a Vue file", async () => {
  const code = sfc(`<!-- é😀 --><AcButton :Tone="'calm'" icon-side="Start" />`, `"😀"`);
  const { findings } = await check(code, IN_VUE);
  assert.equal(
    applyEdits(code, findings.flatMap(({ fix }) => fix)),
    code.replace("Tone", "tone").replace("Start", "start"),
  );
});

Deno.test("a Vue file that does not parse, or is not read, is never clean", async () => {
  for (const code of [sfc("<p>"), sfc(`<p :a="1 +" />`), sfc("", "let = = 1"), "<template><p"]) {
    assert.equal((await check(code, IN_VUE)).unparsed.length, 1, code);
  }
  const pug = await check(`<template lang="pug">\nac-button(tone="x")</template>`, IN_VUE);
  assert.deepEqual(pug.coverage.componentsUnread, { Pug: 1 });
  assert.match(afterEditText(pug), /not read in 1 Pug file/);
  const inString = await check("app.component('A', { template: `<ac-button tone=\"x\" />` });", {
    ...IN_VUE,
    path: "src/a.js",
    files: { "package.json": { dependencies: { vue: "3" } } },
  });
  assert.deepEqual(inString.coverage.componentsUnread, { "Vue template string": 1 });
  const stylus = await check(`<style lang="stylus">a\n  color red</style>`, IN_VUE);
  assert.match(stylus.notMeasured[0].reason, /stylus/);
});

Deno.test("no cut or splice of a Vue file makes the check throw", async () => {
  const whole = sfc(
    `<AcTable v-for="(a, i) of b" #empty="{ c = 1 }" :[d]="e" @f="g"><p v-if="h" v-html="i" />
    <slot v-else :name="j">{{ k }}</slot></AcTable>`,
    `const { b } = defineProps<{ b: string[] }>()`,
    `<style>a { top: v-bind("l.m") }</style>`,
  );
  const place = fc.nat(whole.length);
  await fc.assert(
    fc.asyncProperty(place, place, async (from, to) => {
      const { files, unparsed } = await check(whole.slice(0, from) + whole.slice(to), IN_VUE);
      assert.equal(files + unparsed.length, 1);
    }),
    { seed: 3, numRuns: 300 },
  );
});
