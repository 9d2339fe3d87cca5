import { familyOf } from "../../system/text/names.ts";
import { asObject } from "../../project/folders.ts";
import { dependenciesOf } from "../../project/packages.ts";
import {
  endsLikeControl,
  hasOtherJob,
  isControlFlow,
  isDecoration,
  isUnstyledKit,
  saysItIsSystem,
} from "./names.ts";
import { elementsIn, namesIn, type Survey, type Use } from "./survey.ts";
import { groupsOf } from "../../system/collections/groups.ts";

const MIN_CONTROLS = 3;
const MANY_COMPONENTS = 8;
/** Of all the elements that a package takes from anywhere. */
const LEAST_PART = 0.05;

export function isCandidate(name: string, { indexers }: Survey): boolean {
  return !hasOtherJob(name) && !indexers.some(({ detection }) => detection?.ownPackages.test(name));
}

/** Whether the manifest of an installed package calls it a library of components. */
export function describesSystem(name: string, home: string, survey: Survey): boolean {
  const { customElements, description, keywords } = survey.installed(name, home) ?? {};
  return !!customElements || saysItIsSystem([name, description, keywords].join(" "));
}

/** Icons are named like controls, as `Calendar`, `Link` and `Menu` are. Only the manifest tells. */
function isIconSet(name: string, home: string, survey: Survey): boolean {
  const description = String(survey.installed(name, home)?.description);
  return /\bicons?\b/i.test(description) && !/design.system|\bUI\b|button/i.test(description);
}

/** Whether `name` adds to `library`, as its lab, its dates or its paid components do. */
export function isCompanion(name: string, library: string, home: string, survey: Survey): boolean {
  return familyOf(name) === familyOf(library) ||
    library in asObject(survey.installed(name, home)?.peerDependencies) ||
    // The same maker's packages in another scope, such as `antd` and `@ant-design/pro-table`.
    dependenciesOf(survey.installed(library, home)).some((one) =>
      familyOf(one) === familyOf(name) && one.startsWith(`@${library.slice(0, 3)}`)
    );
}

/** The packages that may be libraries of controls, each with its `uses`. The most used is first. */
export function candidatesAmong(home: string, uses: Use[], survey: Survey): [string, Use[]][] {
  const known = (name: string): boolean =>
    survey.declares(name, home) || !!survey.installed(name, home);
  return [...Map.groupBy(uses.filter(({ library }) => library), (use) => use.library!)]
    .filter(([name, own]) =>
      isCandidate(name, survey) && known(name) && !isIconSet(name, home, survey) &&
      !namesIn(own).every(isDecoration) &&
      namesIn(own).filter(isControlFlow).length * 2 < namesIn(own).length
    )
    .sort(([, a], [, b]) => elementsIn(b) - elementsIn(a));
}

/** The component libraries that the package in `home` builds with, by its `uses`. The most used is first. */
export function librariesOf(home: string, uses: Use[], survey: Survey): Map<string, Use[]> {
  const packages = candidatesAmong(home, uses, survey);
  const total = elementsIn([
    ...uses.filter(({ owner }) => owner !== undefined),
    ...packages.flatMap(([, own]) => own),
  ]);
  const main = groupsOf(packages, ([name]) => familyOf(name)).filter((family) => {
    const own = family.flatMap(([, all]) => all);
    const names = namesIn(own);
    const controls = names.filter(endsLikeControl).length;
    const part = elementsIn(own) / total;
    if (family.every(([name]) => isUnstyledKit(name))) {
      return controls >= MIN_CONTROLS && part >= LEAST_PART;
    }
    if (controls >= MANY_COMPONENTS) return true;
    const saysSo = family.some(([name]) => describesSystem(name, home, survey));
    // Names such as `MenuItem` and `MenuList` are one widget's, however many they are.
    const kinds = new Set(
      names.filter(endsLikeControl).map((name) => name.match(/[A-Z][a-z]*$/)?.[0]),
    );
    // Beside a system of the project's own, a library may serve for a few rich controls only.
    if (saysSo && kinds.size >= MIN_CONTROLS) return true;
    // A kit for layout has few components, which are everywhere.
    if (part >= 3 * LEAST_PART && controls > 1 && controls === names.length) return true;
    return part >= LEAST_PART && (saysSo && controls > 0 || kinds.size >= MIN_CONTROLS) ||
      part >= 0.25 && (saysSo || names.length >= MANY_COMPONENTS);
  }).map(([[name]]) => name);
  return new Map(
    packages.filter(([name]) => main.some((library) => isCompanion(name, library, home, survey))),
  );
}
