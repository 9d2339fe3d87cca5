import assert from "node:assert/strict";
import * as fc from "fast-check";
import { withoutPipes } from "../../../src/frameworks/angular/expressions.ts";
import { read as readNgc } from "../../../src/frameworks/angular/ngc.ts";
import { shortText } from "../../../src/lookups/text/short_view.ts";
import { lookUp } from "../../../src/model/lookup.ts";
import { indexed, installedPackage, once } from "../../catalog/support.ts";
import { brief, check } from "../../check/support.ts";
import { catalogOf, component } from "../../support/catalog.ts";
import { dsx } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";

const declared = (kind, name, selector, { inputs = {}, outputs = "", body = "", base = "" } = {}) =>
  `export declare class ${name} ${base && `extends ${base}`} { ${body}
    static ɵ${kind}: Declaration<${name}, ${selector ? `"${selector}"` : "never"}, never, { ${
    Object.entries(inputs).map(([member, [alias, required = false]]) =>
      `"${member}": { "alias": "${alias}"; "required": ${required} }`
    )
  } }, { ${outputs} }, never, ["*"], true, never> }`;

const KIT = installedPackage("kit", {
  types: "index.d.ts",
  peerDependencies: { "@angular/core": "21" },
}, {
  "index.d.ts": [
    declared("dir", "Base", "", { inputs: { off: ["disabled"] }, body: "off: boolean;" }),
    declared("cmp", "KitButton", "  button[kitButton],   a[kitButton]", {
      base: "Base",
      inputs: { look: ["kitButton"] },
      body: `get look(): "flat"; set look(value: "flat" | "raised" | "");`,
    }),
    declared("cmp", "KitField", "kit-field", {
      inputs: { label: ["label", true], size: ["size"], value: ["value"] },
      outputs: `"value": "valueChange"`,
      body:
        `label: string; /** How tall. */ size: core.InputSignal<"s" | "m">; value: core.ModelSignal<string>;`,
    }),
    declared("dir", "KitTip", "[kitTip]", {
      inputs: { text: ["kitTip"], side: ["kitTipSide"] },
      body: `text: string; side: "top" | "end";`,
    }),
    declared("dir", "Look", "[kitBtn]"),
    ..."ABCDEFGH".split("").map((letter) =>
      declared("cmp", `Kit${letter}`, `kit-${letter.toLowerCase()}`)
    ),
    `export declare class KitFieldModule { static ɵmod: Module<KitFieldModule, never, never, [typeof KitField]> }`,
    `export declare const Kit_VALUE_ACCESSOR: any;`,
  ].join("\n"),
});
const kit = once(() => indexed(KIT, "kit"));

Deno.test("an Angular package gives selectors, inputs by their aliases, outputs and modules", async () => {
  const { names, api, prop, catalog } = await kit();
  assert.deepEqual(names.filter((name) => name.length > 4), ["KitButton", "KitField", "KitTip"]);
  assert.deepEqual(api("KitButton").props.map(({ name }) => name), ["kitButton", "disabled"]);
  assert.deepEqual(prop("KitButton", "kitButton").values, ["flat", "raised", ""]);
  assert.deepEqual([prop("KitField", "size").values, prop("KitField", "size").description], [[
    "s",
    "m",
  ], "How tall."]);
  const shown = (name) => shortText(catalog, lookUp(catalog, name)[0]).text;
  assert.match(
    shown("KitField"),
    /Selector: kit-field\nIn the component's imports: KitFieldModule from "kit".*\nBinds: \[\(value\)\]\nEvents: \(valueChange\)/,
  );
  assert.match(shown("KitButton"), /Use: <button kitButton>…<\/button>/);
});

Deno.test("Angular source gives the same from decorators and signals", async () => {
  const { api } = await indexed({
    "src/ui/tag.component.ts":
      `import { Component, Input, input, model, output } from "@angular/core";
      /** A short label. */
      @Component({ selector: "ui-tag", template: '<ng-content select="[icon]" />' })
      export class Tag {
        @Input("kind") type: "info" | "warn" = "info";
        text = input.required<string>();
        open = model(false);
        closed = output<void>({ alias: "gone" });
      }`,
  }, "src/ui");
  const { props, events, slots, description } = api("Tag");
  assert.deepEqual(props, [
    { name: "kind", type: '"info" | "warn"', values: ["info", "warn"], default: "info" },
    { name: "text", type: "string", required: true },
    { name: "open", type: "boolean", default: "false", bindable: true },
  ]);
  assert.deepEqual([events.map(({ name }) => name), slots, description], [["openChange", "gone"], [{
    name: "[icon]",
  }], "A short label."]);
});

