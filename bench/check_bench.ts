import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles } from "../src/check/check_project.ts";
import { filesOnDisk } from "../src/project/files.ts";
import { preparedCopy, typicalFile } from "./check_corpus.ts";
import { type Command, describe, DSX, type Row, timeSideBySide } from "./measure.ts";

const PEER_RULES = [
  "no-raw-colors",
  "no-inline-styles",
  "no-unknown-classes",
  "require-static-classes",
];

/** All six of the peer's rules, with layout allowed and the component folder relaxed, as dsx has them. */
export const PEER_CONFIG = {
  jsPlugins: ["@shadcn/lint"],
  categories: { correctness: "off" },
  rules: {
    ...Object.fromEntries(PEER_RULES.map((rule) => [`shadcn/${rule}`, "error"])),
    "shadcn/no-restyle": ["error", { allow: ["layout"] }],
    "shadcn/no-arbitrary-values": ["error", { allow: ["layout"] }],
  },
  overrides: [{
    files: ["**/ui/**"],
    rules: {
      "shadcn/no-restyle": "off",
      "shadcn/no-arbitrary-values": "off",
      "shadcn/require-static-classes": "off",
    },
  }],
};

export function run(): Row[] {
  const source = process.env.DSX_BENCH_APP;
  if (!source || !existsSync(source)) {
    console.error("check: skipped. Set DSX_BENCH_APP to a shadcn app of 200 or more files.");
    return [];
  }
  const app = preparedCopy("app", [source]);
  writeFileSync(join(app, "peer.json"), JSON.stringify(PEER_CONFIG));
  // The copy lies in an ignored folder; this makes it a repository of its own for both tools.
  mkdirSync(join(app, ".git"));
  writeFileSync(join(app, ".git/HEAD"), "ref: refs/heads/main\n");
  const files = listFiles(filesOnDisk(app), ["."]);
  const file = typicalFile(app, files);
  const shared = { cwd: app, accept: [0, 1] };
  const ours = (path: string): Command => ({
    ...shared,
    argv: [DSX, "check", path, "--json"],
    env: { DSX_NO_CACHE: "1" },
  });
  const peer = (path: string): Command => ({
    ...shared,
    argv: [join(app, "node_modules/.bin/oxlint"), "-c", "peer.json", "-f", "json", path],
  });
  const [whole, peerWhole, one, peerOne] = timeSideBySide([
    ours("."),
    peer("."),
    ours(file),
    peer(file),
  ]);

  for (let copy = 1; copy < 10; copy++) {
    for (const path of files.filter((name) => /\.tsx?$/.test(name))) {
      // Beside its original, so that it imports the same things and is in the same part of the app.
      cpSync(join(app, path), join(app, dirname(path), `copy${copy}-${path.split("/").at(-1)}`));
    }
  }
  // The copies add components. Taking those in is `index`'s work, which has a benchmark of its own.
  execFileSync(DSX, ["index"], { cwd: app, stdio: "ignore" });
  const [large] = timeSideBySide([ours(".")], 3);
  const against = (mine: typeof one, theirs: typeof one): string =>
    `dsx ${describe(mine)}; @shadcn/lint on Oxlint ${describe(theirs)}`;
  return [
    {
      name: `check, ${files.length} files`,
      detail: against(whole, peerWhole),
      value: peerWhole.ms / whole.ms,
      unit: "×",
      goal: { atLeast: 10 },
    },
    {
      name: "check, one file",
      detail: against(one, peerOne),
      value: peerOne.ms / one.ms,
      unit: "×",
      goal: { atLeast: 10 },
    },
    {
      name: "check, time at ten times the size",
      detail: `${describe(large)} against ${describe(whole)}`,
      value: large.ms / whole.ms,
      unit: "×",
      goal: { atMost: 10 },
    },
    {
      name: "check, memory at ten times the size",
      detail: describe(large),
      value: large.peakMb,
      unit: "MB",
      goal: { atMost: 400 },
    },
  ];
}
