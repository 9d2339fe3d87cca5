const VARIANT_PROPS = `
type Choice<Key> = Key extends "true" | "false" ? boolean : Key;
export type VariantProps<Recipe extends (...args: any) => any> =
  Omit<NonNullable<Parameters<Recipe>[0]>, "class" | "className">;
type Choices<Variants> = { [Name in keyof Variants]?: Choice<keyof Variants[Name]> | null };
type Recipe<Variants> = (props?: Choices<Variants> & { class?: any; className?: any }) => any;
type Inherited<Base> = Base extends (props?: infer Props) => any ? Props : {};
type Config<Variants> = { variants?: Variants; [other: string]: unknown };
export declare function cva<Variants = {}>(config: Config<Variants>): Recipe<Variants>;
export declare function cva<Variants = {}>(base?: unknown, config?: Config<Variants>): Recipe<Variants>;
export declare function tv<Variants = {}, Base = undefined>(
  config: Config<Variants> & { extend?: Base },
  options?: unknown,
): [Base] extends [undefined] ? Recipe<Variants> : (props?: Choices<Variants> | Inherited<Base>) => any;
`;

const VARIANTS_FILE = "/dsx-fallback/variants.d.ts";

/** Declarations that exist in memory only. */
export const VIRTUAL_FILES: ReadonlyMap<string, string> = new Map([[VARIANTS_FILE, VARIANT_PROPS]]);

/** Stand-in declarations for cva and tv, which props are built from, where they are not installed. */
export function recipeTypesFor(specifier: string): string | undefined {
  const isRecipes = /^(class-variance-authority|cva|tailwind-variants(\/lite)?)$/.test(specifier);
  return isRecipes ? VARIANTS_FILE : undefined;
}
