import { oneLine } from "../../../system/text/plain_text.ts";
import { isRecord, textOf } from "../../../project/packages.ts";
import { tokenKind } from "../../../theme/token_kind.ts";
import type { Token } from "../../../model/catalog.ts";
import type { Context, Document, Format } from "../../source.ts";

interface Raw {
  value: unknown;
  type?: string;
  description?: string;
  deprecated?: unknown;
}

const KINDS = new Map([
  ["color", "color"],
  ["shadow", "shadow"],
  ["fontFamily", "font"],
  ["fontWeight", "font-weight"],
  ["duration", "duration"],
  ["cubicBezier", "ease"],
]);
const MAX_ALIAS_HOPS = 20;

/** Also the older form without dollar signs, which Style Dictionary and Tokens Studio write. */
const isToken = (node: Record<string, unknown>): boolean =>
  "$value" in node || typeof node.$ref === "string" ||
  "value" in node && (!isRecord(node.value) || typeof node.type === "string");

function collect(
  node: unknown,
  path: string[],
  group: Omit<Raw, "value">,
  tokens: Map<string, Raw>,
): Map<string, Raw> {
  if (!isRecord(node)) return tokens;
  const inherited = {
    type: textOf(node.$type) ?? group.type,
    deprecated: node.$deprecated ?? group.deprecated,
  };
  if (path.length > 0 && isToken(node)) {
    return tokens.set(path.join("."), {
      ...inherited,
      type: inherited.type ?? textOf(node.type),
      value: node.$value ?? node.value ?? { $ref: node.$ref },
      description: textOf(node.$description ?? node.description ?? node.comment),
    });
  }
  for (const [key, child] of Object.entries(node)) {
    if (key === "$root" || !key.startsWith("$")) collect(child, [...path, key], inherited, tokens);
  }
  return tokens;
}

function colourText({ colorSpace, components, alpha = 1, hex }: Record<string, unknown>): string {
  const channels = Array.isArray(components) ? components : [];
  const byte = (share: unknown): string =>
    Math.round(Number(share) * 255).toString(16).padStart(2, "0");
  if (colorSpace === "srgb" || typeof hex === "string") {
    return (textOf(hex)?.slice(0, 7) ?? `#${channels.map(byte).join("")}`) +
      (alpha === 1 ? "" : byte(alpha));
  }
  const percent = /^(hsl|hwb)$/.test(String(colorSpace));
  const body = channels.map((one, i) => percent && i > 0 ? `${one}%` : one).join(" ") +
    (alpha === 1 ? "" : ` / ${alpha}`);
  return percent || /^(ok)?l(ab|ch)$/.test(String(colorSpace))
    ? `${colorSpace}(${body})`
    : `color(${colorSpace} ${body})`;
}

