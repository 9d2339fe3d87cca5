import { type Data, dataAt, isData, isUnreadable, merged } from "../../../syntax/folding/data.ts";
import { UNREADABLE } from "../../../syntax/plain_data.ts";
import { kebabCase } from "../../../system/text/names.ts";
import { COMPUTED, tokenKind } from "../../token_kind.ts";
import type { ThemeLibrary } from "./library.ts";

const REFERENCE = /\{([\w.]+)\}/g;
const MAX_DEPTH = 8;

const nameOf = (path: string[]): string => path.map(kebabCase).join("-");

/** Each value of a preset's group by its name. What a call such as `palette()` replaces is unknown. */
function valuesOf(group: Data, path: string[] = []): [name: string, value: string][] {
  return Object.entries(group).flatMap(([key, value]): [string, string][] => {
    if (key === UNREADABLE || key === "colorScheme" || path.length > MAX_DEPTH) return [];
    if (isData(value)) return valuesOf(value, [...path, key]);
    const isKnown = !isUnreadable(value) && !(UNREADABLE in group && /^\d+$/.test(key));
    return [[nameOf([...path, key]), isKnown ? String(value) : COMPUTED]];
  });
}

/** PrimeVue and PrimeNG, which turn a preset into custom properties. Those of single components are left out. */
export const prime: ThemeLibrary = {
  packages: ["@primeuix/themes", "@primevue/themes", "@primeng/themes"],
  optionKey: "preset",
  fits: ({ preset }) => ["primitive", "semantic"].some((key) => key in dataAt(preset)),
  // A preset's main module is put together by loops, which cannot be folded.
  moduleFor: (specifier) => specifier.replace(/\/(?:aura|lara|nora|material)$/, "$&/base"),
  make: (parts) => merged(parts),
  tokens({ preset, options }, mode) {
    const { prefix = "p" } = dataAt(options);
    const groups = ["primitive", "semantic", "extend"].map((key) => dataAt(preset, key));
    const inScheme = (scheme: string): Data[] =>
      groups.map((group) => dataAt(group, "colorScheme", scheme));
    const values = new Map(
      [...groups, ...inScheme("light"), ...inScheme(mode)].flatMap((group) => valuesOf(group)),
    );
    const resolved = (value = COMPUTED, depth = 0): string =>
      depth > MAX_DEPTH ? COMPUTED : value.replace(
        REFERENCE,
        (_, path) => resolved(values.get(nameOf(path.split("."))), depth + 1),
      );
    return [...values].map(([key, written]) => {
      const name = `--${prefix && !isUnreadable(prefix) ? `${prefix}-` : ""}${key}`;
      const whole = resolved(written);
      const value = whole.includes(COMPUTED) ? COMPUTED : whole;
      const isShade = value === COMPUTED && /-\d+$|background$/.test(key);
      return { name, value, kind: isShade ? "color" : tokenKind(key, value) };
    });
  },
};
