import assert from "node:assert/strict";
import { CLI_HINTS } from "../../src/lookups/hint_format.ts";
import { findView } from "../../src/lookups/views/find.ts";
import { listView } from "../../src/lookups/views/list.ts";
import { showViews } from "../../src/lookups/views/show.ts";
import { createSearcher } from "../../src/search/find.ts";
import { linkConcepts } from "../../src/search/link.ts";
import { indexed, installedPackage, once } from "../catalog/support.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { project } from "../support/project.ts";

const settings = { folder: ".", sections: {} };
const show = async (catalog, name, codeRoot) =>
  (await showViews({ catalog, settings, codeRoot }, [name], {}, CLI_HINTS))[0].text;

const tag = (name, selector, { inputs = [], body = "", standalone = true } = {}) =>
  `export declare class ${name} { ${inputs.map((one) => `${one}: string;`).join("")} ${body}
    static ɵ${selector.startsWith("[") ? "dir" : "cmp"}: D<${name}, "${selector}", never, {
      ${inputs.map((one) => `"${one}": { "alias": "${one}"; "required": false }`)}
    }, {}, never, never, ${standalone}, never> }`;
const module = (name, ...exported) =>
  `export declare class ${name} { static ɵmod: M<${name}, never, never, [${
    exported.map((one) => `typeof ${one}`)
  }]> }`;
const service = (name) =>
  `export declare class ${name} { success(text: string): void; static ɵprov: P<${name}> }`;
const injectable = (name, options = "") =>
  `i0.ɵɵngDeclareInjectable({ version: "21", type: ${name}${options} });`;

const MODULES = {
  select: [
    tag("KtSelectComponent", "kt-select", { body: "writeValue(value: unknown): void;" }),
    tag("KtOptionComponent", "kt-option", { inputs: ["ktLabel"] }),
    tag("KtSelectPanelComponent", "kt-select-panel", { inputs: ["rows"] }),
    module("KtSelectModule", "KtSelectComponent", "KtOptionComponent"),
  ],
  tooltip: [
    tag("KtTooltipComponent", "kt-tooltip"),
    tag("KtTooltipDirective", "[kt-tooltip]", { inputs: ["ktTooltipTitle"] }),
    module("KtTooltipModule", "KtTooltipComponent", "KtTooltipDirective"),
  ],
  input: [tag("KtTextField", "[ktInput]")],
  card: [
    tag("KtCardComponent", "kt-card", { standalone: false }),
    module("KtCardModule", "KtCardComponent"),
  ],
  modal: [
    tag("KtModalComponent", "kt-modal"),
    service("KtModalService"),
    module("KtModalModule", "KtModalComponent"),
  ],
  drawer: [tag("KtDrawerClose", "[kt-drawer-close]"), service("KtDrawer")],
  message: [service("KtMessageService")],
  config: [service("KtThemeService")],
};
const SCRIPTS = {
  modal: `${injectable("KtModalService")}
    i0.ɵɵngDeclareInjector({ version: "21", type: KtModalModule, providers: [KtModalService] });`,
  message: injectable("KtMessageService", ", providedIn: 'root'"),
  config: injectable("KtThemeService"),
};

const angular = once(async () => {
  const names = Object.keys(MODULES);
  const exports = Object.fromEntries(
    names.map((name) => [`./${name}`, { types: `./${name}.d.ts`, default: `./${name}.mjs` }]),
  );
  const files = Object.fromEntries(names.flatMap((name) => [
    [`${name}.d.ts`, MODULES[name].join("\n")],
    [`${name}.mjs`, SCRIPTS[name] ?? ""],
  ]));
  const manifest = { exports, peerDependencies: { "@angular/core": "21" } };
  const { catalog } = await indexed(installedPackage("kit", manifest, files), "kit");
  return linkConcepts(catalog, settings);
});

