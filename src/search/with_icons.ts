import type { Component } from "../model/catalog.ts";
import { firstOfEach } from "../system/collections/groups.ts";
import { type IconHit, type IconRequest, rankIcons } from "./icons/rank_icons.ts";
import type { IconSet, Match } from "./match.ts";

const MOST = { icons: 3, leading: 2 };
const LATE_PLACE = 3;
const STRONG_SCORE = 0.62;
/** With this many parts or values, a component holds an icon set. */
const FEWEST_IN_SET = 24;
/** Lessens the score of the icons in any set but the first. */
const LATER_SET = 0.85;

interface Source {
  names: readonly string[];
  used?: ReadonlySet<string>;
  matchOf(hit: IconHit, match: Match["match"]): Match;
}

function sourceOf(set: IconSet): Source {
  return {
    ...set,
    matchOf: ({ name, why }, match) => ({
      kind: "icon",
      component: { name, import: set.import, description: "", status: "current" },
      match,
      why: set.used?.has(name) ? `${why}; the app uses it` : why,
    }),
  };
}

/** Icons that are exports, members of one (`Icons.Trash`), or values of a prop (`<Icon name="trash">`). */
function catalogSources(components: readonly Component[]): Source[] {
  const current = components.filter(({ status }) => status !== "deprecated");
  const exported = [
    ...Map.groupBy(current.filter(({ icon }) => icon), ({ sources }) => sources[0]).values(),
  ]
    .map((icons): Source => ({
      names: icons.map(({ name }) => name),
      matchOf: ({ name, why }, match) => (
        { kind: "icon", component: icons.find((icon) => icon.name === name)!, match, why }
      ),
    }));
  const holders = current.filter(({ name, icon }) => !icon && /icons?$/i.test(name));
  const held = holders.flatMap((component): Source[] => {
    const prop = component.props?.find(({ name, values = [] }) =>
      /^(?:name|type|icon|glyph|symbol)$/.test(name) && values.length >= FEWEST_IN_SET
    );
    const names = prop?.values ?? component.parts.map(({ name }) => name);
    const written = (name: string): string => prop ? `${prop.name}="${name}"` : `<${name} />`;
    return names.length < FEWEST_IN_SET ? [] : [{
      names,
      matchOf: ({ name, why }, match) => ({
        kind: "component",
        component,
        match,
        why,
        prop: written(name),
      }),
    }];
  });
  return [...exported, ...held];
}

/** The matches, with the icons that mean what was asked: the system's own, then those of the app's packages. */
export function withIcons(
  matches: Match[],
  request: IconRequest,
  components: readonly Component[],
  appSets: IconSet[],
): Match[] {
  const hits = [...catalogSources(components), ...appSets.map(sourceOf)].flatMap(
    (source, place) => {
      const factor = place === 0 ? 1 : LATER_SET;
      return rankIcons(source.names, request, source.used).slice(0, MOST.icons)
        .map((hit) => ({ source, hit, merit: hit.score * factor }));
    },
  ).sort((a, b) => b.merit - a.merit);
  const distinct = firstOfEach(hits, ({ hit }) => hit.name);
  const icons = distinct.slice(0, request.isPlain ? MOST.icons : 1).map(({ source, hit }, i) =>
    source.matchOf(hit, request.isPlain && i === 0 && hit.score >= STRONG_SCORE ? "strong" : "weak")
  );
  const rest = matches.filter(({ component }) =>
    !icons.some((icon) => icon.component === component)
  );
  if (!request.isPlain) return rest.toSpliced(LATE_PLACE, 0, ...icons);
  if (icons[0]?.match !== "strong" && rest[0]?.match === "strong") {
    return rest.toSpliced(1, 0, ...icons);
  }
  const [first, ...others] = rest.map((match): Match =>
    icons.length > 0 ? { ...match, match: "weak" } : match
  );
  return [
    ...icons.slice(0, MOST.leading),
    ...first ? [first] : [],
    ...icons.slice(MOST.leading),
    ...others,
  ];
}
