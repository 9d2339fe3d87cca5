import { posix } from "node:path";
import { loadIndexers } from "../../frameworks/frameworks.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { UserError } from "../../system/errors.ts";
import { portablePath } from "../../system/files/paths.ts";
import { nameOfPlaces } from "../../system/files/places.ts";
import { WHAT_ELSE_IS_READ } from "../unread_frameworks.ts";
import { borrowedBy } from "./borrowed.ts";
import { componentDependencies, guessedSystem } from "./fallbacks.ts";
import { passedOverBy } from "./passed_over.ts";
import { Survey } from "./survey.ts";
import { type Part, type System, systemsOf } from "./systems.ts";

export interface Choice {
  source: string;
  /** Why it was chosen, to follow the source in a sentence. */
  why: string;
  /** Only the components that the project renders are taken. */
  isBorrowed?: boolean;
}

export interface Detected {
  /** The project's own system. Paths are from its root. */
  choices: Choice[];
  /** The files of components that much of the app renders, and that no choice holds. */
  passedOver: string[];
  /** The packages below the root that have another, each with paths from its own folder. */
  others: { folder: string; choices: Choice[] }[];
}

export const surveyProject = async (root: string): Promise<Survey> =>
  new Survey(root, await loadIndexers());

/** What to call a part on the command line, in the folder `home`. */
export function sourceOf({ library, places }: Part, home: string, { folders }: Survey): string {
  if (library) return library;
  const paths = places.map((place) =>
    portablePath(folders.absolute(home), folders.absolute(place))
  );
  return nameOfPlaces(paths).replace(/^(?!\.\.?(?:\/|$))/, "./");
}

export const isInstalled = ({ library, uses }: Part, { home }: System, survey: Survey): boolean =>
  !library || !!survey.installed(library, uses[0]?.user ?? home);

/** A plain statement, if most of the project is written in a framework that dsx does not read. */
export function unreadFramework({ unread, componentFiles }: Survey): string | undefined {
  const [name, files = 0] = [...unread].sort((a, b) => b[1] - a[1])[0] ?? [];
  return files > componentFiles.length
    ? `dsx does not read ${name}, in which this project is written`
    : undefined;
}

function nothingFound(survey: Survey, [system]: System[]): UserError {
  const { root } = survey.folders.files;
  const library = system?.parts[0].library;
  if (library) {
    const place = system.home === "." ? "" : ` in ${system.home}`;
    return new UserError(
      `Cannot index ${library}, which the project builds with: it is not installed`,
      {
        hint: survey.folders.has(".pnp.cjs")
          ? "Yarn Plug'n'Play keeps packages in archives: set nodeLinker to node-modules."
          : `Install the dependencies${place}, then run: dsx index`,
      },
    );
  }
  const unread = unreadFramework(survey);
  if (unread) {
    return new UserError(`Found no design system in ${root}: ${unread}`, {
      hint: WHAT_ELSE_IS_READ,
    });
  }
  const names = componentDependencies(".", survey).slice(0, 6).join(", ");
  const mayHold = names && `. These dependencies may hold components: ${names}`;
  const isBare = dependenciesOf(survey.folders.manifest(".")).length > 0 &&
    !survey.folders.upward(".").some((above) =>
      survey.folders.list(posix.join(above, "node_modules")).length > 0
    );
  return new UserError(
    `Found no design system in ${root}: no components.json, folder of components or component library`,
    {
      hint: `${
        isBare ? "Install the dependencies, or name" : "Name"
      } it: dsx index PACKAGE, FOLDER, FILE or URL${mayHold}`,
    },
  );
}

/** Works out the design systems of the surveyed project. */
export function detectSources(survey: Survey): Detected {
  const found = systemsOf(survey);
  const choicesOf = (system: System, home: string): Choice[] => {
    const own = system.parts.filter((part) => isInstalled(part, system, survey))
      .map((part) => ({ source: sourceOf(part, home, survey), why: part.why }));
    const why = "only the few components that the project renders";
    const borrowed = own.length > 0 ? borrowedBy(system, survey) : [];
    return [...own, ...borrowed.map((source) => ({ source, why, isBorrowed: true }))];
  };
  const [main = guessedSystem(survey), ...rest] = found;
  const choices = main ? choicesOf(main, ".") : [];
  if (choices.length === 0) throw nothingFound(survey, found);
  const others = rest.map((one) => ({ folder: one.home, choices: choicesOf(one, one.home) }));
  return {
    choices,
    passedOver: passedOverBy(main!, survey),
    others: others.filter((one) => one.choices.length > 0),
  };
}