Deno.test("a directive has what its host directives expose, at any depth, with their types", async () => {
  const { api } = await indexed({
    "package.json": { dependencies: { "@angular/core": "21" } },
    "src/ui/chip.ts": `import { Directive, input, output } from "@angular/core";
      @Directive({ selector: "[look]", inputs: ["dim: faded"] })
      export class Look { look = input<"flat" | "solid">(); hidden = input(); dim = false; done = output(); }
      @Directive({ hostDirectives: [{ directive: Look, inputs: ["look: appearance", "faded"], outputs: ["done"] }] })
      export class WithLook { own = input(); }
      @Directive({ selector: "[chip]", hostDirectives: [WithLook] })
      export class Chip {}
      @Directive({ selector: "[loose]", hostDirectives: [Elsewhere] })
      export class Loose {}
      export const ChipImports = [Chip, Look] as const;`,
  }, "src/ui");
  const { props, events, propsComplete, providedBy } = api("Chip");
  assert.deepEqual(props.map(({ name, type }) => `${name}: ${type}`), [
    'appearance: "flat" | "solid"',
    "faded: boolean",
  ]);
  assert.deepEqual([events[0].name, propsComplete, providedBy], ["done", true, ["ChipImports"]]);
  assert.equal(api("Loose").propsComplete, false);
});

const script = (template, imports = "KitButton, KitFieldModule, KitTip", rest = "") =>
  `import { Component } from "@angular/core";
import { KitButton, KitFieldModule, KitTip } from "kit";
const size = "huge";
@Component({ selector: "app-page", imports: [${imports}], ${template}${rest} })
export class Page {}`;

const ROWS = [
  ["values", `<a kitButton="big">A</a><kit-field label="a" [size]="on ? 's' : 'xl'" />`, [
    "invalid-value big",
    "invalid-value xl",
  ]],
  [
    "members and pipes, which are unknown",
    `<kit-field label="a" [size]="size" /><kit-field label="a" [size]="'x' | to: 1" />`,
    [],
  ],
  ["bindings and models", `<kit-field [label]="a" [sise]="b" [(value)]="c" [(chosen)]="d" />`, [
    "unknown-prop sise",
    "unknown-prop chosen",
  ]],
  ["required inputs", `@if (a; as b) { <kit-field /> }`, ["missing-prop label"]],
  ["events", `<kit-field label="a" (valueChanged)="b($event)" (keydown.enter)="c()" />`, [
    "unknown-prop on:valueChanged",
  ]],
  [
    "directives beside a component",
    `<kit-field *ngIf="a" #b label="a" [(ngModel)]="c" [attr.x]="d" [appFocus]="e" kitTip="f" kitTipSide="left" />`,
    ["invalid-value left"],
  ],
  [
    "bare elements, with and without the library's directive",
    `<button kitButton>A</button><button kitBtn>A</button><button kitTip="b" kitTipSide="up">B</button>`,
    ["raw-element button", "invalid-value up"],
  ],
  [
    "tags that do not exist or are not imported",
    `<kit-feild /><kit-a /><app-page /><router-outlet />`,
    ["unknown-import kit-feild", "unknown-import kit-a"],
  ],
  [
    "classes",
    `<p class="bg-brnad text-{{ hue }}-500" [class.p-[13px]]="a" [ngClass]="{ 'm-[13px]': b }"></p>`,
    [
      "unknown-class bg-brnad",
      "dynamic-class text-${…}-500",
      "arbitrary-value p-[13px]",
      "arbitrary-value m-[13px]",
    ],
  ],
  ["the library's own classes", `<a kitButton class="p-button-text p-nope-text">A</a>`, [
    "unknown-class p-nope-text",
  ]],
  ["styles", `<p [style.margin.px]="3" [style.top.px]="top" [ngStyle]="{ gap: '3px' }"></p>`, [
    "inline-style margin",
    "inline-style gap",
  ]],
  ["lists", `@for (one of ['s', 'xl']; track one) { <kit-field label="a" [size]="one" /> }`, [
    "invalid-value xl",
  ]],
];
const files = {
  ...KIT,
  "package.json": { dependencies: { "@angular/core": "21" } },
  "src/focus.ts": `@Directive({ selector: "[appFocus]" }) class Focus {}`,
};
const withConcepts = once(async () => {
  const { catalog } = await kit();
  catalog.components.find(({ name }) => name === "KitButton").concepts = [{
    id: "button",
    weight: 1,
    why: "",
  }];
  return catalog;
});

for (const [name, template, expected] of ROWS) {
  Deno.test(`an Angular template, inline or not, is checked for ${name}`, async () => {
    const catalog = await withConcepts();
    const inline = await check(script(`template: \`${template}\``), {
      path: "src/page.ts",
      files,
      catalog,
    });
    const owner = { "src/page.ts": script(`templateUrl: "./page.html"`) };
    const external = await check(template, {
      path: "src/page.html",
      files: { ...files, ...owner },
      catalog,
    });
    assert.deepEqual([inline.unparsed, brief(inline), brief(external)], [[], expected, expected]);
  });
}