Deno.test("show says what an Angular component's imports and template need", async () => {
  const catalog = await angular();
  const select = await show(catalog, "kt-select");
  assert.match(select, /imports: KtSelectModule from "kit\/select", or KtSelectComponent without/);
  assert.match(select, /FormsModule[^]*Use: <kt-select \[\(ngModel\)\]="value" \/>/);
  assert.match(select, /Parts:\n {2}kt-option \{ ktLabel\? \}\nUse/);
  assert.match(await show(catalog, "kt-card"), /imports: KtCardModule from "kit\/card"\n/);
  assert.match(await show(catalog, "[ktInput]"), /imports: KtTextField\nUse: <input ktInput \/>/);
  const tooltip = await show(catalog, "kt-tooltip");
  assert.match(tooltip, /^import \{ KtTooltipDirective \}/);
  assert.doesNotMatch(tooltip, /KtTooltipComponent/);
});

Deno.test("an Angular service is injected, and show says who must provide it", async () => {
  const catalog = await angular();
  const message = await show(catalog, "KtMessageService");
  assert.match(message, /\ninject\(KtMessageService\)[^]*success/);
  assert.doesNotMatch(message, /Needs|new /);
  assert.match(
    await show(catalog, "KtModalService"),
    /Needs KtModalModule in the component's imports/,
  );
  assert.match(await show(catalog, "KtThemeService"), /Needs KtThemeService in the providers/);
  assert.match(await show(catalog, "kt-modal"), /KtModalService/);
});

Deno.test("find puts what a template writes before inner classes, modules and services", async () => {
  const catalog = await angular();
  const searcher = await createSearcher(catalog, settings);
  const find = (intent) => findView(catalog, searcher, { intent, limit: 3 }, CLI_HINTS).text;
  assert.match(find("tooltip"), /^KtTooltipDirective .*Write \[kt-tooltip\]/);
  assert.match(find("select"), /^KtSelectComponent /);
  assert.match(find("modal"), /^KtModalComponent /);
  assert.match(find("rows"), /^KtSelectComponent .*\nKtSelectPanelComponent /m);
  assert.match(find("drawer"), /^KtDrawer from/);
  assert.match(find("toast"), /^KtMessageService from kit\/message \[\w+, service\]/);
  assert.doesNotMatch(find("select module"), /KtSelectModule/);
});

Deno.test("list names a pattern of modules once, and tags that need no import together", async () => {
  assert.match(
    listView(await angular(), {}, CLI_HINTS).text,
    /^kit\/<kebab-name without kt>: KtCardComponent, KtModalComponent, KtSelectComponent \(KtOption/,
  );
  const global = ["Card", "Menu"].map((name) =>
    component(`U${name}`, { framework: "vue", global: true, import: `kit/parts/${name}.vue` })
  );
  assert.match(
    listView(catalogOf(global), {}, CLI_HINTS).text,
    /^kit \(needs no import\): UCard, UMenu\n/,
  );
});

async function vueKit(plugin) {
  const { catalog } = await indexed(
    installedPackage("kit", { types: "index.d.ts", peerDependencies: { vue: "3" } }, {
      "index.d.ts":
        `export declare const KButton: new () => { $props: { tone?: "calm" } };\n${plugin}`,
    }),
    "kit",
  );
  return catalog;
}

Deno.test("show names a Vue library's plugin, and the file that installs it", async () => {
  const made = await vueKit(
    "export declare function createKit(): { install(app: unknown): void };",
  );
  assert.match(
    await show(made, "KButton", project()),
    /Once, at the app's root: app\.use\(createKit\(\)\) after import \{ createKit \} from "kit"$/,
  );
  for (
    const [path, text] of [
      ["src/plugins/kit.ts", 'import { createKit } from "kit"; export default createKit({});'],
      ["nuxt.config.ts", 'export default { modules: ["kit-nuxt-module"] };'],
    ]
  ) {
    const shown = await show(made, "KButton", project({ [path]: text }));
    assert.ok(shown.endsWith(`Set up already in ${path}: the createKit plugin`), shown);
  }

  const registers = await vueKit("declare const all: { install(): void }; export default all;");
  const importsOnly = project({ "src/main.ts": 'import { KButton } from "kit"; app.use(router);' });
  assert.match(
    await show(registers, "KButton", importsOnly),
    /to use tags without importing them, app\.use\(Kit\) after import Kit from "kit"$/,
  );
  const installs = project({ "src/main.ts": "import Kit from 'kit'; app.use(Kit);" });
  assert.match(await show(registers, "KButton", installs), /so tags need no import$/);
  assert.doesNotMatch(await show(await vueKit(""), "KButton"), /app\.use/);
});
