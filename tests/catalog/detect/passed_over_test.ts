import assert from "node:assert/strict";
import { detectSources, surveyProject } from "../../../src/catalog/detect/detect.ts";
import { project } from "../../support/project.ts";
import { ALIAS, components, eachFrom, library, needs, page } from "./support.ts";

const CONTROLS = ["Button", "Input", "Modal"];

async function passedOver(pages) {
  const text = page({
    ...eachFrom("@/components/ui", ...CONTROLS),
    ...eachFrom("@/features/billing", "PlanBanner", "PlanIcon"),
  });
  const root = project({
    "package.json": {},
    "tsconfig.json": ALIAS,
    ...components("src/components/ui", ...CONTROLS),
    ...components("src/features/billing", "PlanBanner", "PlanIcon"),
    ...Object.fromEntries([...pages].map((name) => [`src/pages/${name}.tsx`, text])),
  });
  return detectSources(await surveyProject(root)).passedOver;
}

Deno.test("a component that five files render and no source holds is named, and no icon", async () => {
  assert.deepEqual(await passedOver("abcde"), ["src/features/billing/PlanBanner.tsx"]);
  assert.deepEqual(await passedOver("abcd"), []);
});

Deno.test("a library that three files take one control from is named, and not indexed", async () => {
  const text = page(eachFrom("@/components/ui", ...CONTROLS), 10) + page({ kit: "Drawer" });
  const root = project({
    "package.json": needs("kit"),
    "tsconfig.json": ALIAS,
    ...library("kit", "Drawer Button", { description: "A design system" }),
    ...components("src/components/ui", ...CONTROLS),
    ...Object.fromEntries([..."abc"].map((name) => [`src/pages/${name}.tsx`, text])),
  });
  const { choices, passedOver } = detectSources(await surveyProject(root));
  assert.deepEqual([choices.length, passedOver], [1, ["kit"]]);
});