Deno.test("what Angular's compiler allows, or a module may supply, is a warning", async () => {
  const catalog = await withConcepts();
  const severities = async (imports) => {
    const code = script(
      'template: `<kit-field label="a" tone="b" [mask]="c" />`',
      imports,
      ", styles: [`p { color: #ff00aa }`]",
    );
    const { findings } = await check(code, {
      path: "src/page.ts",
      files,
      catalog,
      settings: { strict: false },
    });
    return findings.filter(({ rule }) => rule !== "raw-color").map(({ severity }) => severity);
  };
  assert.deepEqual(await severities("KitFieldModule"), ["warning", "error"]);
  assert.deepEqual(await severities("SharedModule"), ["warning", "warning"]);
});

Deno.test("the tags and inputs of a library outside the catalog are that library's", async () => {
  const addOn = installedPackage("add-on", { peerDependencies: { "@angular/core": "21" } }, {
    "index.d.ts": `static ɵcmp: i0.ɵɵComponentDeclaration<Plot, "kit-fields", never, {}>;
      static ɵdir: i0.ɵɵDirectiveDeclaration<Mask, "[mask]", never, { "a": { "alias": "maskHint" } }>;`,
  });
  const template = `<kit-fields /><kit-feild />
    <kit-field label="a" [mask]="b" [maskHint]="c" [ngModel]="d" /><kit-field label="a" [maskHint]="c" [ngModle]="d" />`;
  const result = await check(script(`template: \`${template}\``, "SharedModule"), {
    path: "src/page.ts",
    files: {
      ...files,
      ...addOn,
      "package.json": { dependencies: { "@angular/core": "21", "add-on": "1" } },
    },
    catalog: await withConcepts(),
  });
  assert.deepEqual(brief(result), [
    "unknown-import kit-feild",
    "unknown-prop maskHint",
    "unknown-prop ngModle",
  ]);
});

Deno.test("the classes and styles of a host are checked as those of a template are", async () => {
  const found = async (decorator, members = "") =>
    brief(
      await check(
        `import { Component } from "@angular/core";\n${decorator}\nexport class A {\n${members}\n}`,
        { path: "src/a.ts", files },
      ),
    );
  assert.deepEqual(
    await found(`@Component({ host: {
      class: "flex bg-brnad", '[class.p-[13px]]': "on", "[class]": "on ? 'm-[13px]' : ''",
      "[style.gap.px]": "3", "(click)": "go({ class: 'no-such' })", "data-class": "nor-this",
    }, template: "<p class='w-[13px]'></p>" })`),
    [
      "unknown-class bg-brnad",
      "arbitrary-value p-[13px]",
      "arbitrary-value m-[13px]",
      "inline-style gap",
      "arbitrary-value w-[13px]",
    ],
  );
  assert.deepEqual(
    await found(
      '@Directive({ selector: "[a]" })',
      `@HostBinding("class") readonly look: string = "bg-brnad";
      @HostBinding("class.p-[13px]") get on() { return true; }
      @HostBinding("style.gap") gap = "3px";
      @HostBinding("style.top") top = "3" + unit;
      // @HostBinding("class") old = "no-such";`,
    ),
    ["unknown-class bg-brnad", "arbitrary-value p-[13px]", "inline-style gap"],
  );
});

Deno.test("a component's own stylesheet is not global", async () => {
  const rules = async (owner) => {
    const request = { path: "src/page.css", files: { "src/page.ts": script(owner) } };
    return (await check(".note { color: #ff00aa }", request)).findings.map(({ rule }) => rule);
  };
  assert.deepEqual(await rules(`styleUrl: "./page.css"`), ["raw-color"]);
  assert.deepEqual(await rules(`template: ""`), ["raw-css", "raw-color"]);
});

Deno.test("a tag with the app's prefix must be one of its components", async () => {
  const own = {
    "src/own.ts": ["a", "b", "c"].map((one) => `@Component({ selector: "app-${one}" })`).join(),
  };
  const found = async (imports) =>
    brief(
      await check(script("template: `<app-a /><app-fancy />`", imports), {
        path: "src/page.ts",
        files: { ...files, ...own },
        catalog: await withConcepts(),
      }),
    );
  assert.deepEqual([await found("KitTip"), await found("SharedModule")], [[
    "unknown-import app-fancy",
  ], []]);
});

