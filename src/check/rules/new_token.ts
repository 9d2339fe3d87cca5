import { remember } from "../../system/collections/remember.ts";
import { tokenKind } from "../../theme/token_kind.ts";
import { colorDistance, parseColor } from "../../theme/css/colors.ts";
import { magnitudeOf } from "../../theme/css/css_value.ts";
import { tokenNamesOfKind } from "../../theme/token_choices.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import type { Problem, Rule } from "./rule.ts";

function distance(one: string, other: string): number {
  const [color, otherColor] = [parseColor(one), parseColor(other)];
  if (color && otherColor) return colorDistance(color, otherColor);
  return Math.abs((magnitudeOf(one) ?? NaN) - (magnitudeOf(other) ?? NaN));
}

function nearestAmong(tokens: string[], value: string, theme: Theme): string | undefined {
  return tokens
    .map((token) => ({ token, gap: distance(value, theme.resolve(token) ?? "") }))
    .filter(({ gap }) => !Number.isNaN(gap)).sort((a, b) => a.gap - b.gap)[0]?.token;
}

export const newToken: Rule = {
  id: "new-token",
  severity: "warning",
  instruction: "Do not add a token to make a one-off value pass; a new token needs review.",
  check({ tokens, path }, { project, hadToken }) {
    if (!hadToken) return [];
    const reported = new Set<string>();
    const added = new Set(tokens.map(({ name }) => name).filter((name) => !hadToken(name, path)));
    const candidates = new Map<string, string[]>();
    return tokens.flatMap((token): Problem[] => {
      const { name, value } = token;
      // `--text-hero--line-height` is part of `--text-hero`, and a dark value is the same token again.
      const whole = name.replace(/(?<=\w)--.*/, "");
      if (reported.has(whole) || !added.has(name) || hadToken(whole, path)) return [];
      reported.add(whole);
      const { theme } = project.stylingOf(path);
      const resolved = theme.resolve(name) ?? value;
      const kind = tokenKind(name, resolved);
      const old = remember(
        candidates,
        kind,
        () => tokenNamesOfKind(kind, theme).filter((other) => !added.has(other)),
      );
      const nearest = nearestAmong(old, resolved, theme);
      return [{
        at: token,
        message: `${name}${value && ` (${value.slice(0, 60)})`} is a new token. ` +
          `Use ${
            nearest ? `the nearest that exists, ${nearest},` : "one that exists,"
          } or have this one reviewed.`,
        subject: name,
        suggestion: nearest,
      }];
    });
  },
};
