import { type Option, type Replacement } from "./token_choices.ts";
import { SPACING_STEPS } from "./tailwind/defaults.ts";
import { magnitudeOf } from "./css/css_value.ts";
import type { Theme } from "./tailwind/theme.ts";

/** Of spacing tokens, those that are not named for another property, as `margin` is beside `padding`. */
export function spacingFor(property: string, options: Option<number>[]): Option<number>[] {
  const other = property.startsWith("margin") ? /padding|gap/i : /margin/i;
  const fitting = options.filter(({ name }) => !other.test(name));
  return fitting.length > 0 ? fitting : options;
}

export function nearestSize(
  text: string,
  options: Option<number>[],
  kind: string,
): Replacement | undefined {
  const wanted = magnitudeOf(text);
  if (wanted === undefined || options.length === 0) return undefined;
  const size = kind === "tracking" ? wanted : Math.abs(wanted);
  const gap = ({ measure }: Option<number>): number => Math.abs(measure - size);
  const best = options.reduce((least, option) => gap(option) < gap(least) ? option : least);
  const alike = options.filter(({ measure }) => measure === best.measure).length;
  // A font size token also sets a line height, and a negative value needs its sign moved, so neither is exact.
  const certain = gap(best) === 0 && alike === 1 && wanted === size && kind !== "text";
  const unitless = /^(?:font-weight|tracking)$/.test(kind) ||
    (kind === "leading" && best.measure < 4);
  return {
    text: best.name,
    size: unitless ? undefined : `${Number(best.measure.toFixed(2))}px`,
    certain,
    isEqual: gap(best) === 0,
    far: gap(best) > size / 3,
    rough: gap(best) > Math.max(size / 12, unitless ? 0 : Math.min(3, Math.max(1, size / 4))) ||
      options.every(({ measure }) => measure < size) ||
      options.every(({ measure }) => measure > size),
  };
}

export function spacingSteps(theme: Theme, wanted: number): Option<number>[] {
  const unit = theme.tailwind === 4 ? magnitudeOf(theme.resolve("--spacing") ?? "") : undefined;
  if (!unit) return [];
  const whole = Math.round(Math.abs(wanted) / unit);
  return [...new Set([...SPACING_STEPS, whole])].map((step) => ({
    name: String(step),
    measure: step * unit,
  }));
}
