// Holds `dsx usage` to react-scanner, tag by tag: deno task usage APP...
// Each APP has a catalog, and its code in `src`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { Project } from "../src/check/project/project.ts";
import { readFiles } from "../src/check/read_files.ts";
import { Engine } from "../src/engine/engine.ts";
import { filesOnDisk } from "../src/project/files.ts";
import { usageOf } from "../src/usage/counts/file_usage.ts";
import { scannerCommand } from "./daily/scanner.ts";
import { benchFolder } from "./measure.ts";

interface Instance {
  importInfo?: { moduleName: string };
  props: Record<string, unknown>;
  location: { file: string; start: { line: number } };
}

type Scanned = Record<string, { instances?: Instance[]; components?: Scanned }>;

/** Parts are nested under their component. */
function flattened(report: Scanned, prefix = ""): [string, Instance[]][] {
  return Object.entries(report).flatMap(([name, { instances = [], components = {} }]) => [
    [prefix + name, instances] as [string, Instance[]],
    ...flattened(components, `${prefix}${name}.`),
  ]);
}

for (const app of process.argv.slice(2).map((path) => resolve(path))) {
  const output = join(benchFolder("usage"), "scanned.json");
  const [program, ...args] = scannerCommand(join(app, "src"), output).argv;
  execFileSync(program, args, { stdio: "ignore" });
  const report: Scanned = JSON.parse(
    readFileSync(output, "utf8"),
  );
  const engine = new Engine({ cwd: app });
  const [usage, { catalog }] = [await engine.usage({ paths: ["src"] }), await engine.project()];

  // react-scanner counts every component, so the system's are picked by their name and module.
  const modules = new Set(Object.keys(catalog.modules));
  const apis = new Map(
    catalog.components.flatMap((one) => [one, ...one.parts].map(({ name }) => [name, one])),
  );
  const theirs = flattened(report).flatMap(([name, instances]) =>
    instances.map(({ importInfo, location, props }) => ({
      name,
      from: importInfo?.moduleName ?? "",
      file: relative(app, location.file),
      line: location.start.line,
      props: Object.keys(props),
    }))
  );
  const kinds = new Map<string, string>();
  const project = new Project(filesOnDisk(app), catalog);
  await readFiles(project, theirs.map(({ file }) => file), (facts) => {
    kinds.set(facts.path, usageOf(facts, project).kind);
  });

  const ours = new Map<string, number>();
  const keyOf = (name: string, { file, line }: { file: string; line: number }): string =>
    `${name} ${file}:${line}`;
  for (const { name, places } of usage.components) {
    for (const place of places) {
      ours.set(keyOf(name, place), (ours.get(keyOf(name, place)) ?? 0) + 1);
    }
  }
  const outcomes = Map.groupBy(theirs, (one) => {
    const key = keyOf(one.name, one);
    if (ours.get(key)) {
      ours.set(key, ours.get(key)! - 1);
      return modules.has(one.from) ? "both" : "both, through another path or a barrel";
    }
    if (!apis.has(one.name) || !modules.has(one.from)) return "not the system's";
    return kinds.get(one.file) === "app" ? "MISSED" : `left out: ${kinds.get(one.file)} files`;
  });
  const both = [...outcomes].flatMap(([outcome, all]) => outcome.startsWith("both") ? all : []);
  const sum = (way: "uses" | "wrapped" | "passed"): number =>
    usage.components.reduce((total, one) => total + one[way], 0);
  const props = [
    ...Map.groupBy(
      both.flatMap(({ name, props }) => props.map((prop) => ({ name, prop }))),
      ({ name, prop }) => `${name} ${prop}`,
    ).values(),
  ];
  const gaps = props.map((all) =>
    usage.components.filter(({ name }) => name === all[0].name)
      .reduce((total, { props }) => total + (props[all[0].prop]?.uses ?? 0), -all.length)
  );
  console.log(
    `${app}: dsx has ${sum("uses")} tags, ${sum("wrapped")} wrapped, ${sum("passed")} passed on`,
  );
  for (const [outcome, all] of outcomes) console.log(`  react-scanner, ${outcome}: ${all.length}`);
  for (const one of outcomes.get("MISSED") ?? []) console.log(`    ${keyOf(one.name, one)}`);
  console.log(`  tags that only dsx has: ${sum("uses") - both.length}`);
  const only = [...ours].filter(([, left]) => left > 0).map(([key]) => key);
  console.log(`    with those wrapped or passed on: ${only.slice(0, 40).join(", ")}`);
  props.forEach(([{ name, prop }], at) =>
    gaps[at] < 0 && console.log(`    FEWER: ${name} ${prop}`)
  );
  const [same, more] = [gaps.filter((gap) => gap === 0), gaps.filter((gap) => gap > 0)];
  console.log(
    `  counts of ${gaps.length} props: ${same.length} equal, ${more.length} higher in dsx`,
  );
}
