import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { installed } from "../../../bench/measure.ts";
import { seededRandom } from "../../../src/stats/random.ts";
import { check } from "../../check/support.ts";

const load = (name, version) => {
  const folder = installed(name, [`tailwindcss@${version}`]);
  return { folder, require: createRequire(join(folder, "package.json")) };
};

const VARIANTS = [
  "hover:",
  "md:",
  "max-lg:",
  "dark:",
  "group-hover/a:",
  "peer-checked:",
  "data-[x=y]:",
  "aria-busy:",
  "[&>p]:",
  "has-[a]:",
  "supports-[a]:",
];

/** Mistakes as they are made: a letter dropped or doubled, a word from another class. */
function mistakesFrom(names) {
  const random = seededRandom(1);
  const pick = (list) => list[Math.floor(random() * list.length)];
  // A root with hundreds of colours must not crowd out the others.
  const families = [...Map.groupBy(names, (name) => name.replace(/^-/, "").split("-")[0]).values()];
  return Array.from({ length: 3000 }, (_, turn) => {
    const name = pick(pick(families));
    const at = Math.floor(random() * name.length);
    if (turn % 3 === 0) return name.slice(0, at) + name.slice(at + 1);
    if (turn % 3 === 1) return name.slice(0, at) + name[at] + name.slice(at);
    return `${name.split("-")[0]}-${pick(pick(families)).split("-").at(-1)}`;
  }).filter(Boolean);
}

async function agreesWith(names, generates, files) {
  const refused = async (classes) => {
    const { findings } = await check(`<p className="${classes.join(" ")}" />`, { files });
    return new Set(
      findings.filter(({ rule }) => rule === "unknown-class").map(({ subject }) => subject),
    );
  };
  const real = [...names, ...VARIANTS.map((variant) => `${variant}flex`)].filter(generates);
  assert.ok(real.length > 5000);
  assert.deepEqual([...await refused(real)], []);

  // Tailwind 3 overlooks a stray minus sign, which is a mistake all the same.
  const mistakes = [...new Set(mistakesFrom(names))].filter((name) => !/--|^-[a-z]+$/.test(name));
  const caught = await refused(mistakes);
  assert.deepEqual(mistakes.filter((name) => caught.has(name) && generates(name)), []);
  const wrong = mistakes.filter((name) => !generates(name));
  const missed = wrong.filter((name) => !caught.has(name));
  assert.ok(
    missed.length <= wrong.length * 0.03,
    `missed ${missed.length} of ${wrong.length}: ${missed.join(" ")}`,
  );
  console.log(
    `${real.length} real classes accepted; ${
      wrong.length - missed.length
    } of ${wrong.length} mistakes refused`,
  );
}

Deno.test("classes are judged as Tailwind 4 judges them", async () => {
  const { folder, require } = load("tailwind4", "4.3.5");
  const own =
    "@theme { --color-brand: #123; --text-hero: 3rem; --shadow-lift: 0 1px #000; --spacing-gutter: 3rem; --font-display: X; }";
  const defaults = readFileSync(join(folder, "node_modules/tailwindcss/theme.css"), "utf8");
  const system = await require("tailwindcss").__unstable__loadDesignSystem(defaults + own);
  const names = [
    ...system.getClassList().map(([name]) => name),
    ...system.utilities.keys("static"),
  ];
  const generates = (name) => system.candidatesToCss([name])[0] !== null;
  await agreesWith(names, generates, { "src/app.css": `@import "tailwindcss"; ${own}` });
});

Deno.test("classes are judged as Tailwind 3 judges them", async () => {
  const { require } = load("tailwind3", "3.4.17");
  const extend = {
    colors: { sea: { DEFAULT: "#00f", deep: "#008" } },
    spacing: { 18: "4.5rem" },
    zIndex: { top: "99" },
  };
  const config = require("tailwindcss/resolveConfig")({ content: [], theme: { extend } });
  const context = require("tailwindcss/lib/lib/setupContextUtils").createContext(config);
  const { generateRules } = require("tailwindcss/lib/lib/generateRules");
  const generates = (name) => generateRules(new Set([name]), context).length > 0;
  await agreesWith(context.getClassList().filter((name) => name !== "*"), generates, {
    "src/app.css": "@tailwind utilities;",
    "tailwind.config.js": `module.exports = ${JSON.stringify({ theme: { extend } })}`,
  });
});
