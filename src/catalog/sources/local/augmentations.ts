import type { ProjectSources } from "../../../frameworks/typescript/surroundings.ts";
import { filesOnDisk } from "../../../project/files.ts";
import { Folders } from "../../../project/folders.ts";
import { filesUnder } from "../../../project/walk.ts";
import { remember } from "../../../system/collections/remember.ts";
import { toPosix } from "../../../system/files/paths.ts";
import { compareText } from "../../../system/text/names.ts";
import { isHiddenOrOutput } from "../../local_files.ts";
import type { Context } from "../../source.ts";

const MAX_SCRIPTS = 5000;
const SCRIPT = /(?<!\.min)\.[cm]?[jt]sx?$/;
const CONFIG = /(?:^|\/)[jt]sconfig[\w.-]*\.json$/;
/** Where augmentations are kept, so these are read first in a project that is too large. */
const LIKELY = /\.d\.[cm]?ts$|theme|types|typings/i;

const byProject = new WeakMap<Context["watched"], ProjectSources>();

function listSources(root: string): ProjectSources {
  const folders = new Folders(filesOnDisk(root));
  // Generated declarations are often ignored by git, and the compiler reads them all the same.
  const options = { skips: isHiddenOrOutput, depth: 8, gitignore: false };
  const files = filesUnder(folders, ".", (name) => SCRIPT.test(name) || CONFIG.test(name), options)
    .sort((a, b) => +LIKELY.test(b) - +LIKELY.test(a) || a.length - b.length || compareText(a, b))
    .map((file) => toPosix(folders.absolute(file)));
  return {
    scripts: files.filter((file) => SCRIPT.test(file)).slice(0, MAX_SCRIPTS),
    configs: files.filter((file) => CONFIG.test(file)),
  };
}

/** The project's files from which the compiler would learn of props that a source does not declare. */
export function augmentationsOf(
  { root, watched }: Context,
): ProjectSources {
  return remember(byProject, watched, () => {
    const sources = listSources(root);
    for (const file of [...sources.scripts, ...sources.configs]) watched.add(file);
    return sources;
  });
}