/** Writes values as CSS would, following aliases. One that leads nowhere stays as it is. */
function valuePrinter(tokens: Map<string, Raw>): (name: string) => string {
  const printed = new Map<string, string>();
  function named(name: string, hops: number): string {
    const token = tokens.get(name);
    if (!token || hops > MAX_ALIAS_HOPS) return `{${name}}`;
    if (!printed.has(name)) {
      printed.set(name, `{${name}}`);
      printed.set(name, oneLine(print(token.value, hops + 1), 400));
    }
    return printed.get(name)!;
  }
  function print(value: unknown, hops: number): string {
    const inner = (one: unknown): string => print(one, hops);
    if (typeof value === "string") {
      return value.replace(/\{([^{}]+?)(?:\.value)?\}/g, (_, name) => named(name, hops));
    }
    if (Array.isArray(value)) {
      const isCurve = value.length === 4 && value.every((one) => typeof one === "number");
      return isCurve ? `cubic-bezier(${value.join(", ")})` : value.map(inner).join(", ");
    }
    if (!isRecord(value)) return String(value);
    if (typeof value.$ref === "string") {
      return named(value.$ref.replace(/^#\/|\/\$value$/g, "").replaceAll("/", "."), hops);
    }
    if ("colorSpace" in value) return colourText(value);
    if ("unit" in value) return `${inner(value.value)}${value.unit}`;
    if ("offsetX" in value) {
      const pieces = [
        value.inset ? "inset" : undefined,
        value.offsetX,
        value.offsetY,
        value.blur,
        value.spread,
        value.color,
      ];
      return pieces.filter((one) => one !== undefined).map(inner).join(" ");
    }
    return Object.entries(value).map(([key, one]) => `${key}: ${inner(one)}`).join("; ");
  }
  return (name) => named(name, 0);
}

/** The tokens of a resolver's sets, and of its modifiers in their default or their dark context. */
async function resolveSets(document: Document, dark: boolean): Promise<Map<string, Raw>> {
  const tokens = new Map<string, Raw>();
  async function apply(step: unknown, depth: number): Promise<void> {
    if (depth > MAX_ALIAS_HOPS) throw new Error("its references form a loop");
    if (Array.isArray(step)) {
      for (const one of step) await apply(one, depth + 1);
    } else if (isRecord(step) && typeof step.$ref === "string") {
      const [file, pointer = ""] = step.$ref.split("#");
      const { data } = file ? await document.follow(file, 1) : document;
      await apply(
        pointer.split("/").slice(1).reduce(
          (node, key) => isRecord(node) ? node[key] : undefined,
          data,
        ),
        depth + 1,
      );
    } else if (isRecord(step) && isRecord(step.contexts)) {
      const names = Object.keys(step.contexts);
      const chosen = dark && names.find((name) => /^dark$/i.test(name)) || textOf(step.default) ||
        names.find((name) => /^light$/i.test(name)) || names[0];
      await apply(step.contexts[chosen], depth + 1);
    } else if (isRecord(step) && Array.isArray(step.sources)) await apply(step.sources, depth + 1);
    else collect(step, [], {}, tokens);
  }
  await apply((document.data as Record<string, unknown>).resolutionOrder, 0);
  return tokens;
}

export function tokensFromDtcg(documents: unknown[], source: string, context: Context): Token[] {
  const tokens = new Map<string, Raw>();
  for (const data of documents) collect(data, [], {}, tokens);
  return listTokens(tokens, undefined, source, context);
}

function listTokens(
  light: Map<string, Raw>,
  dark: Map<string, Raw> | undefined,
  source: string,
  context: Context,
): Token[] {
  const [printLight, printDark] = [valuePrinter(light), dark && valuePrinter(dark)];
  const tokens = [...light].map(([name, { type, description, deprecated }]): Token => {
    const value = printLight(name);
    const darkValue = dark?.has(name) ? printDark?.(name) : undefined;
    return {
      name: oneLine(name.replace(/\.\$root$/, "")),
      value,
      dark: darkValue === value ? undefined : darkValue,
      kind: KINDS.get(type ?? "") ?? tokenKind(name, value),
      description: oneLine(description ?? "", 300) || undefined,
      deprecated: typeof deprecated === "string"
        ? oneLine(deprecated, 240)
        : deprecated === true || undefined,
      source,
    };
  });
  const broken = tokens.filter(({ value }) => /\{[^{}]+\}/.test(value));
  if (broken.length > 0) {
    context.warn(
      `${source}: the aliases of ${broken.length} of its tokens lead nowhere, such as ${
        broken[0].name
      }${dark ? "" : ". If there is a resolver file, index that."}`,
    );
  }
  return tokens;
}

export const dtcg: Format = {
  kind: "dtcg",
  title: "DTCG tokens",
  recognizes: (data) =>
    Array.isArray(data.resolutionOrder) || collect(data, [], {}, new Map()).size > 0,
  async read(document, context) {
    const { id, data } = document;
    if (!isRecord(data) || !Array.isArray(data.resolutionOrder)) {
      return { tokens: tokensFromDtcg([data], id, context) };
    }
    const [light, dark] = [await resolveSets(document, false), await resolveSets(document, true)];
    return { name: textOf(data.name), tokens: listTokens(light, dark, id, context) };
  },
};
