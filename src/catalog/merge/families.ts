import { foldName, wordsOf } from "../../system/text/names.ts";
import { withoutPrefix } from "../../model/status.ts";
import { withoutKind } from "../../model/tags.ts";
import type { Component } from "../../model/catalog.ts";

/** Last words that make `CardHeader` a piece of `Card`, where `CardGroup` or `IconButton` is not. */
const PIECES = new Set(
  ("root provider context trigger anchor portal positioner overlay backdrop content body header head footer " +
    "title subtitle heading description caption item items row cell column separator divider indicator arrow thumb " +
    "track viewport close cancel action actions media section summary details fallback shortcut legend " +
    "panel panels surface skeleton adornment addon").split(" "),
);
const MIN_ICONS = 24;

const namesItsModule = (one: Component): boolean =>
  foldName(one.import.split("/").at(-1)!) === foldName(one.name);

function isPieceOf(piece: Component, parent: Component, relatives: number): boolean {
  const rest = withoutPrefix(piece.name).slice(withoutPrefix(parent.name).length);
  if (
    parent.parts.some(({ name }) => name.slice(parent.name.length).replaceAll(".", "") === rest)
  ) return true;
  if (piece.parts.length > 0 || piece.stories?.length) return false;
  const isTogether = piece.file
    ? piece.file === parent.file
    : piece.import === parent.import && namesItsModule(parent);
  if (isTogether) {
    return rest !== "Group" || relatives > 2;
  }
  const words = wordsOf(rest);
  // A local piece in a file of its own sits beside its parent, in a folder of theirs.
  const isApart = piece.file &&
    !piece.file.toLowerCase().replace(/[-_]/g, "").includes(`${parent.name.toLowerCase()}/`);
  return !isApart && (PIECES.has(words.at(-1)!) || words.length > 1 && PIECES.has(words[0]));
}

/** An Angular library has a module for each component, whose other classes all serve that one. */
function assignAngularParents(components: Component[]): void {
  for (const [specifier, own] of Map.groupBy(components, (one) => one.import)) {
    const home = foldName(specifier.split("/").at(-1)!);
    const isNamesake = (one: Component): boolean =>
      [withoutKind(one), withoutKind(one).replace(/^[A-Z][a-z]{0,3}(?=[A-Z])/, "")]
        .some((name) => foldName(name) === home);
    // A tooltip's directive is what a template writes. The component of its name is the bubble.
    const weight = (one: Component): number =>
      one.name === withoutKind(one) ? Infinity : one.props?.length ?? 0;
    const [owner] = own.filter(isNamesake).sort((a, b) => weight(b) - weight(a));
    for (const piece of owner ? own : []) if (piece !== owner) piece.parent = owner.name;
  }
}

/** Puts each piece that is exported by itself under the component that it belongs to. */
export function assignParents(components: Component[]): void {
  assignAngularParents(components.filter(({ selector, file }) => selector && !file));
  const candidates = components.filter((one) => !one.icon && !one.customElement && !one.parent);
  const byName = Map.groupBy(candidates, (one) => withoutPrefix(one.name));
  const prefixesOf = ({ name }: Component): string[] =>
    [...withoutPrefix(name).matchAll(/(?<=.)\p{Lu}/gu)].map(({ index }) =>
      withoutPrefix(name).slice(0, index)
    ).reverse();
  const owners = Map.groupBy(
    candidates.filter(namesItsModule),
    (one) => one.import,
  );
  const relatives = Map.groupBy(candidates.flatMap(prefixesOf), (prefix) => prefix);
  // A module that is made to be imported whole exports `Portal` beside `DialogPortal`.
  const isShortName = ({ name, framework, import: specifier }: Component): boolean =>
    !!framework &&
    (name === "Root" || byName.has(`${owners.get(specifier)?.[0].name ?? "."}${name}`));
  for (const piece of candidates.toSorted((a, b) => a.name.length - b.name.length)) {
    const parent = prefixesOf(piece).flatMap((prefix) =>
      (byName.get(prefix) ?? []).filter((one) =>
        (one.import === piece.import ||
          one.sources[0] === piece.sources[0] && one.status === piece.status) &&
        isPieceOf(piece, one, relatives.get(prefix)!.length)
      )
    )[0];
    // A module of one component may also export the styled elements that it is made of.
    const owner = parent ??
      (/^Styled[A-Z]/.test(piece.name) || isShortName(piece)
        ? owners.get(piece.import)?.[0]
        : undefined);
    if (owner) {
      piece.parent = owner.parent ?? owner.name;
    }
  }
}

/** Marks the members of an icon set: many components with the same props that draw a picture. */
export function markIcons(components: Component[]): void {
  const plain = components.filter((one) =>
    one.parts.length === 0 && !one.customElement && (one.props?.length ?? 0) < 2000
  );
  const shapes = Map.groupBy(
    plain,
    (one) =>
      `${one.sources[0]} ${one.element} ${one.props?.length} ${
        one.props?.slice(0, 12).map(({ name }) => name)
      }`,
  );
  const looksLikeIcon = ({ name, element, import: specifier, file }: Component): boolean =>
    element === "svg" || /^Icon[A-Z\d]|.Icon$/.test(name) ||
    /icon|pictogram|glyph/i.test(file ?? specifier);
  for (const alike of shapes.values()) {
    const icons = alike.filter(looksLikeIcon);
    if (icons.length < MIN_ICONS || icons.length < alike.length / 2) continue;
    for (const icon of icons) if (!/^(Svg)?Icon$/.test(icon.name)) icon.icon = true;
  }
}
