// What a release is asked when it is frozen. The frozen data holds its own copy of these.
import { WRONG_PAGE } from "./sample_project.ts";

const lines = (...texts) => texts.map((line) => ({ line }));
const edit = JSON.stringify({ tool_name: "Write", tool_input: { file_path: "src/pages/old.tsx" } });

/** Each group runs in order, in a copy of the stored project. Codes and fields are held. */
export const CALLS = {
  lookups: [
    ...lines(
      "list --json",
      "list --all --summaries --json",
      "show Button --json",
      "show Tabs Tabs.Item Flash --json",
      "show Buton --json",
      "find confirm before deleting --json",
      "find zzzz --json",
      "examples --json",
      "examples Button --json",
      "tokens --json",
      "tokens color --json",
      "guides --json",
      "guides Theming --json",
      "list --catalog missing.json",
      "list --no-such-flag",
    ),
    { line: "find - --json", stdin: "snack\nswitch between views\n" },
  ],
  index: [
    ...lines("index --json", "index --check --json", "index missing-source --json"),
    {
      line: "index --check --json",
      files: { "src/ui/parts.tsx": "export const New = () => <p />;\n" },
    },
    ...lines("index --catalog other.json --json"),
  ],
  check: [
    ...lines(
      "check src/pages --json",
      "check src/pages --verbose --json",
      "check src/App.tsx --json",
      "check src/pages --format sarif",
      "check src/pages --format github",
      "check src/pages --baseline baseline.json --json",
      "check src/pages --write-baseline new.json --json",
      "check src/pages/old.css --max-warnings 0 --json",
      "check missing --json",
      "rules --json",
      "redteam --sample --json",
      "check src/pages --fix --json",
    ),
    { line: "check - --stdin-filename src/new.tsx --json", stdin: WRONG_PAGE },
  ],
  hooks: [
    ...["claude", "copilot", "codex", "cursor"].flatMap((agent) => [
      { line: `hook start --agent ${agent}`, stdin: "{}" },
      { line: `hook edit --agent ${agent}`, stdin: edit },
    ]),
    { line: "hook edit", stdin: "not JSON" },
    { line: "hook start", stdin: "{}", files: { ".dsx/catalog.json": "broken" } },
  ],
  eval: lines(
    "eval --json",
    "eval intents.jsonl --compare --misses --ablate --json",
    "eval intents.jsonl --min 100% --json",
    "eval history intents.jsonl --json",
    "eval intents.jsonl --chooser handoff --out chooser --json",
  ).concat({
    line: "eval register new.jsonl --json",
    files: { "new.jsonl": '{"id": "1", "intent": "type a name", "golden": ["TextInput"]}\n' },
  }),
  setup: lines(
    "setup --print --json",
    "setup --yes --json",
    "setup --remove --yes --json",
    "init --yes --json",
    "init --yes --json",
    "doctor --json",
    "licenses --json",
    "schema pins --json",
    "completions bash",
    "--version",
  ),
  trials: [
    ...lines(
      "tasks contexts.yaml --json",
      "run contexts.yaml --dry-run --json",
      "run correction.yaml --out runs/correction --json",
      "run tasks/save --template app --no-install --graders check --agent command --command no-such-agent --out failed --json",
      "run tasks/save --template app --no-install --graders check --agent handoff --out handed --json",
      "report runs/contexts --json",
      "report runs/drift --json",
      "report runs/contexts --gate runs/contexts --json",
      "report missing --json",
      "replay runs/contexts --json",
      "replay runs/correction --catalog .dsx/catalog.json --out replayed --json",
      "restore runs/contexts --json",
      "restore runs/contexts save/cli --out restored --json",
    ),
  ],
};

/** These only read what was stored, so their values are held too. */
export const READINGS = lines(
  "list --all --summaries --json",
  "show Button Dialog TextInput Toast Flash Tabs Tabs.Item --json",
  "examples Button --json",
  "tokens color --json",
  "tokens radius --json",
  "guides Theming --json",
  "eval history intents.jsonl --json",
);

export const MCP_CALLS = [
  { name: "list", input: {} },
  { name: "list", input: { kind: "tokens", filter: "radius", all: true } },
  { name: "find", input: { intent: "confirm before deleting", limit: 2 } },
  { name: "show", input: { names: ["Button", "Tabs.Item"], full: true } },
  { name: "show", input: { names: ["Buton"] } },
  { name: "check", input: { paths: ["src/pages"] } },
  { name: "check", input: { code: WRONG_PAGE } },
  { name: "check", input: {} },
];

export const SHIPPED_EXPERIMENTS = ["context", "targets", "correction", "drift", "composition"]
  .map((name) => `dsx:experiments/${name}.yaml`);