Deno.test("a class is not held to the stylesheet of another component", async () => {
  const found = async (path) =>
    (await check('<kit-a class="note" />', {
      path,
      catalog: await withConcepts(),
      files: {
        ...files,
        "src/a.ts": script('styleUrl: "./a.css"', "Shared_Module"),
        "src/a.css": ".note { color: #ff00aa }",
      },
    })).findings.filter(({ message }) => /a\.css|restyles/.test(message)).length > 0;
  assert.deepEqual([await found("src/a.html"), await found("src/b.html")], [true, false]);
});

Deno.test("a library of custom elements is found by the tags in templates", async () => {
  const declarations = ["button", "input", "dialog"].map((name) => ({
    name,
    tagName: `el-${name}`,
    customElement: true,
  }));
  const cwd = project({
    "package.json": { dependencies: { "@angular/core": "21", elements: "1" } },
    ...installedPackage("elements", { customElements: "all.json" }, {
      "index.js": "",
      "all.json": { schemaVersion: "1.0.0", modules: [{ path: "index.js", declarations }] },
    }),
    "src/page.html": "<el-button /><el-input />",
  });
  const { json, stderr } = await dsx(["index", "--json"], { cwd });
  assert.deepEqual([json.components, json.warnings], [3, []]);
  assert.match(stderr, /Chose elements: the project renders 2 components/);
});

Deno.test("a class under the library's prefix is no utility that restyles", async () => {
  const button = component("Button", {
    framework: "angular",
    selector: "p-button",
    classes: "p-2",
  });
  const result = await check('<p-button class="p-button-sm" /><p-button class="p-8" />', {
    path: "src/a.html",
    files,
    catalog: catalogOf([button]),
  });
  assert.deepEqual(brief(result).filter((one) => one.startsWith("restyle")), ["restyle p-8"]);
});

Deno.test("a directive that only declares a custom element's tag takes its attributes", async () => {
  const declares = (tag) =>
    component(tag.replace("-", ""), {
      framework: "angular",
      selector: tag,
      directive: true,
      props: [],
      propsComplete: true,
      fallthrough: true,
    });
  const icon = component("x-icon", {
    customElement: true,
    props: [{ name: "shape", type: "string", values: ["home"] }],
  });
  const result = await check('<x-icon shape="hom" /><x-logo shape="a" />', {
    path: "src/a.html",
    files,
    catalog: catalogOf([declares("x-icon"), declares("x-logo"), icon]),
  });
  assert.deepEqual(brief(result), ["invalid-value hom"]);
});

Deno.test("a kit of directives that an app has copied is found, with or without its config", async () => {
  const names = ["Button", "Badge", "Card", "Input"];
  const kit = Object.fromEntries(names.flatMap((name) => [
    [
      `src/app/copied/${name}/index.ts`,
      `import { Go${name} } from "./go"; export * from "./go"; export const Go${name}Imports = [Go${name}] as const;`,
    ],
    [
      `src/app/copied/${name}/go.ts`,
      `import { Directive } from "@angular/core";\n@Directive({ selector: "[go${name}]" })\nexport class Go${name} {}`,
    ],
  ]));
  const page =
    names.map((name) => `import { Go${name}Imports } from "../copied/${name}";`).join("\n") +
    `@Component({ imports: [${names.map((name) => `Go${name}Imports`)}] }) export class Page {}`;
  for (
    const more of [{ "src/app/pages/home.ts": page }, {
      "components.json": { componentsPath: "src/app/copied" },
    }]
  ) {
    const cwd = project({ "package.json": files["package.json"], ...kit, ...more });
    assert.equal((await dsx(["index", "--json"], { cwd })).json.components, 4);
  }
});

Deno.test("the binary indexes and checks an Angular app", async () => {
  const cwd = project({ ...files, "src/page.ts": script("template: `<kit-field />`") });
  await dsx(["index", "kit"], { cwd });
  assert.deepEqual(brief((await dsx(["check", "--json"], { cwd })).json), ["missing-prop label"]);
});

Deno.test("ngc's errors are read, and a crash is no clean result", () => {
  const output =
    "\x1b[96msrc/a.html\x1b[0m:3:7 - \x1b[91merror\x1b[0m NG8002: Can't bind to 'x'.\n\n3 <a [x]>";
  const { failed, errors } = readNgc({ code: 1, stdout: "", output });
  assert.deepEqual([failed, errors], [false, [{
    file: "src/a.html",
    line: 3,
    column: 7,
    kind: "NG8002",
    text: "Can't bind to 'x'.",
  }]]);
  assert.equal(readNgc({ code: 1, stdout: "", output: "TypeError" }).failed, true);
});

Deno.test("leaving out pipes keeps every offset", () => {
  assert.equal(withoutPipes("f(a | b: [1, 2], c || d)"), "f(a |_         , c || d)");
  const text = fc.string({ unit: fc.constantFrom(..."a|(),:'\" []") });
  fc.assert(fc.property(text, (one) => withoutPipes(one).length === one.length), { seed: 1 });
});
