import assert from "node:assert/strict";
import { frameworkOf } from "../../src/frameworks/frameworks.ts";
import { brief, check } from "../check/support.ts";

const angular = (options) =>
  `import { Component } from "@angular/core";
@Component({ selector: "app-page", ${options} }) export class Page {}`;
const parsed = async (path, text, claimant) => {
  const framework = await frameworkOf(path, claimant);
  return { framework, file: framework.parse({ path, text, offset: 0 }, { lean: true }) };
};

Deno.test("an Angular template that is not written out counts as unread", async () => {
  const rows = [
    ["template: MARKUP", "template: MARKUP"],
    ["template: require('./page.html'), standalone: true", "template: require"],
    ["template: '<p></p>' + rest", "template: '<p></p>' +"],
    ["template: `<p>${words}</p>`", "${"],
    ["template: /* html */ `<p>a</p>`, imports: [Other]", undefined],
    ["templateUrl: './page.html'", undefined],
  ];
  for (const [options, mark] of rows) {
    const { file } = await parsed("page.ts", angular(options), "angular");
    assert.equal(file.unreadMarkup?.mark, mark, options);
  }
});

Deno.test("Angular styles that are not written out count as unread", async () => {
  const rows = [["SHARED", 1], ["[`p {}`, ...SHARED]", 1], ["[`p {}`, 'a {}']", 0], ["`p {}`", 0]];
  for (const [styles, expected] of rows) {
    const { file } = await parsed("page.ts", angular(`styles: ${styles}, template: ""`), "angular");
    assert.deepEqual([file.unread.length, file.unreadMarkup], [expected, undefined], styles);
  }
});

Deno.test("a Svelte file's own styles are checked though they hold the mark of a hole", async () => {
  const findings = async (content) =>
    brief(
      await check(`<p>a</p><style>p { content: "${content}"; color: #ff00aa }</style>`, {
        path: "src/Page.svelte",
      }),
    );
  assert.notDeepEqual(await findings("$("), []);
  assert.deepEqual(await findings("${"), await findings("$("));
});

Deno.test("raw HTML is a problem where an attribute inserts it", async () => {
  const rows = [
    ["a.component.html", `<p [innerHTML]="a"></p><p [textContent]="a"></p>`, "angular"],
    ["a.astro", `<p set:html={a} /><p set:text={a} /><script set:html={a} />`],
  ];
  for (const [path, text, claimant] of rows) {
    const { framework, file } = await parsed(path, text, claimant);
    const problems = (await framework.measures()).codeProblems(file);
    assert.deepEqual(problems.map(({ kind, start }) => [kind, start]), [["raw-html", 1]], path);
  }
});
