import { filesUnder } from "../../project/walk.ts";
import { remember } from "../../system/collections/remember.ts";
import { STYLESHEET_FILE } from "../../theme/css/stylesheet_file.ts";
import { mayHoldStyling, type Styling } from "../../theme/styling.ts";
import type { Project } from "../project/project.ts";

/** The code of one package, as far as a fix needs to know it. Each part is read on first use. */
export class PackageFiles {
  readonly #answers = new Map<string, unknown>();

  constructor(readonly home: string, readonly styling: Styling, readonly project: Project) {}

  /** Keeps an answer for as long as this state of the project is checked. */
  once<Answer>(key: string, compute: () => Answer): Answer {
    return remember(this.#answers, key, compute) as Answer;
  }

  textOf(path: string): string {
    return this.once(`text ${path}`, () => this.project.folders.read(path) ?? "");
  }

  get paths(): string[] {
    return this.once("paths", () => filesUnder(this.project.folders, this.home, mayHoldStyling));
  }

  /** Its own stylesheets, and those that its theme is made of. */
  get sheets(): string[] {
    return this.once("sheets", () => [
      ...new Set([
        ...this.paths.filter((path) => STYLESHEET_FILE.test(path)),
        ...this.styling.sheetPaths,
      ]),
    ]);
  }

  /** The scripts and pages that hold `text` in a way that fits `pattern`. */
  holding(text: string, pattern: RegExp): string[] {
    return this.once(
      `holding ${text} ${pattern}`,
      () =>
        this.paths.filter((path) =>
          !STYLESHEET_FILE.test(path) && this.textOf(path).includes(text) &&
          pattern.test(this.textOf(path))
        ),
    );
  }

  anySheetHas(pattern: RegExp): boolean {
    return this.once(
      `sheet has ${pattern}`,
      () => this.sheets.some((path) => pattern.test(this.textOf(path))),
    );
  }

  /** React Native has no custom properties, and its own size for a rem. */
  get isNative(): boolean {
    const { dependencies } = this.project.folders.manifest(this.home);
    return Object.keys(dependencies ?? {}).some((name) => /^(?:react-native|expo)$/.test(name));
  }
}

const byProject = new WeakMap<Project, Map<string, PackageFiles>>();

/** Those of the package that `file` lies in. */
export function packageFiles(file: string, project: Project): PackageFiles {
  const home = project.folders.packageOf(file);
  const packages = remember(byProject, project, () => new Map());
  return remember(packages, home, () => new PackageFiles(home, project.stylingOf(file), project));
}
