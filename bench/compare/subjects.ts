import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { benchFolder, installed, ROOT } from "../measure.ts";
import { LIBRARIES, REACT } from "../libraries.ts";

/** A project to index, search and check. */
export interface Subject {
  name: string;
  /** Why it cannot be compared here. */
  missing?: string;
  /** What `index` is given. */
  sources: string[];
  /** An app has code of its own to check. For the others, code is written from the catalog. */
  hasCode: boolean;
  /** Writes the project into an empty folder. */
  copyTo(folder: string): void;
}

/** Each is a clone in .cache/bench/apps, with its dependencies installed. */
const APPS = [
  { repository: "satnaing/shadcn-admin", folder: ".", sources: [] },
  { repository: "vercel/ai-chatbot", folder: ".", sources: [] },
  {
    repository: "oldboyxx/jira_clone",
    folder: "client",
    // Not the whole folder: release 0.1.0 does not finish indexing its Form.
    sources: ["Avatar", "Button", "DatePicker", "Input", "Modal", "Select", "Tooltip"]
      .map((name) => `src/shared/components/${name}`),
  },
  {
    repository: "coreui/coreui-free-react-admin-template",
    folder: ".",
    sources: ["@coreui/react"],
  },
];
const MANIFESTS = join(ROOT, "../shared/manifests");

/** Dependencies are linked. The copy is a repository of its own, so no outer ignore file counts. */
function copyApp(source: string, folder: string): void {
  const filter = (path: string): boolean => {
    if (basename(path) !== "node_modules") return !/^\.(git|dsx)$/.test(basename(path));
    const link = join(folder, relative(source, path));
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(path, link);
    return false;
  };
  cpSync(`${source}/`, folder, { recursive: true, filter, dereference: true });
  mkdirSync(join(folder, ".git"));
  writeFileSync(join(folder, ".git/HEAD"), "ref: refs/heads/main\n");
}

function apps(): Subject[] {
  return APPS.map(({ repository, folder, sources }) => {
    const clone = join(benchFolder("apps"), basename(repository));
    return {
      name: `app/${basename(repository)}`,
      missing: existsSync(clone) ? undefined : `clone ${repository} to ${clone}, and install it`,
      sources,
      hasCode: true,
      copyTo: (target) => copyApp(join(clone, folder), target),
    };
  });
}

function packages(): Subject[] {
  return LIBRARIES.map(({ name, install }) => ({
    name: `package/${name}`,
    sources: [name],
    hasCode: false,
    copyTo: (folder) =>
      copyApp(installed(`compare-${name.replace(/\W+/g, "")}`, [...install, ...REACT]), folder),
  }));
}

function manifests(): Subject[] {
  const found = existsSync(MANIFESTS);
  const names = found ? readdirSync(MANIFESTS).filter((name) => !name.includes(".")) : ["*"];
  return names.map((name) => ({
    name: `manifest/${name}`,
    missing: found ? undefined : "needs ../shared/manifests",
    sources: ["storybook"],
    hasCode: false,
    copyTo(folder) {
      cpSync(join(MANIFESTS, name), join(folder, "storybook"), { recursive: true });
      writeFileSync(join(folder, "package.json"), "{}");
    },
  }));
}

export const subjects = (): Subject[] => [...packages(), ...apps(), ...manifests()];
