import assert from "node:assert/strict";
import { indexed, installedPackage } from "../../catalog/support.ts";

const KIT = installedPackage("kit", { types: "i.d.ts" }, {
  "recipes.gen.d.ts":
    'export interface BadgeVariant { look?: "solid" }\nexport interface TagVariant { look?: "solid" }',
  "i.d.ts": `import type { FC } from "react";
    import type { BadgeVariant, TagVariant } from "./recipes.gen";
    export interface ChipOverrides {}
    interface ChipOwnProps {
      color?: "primary" | keyof ChipOverrides;
      size?: "small" | keyof ChipOverrides;
      variant?: "filled" | keyof ChipOverrides;
      edge?: "start";
    }
    export declare const Chip: FC<ChipOwnProps>, Badge: FC<BadgeVariant>, Tag: FC<TagVariant>;`,
});

const THEME = `export default {
  palette: { brand: { main: "#123" }, divider: "#eee" },
  components: { KitChip: {
    variants: [{ props: { variant: "dashed", edge: "end" } }],
    styleOverrides: { root: {}, sizeLarge: {}, light: {} },
  } },
  recipes: { badge: { variants: { look: { glow: { color: "red" } } } } },
};`;

const valuesWith = async (themeFile) => {
  const { prop, catalog } = await indexed({
    ...KIT,
    [themeFile]: THEME,
    "page.jsx": '<Chip size="large" variant={on ? "light" : "invented"} />;',
  }, "kit");
  assert.deepEqual(catalog.sources[0].inputs, [themeFile]);
  const props = ["Chip color", "Chip size", "Chip variant", "Chip edge", "Badge look", "Tag look"];
  return props.map((one) => prop(...one.split(" ")).values.join());
};

Deno.test("a JavaScript theme adds values to the props that a library lets it", async () => {
  assert.deepEqual(await valuesWith("theme.js"), [
    "primary,brand",
    "small,large",
    "filled,dashed,light",
    "start",
    "solid,glow",
    "solid",
  ]);
});

Deno.test("a theme is known by its style overrides, whatever its file is called", async () => {
  assert.deepEqual(await valuesWith("settings.js"), await valuesWith("theme.js"));
});

Deno.test("a TypeScript theme adds values only where typings are generated from it", async () => {
  assert.deepEqual(await valuesWith("theme.ts"), [
    "primary",
    "small",
    "filled",
    "start",
    "solid,glow",
    "solid",
  ]);
});
