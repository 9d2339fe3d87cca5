import assert from "node:assert/strict";
import { detectSources, surveyProject } from "../../../src/catalog/detect/detect.ts";
import { project } from "../../support/project.ts";
import { ALIAS, components, eachFrom, page } from "./support.ts";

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
