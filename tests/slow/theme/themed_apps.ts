// Small apps that theme a library the way its own guide does, each with tokens that must be listed.
// A token is given by its name or by a way to write it. A dark value follows a bar.

export const CURRENT = [
  "@tamagui/core@3.3.3",
  "@tamagui/config@3.3.3",
  "grommet@2.57.0",
  "baseui@18.2.0",
  "theme-ui@0.17.4",
  "@stitches/react@1.2.8",
  "@vanilla-extract/css@1.21.3",
  "@stylexjs/stylex@0.19.2",
  "@pandacss/preset-panda@1.12.1",
  "@shopify/restyle@2.4.5",
  "react-native-unistyles@3.3.0",
  "native-base@3.4.28",
  "@gluestack-style/react@1.0.57",
  "@gluestack-ui/config@1.1.20",
  "react-native-paper@5.15.4",
  "@rneui/themed@5.0.0",
  "daisyui@5.8.3",
  "@heroui/theme@2.4.26",
  "bootstrap@5.3.9",
  "@blueprintjs/core@6.20.0",
  "@radix-ui/themes@3.3.0",
  "@radix-ui/colors@3.0.0",
  "@rneui/base@5.0.0",
  "@primer/primitives@11.10.1",
  "@mui/material@9.6.0",
  "@mantine/core@7.17.8",
  "antd@5.29.3",
];

export const OLDER = ["antd@4.24.16", "@mantine/core@5.10.5", "@chakra-ui/react@2.10.10"];

const twice = (code, extension = "tsx") => ({
  [`src/a.${extension}`]: code,
  [`src/b.${extension}`]: code,
});

export const APPS = [
  ["Tamagui, with its default config", CURRENT, {
    "tamagui.config.ts":
      `import { defaultConfig } from "@tamagui/config/v5"; import { createTamagui } from "tamagui";
      export const config = createTamagui({ ...defaultConfig, themes: {
        light: { ...defaultConfig.themes.light, brand: "#123456" },
        dark: { ...defaultConfig.themes.dark, brand: "#abcdef" } } });`,
    "src/app.tsx":
      `import { TamaguiProvider, YStack } from "tamagui"; import { config } from "../tamagui.config";
      export default () => <TamaguiProvider config={config}><YStack bg="brand" p="4" /></TamaguiProvider>;`,
  }, { brand: "#123456 | #abcdef", "space.4": "18px", background: /^(?:#|hsl|rgb)/ }],
  ["Tamagui, with tokens of its own", CURRENT, {
    "tamagui.config.ts": `import { createTamagui, createTokens } from "tamagui";
      const tokens = createTokens({ color: { ink: "#111111", snow: "#ffffff" }, space: { sm: 4, true: 8 }, radius: { md: 6 } });
      export default createTamagui({ tokens, themes: {
        light: { background: tokens.color.snow }, dark: { background: tokens.color.ink } } });`,
  }, { background: "#ffffff | #111111", ink: "#111111", "space.sm": "4px" }],
  ["Grommet", CURRENT, {
    "src/app.tsx":
      `import { Grommet, grommet, Box } from "grommet"; import { deepMerge } from "grommet/utils";
      const theme = deepMerge(grommet, { global: { colors: { brand: "#123456", card: { light: "#ffffff", dark: "#222222" } } } });
      export default () => <Grommet theme={theme}><Box background="brand" pad="small" /></Grommet>;`,
  }, {
    brand: "#123456",
    card: "#ffffff | #222222",
    "status-ok": /^#/,
    "global.edgeSize.small": "12px",
  }],
  ["Base Web", CURRENT, {
    "src/app.tsx": `import { BaseProvider, createTheme, useStyletron } from "baseui";
      const theme = createTheme({ colors: { contentAccent: "#123456" } });
      export function P() {
        const [css, theme] = useStyletron();
        return <p className={css({ color: theme.colors.contentPrimary, margin: theme.sizing.scale600, background: theme.colors.backgroundPrimary })} />;
      }
      export default () => <BaseProvider theme={theme}><P /></BaseProvider>;`,
  }, {
    "theme.colors.contentAccent": /^#123456/,
    "theme.colors.contentPrimary": /^#000000/,
    "theme.sizing.scale600": "16px",
  }],
  ["Theme UI", CURRENT, {
    "src/app.tsx": `import { ThemeUIProvider } from "theme-ui";
      const theme = { space: [0, 4, 8], colors: { text: "#000", primary: "#07c", modes: { dark: { text: "#fff" } } } };
      export default () => <ThemeUIProvider theme={theme} />;`,
  }, { text: "#000 | #fff", primary: "#07c", "space.2": "8px" }],
  ["Stitches", CURRENT, {
    "src/stitches.config.ts":
      `import { createStitches } from "@stitches/react"; import { blue } from "@radix-ui/colors";
      export const { styled, createTheme } = createStitches({ theme: { colors: { ...blue, link: "$blue9", page: "#fff" }, space: { 1: "4px" } } });
      `,
  }, { $link: "#0090ff", $page: "#fff", "space.1": "4px" }],
  ["vanilla-extract", CURRENT, {
    "src/look.css.ts": `import { createGlobalTheme } from "@vanilla-extract/css";
      export const vars = createGlobalTheme(":root", { color: { ink: "#111111" }, space: { s: "4px" } });`,
    ...twice(
      `import { style } from "@vanilla-extract/css"; import { vars } from "./look.css";
      export const p = style({ color: vars.color.ink, padding: vars.space.s });`,
      "css.ts",
    ),
  }, { "vars.color.ink": "#111111", "vars.space.s": "4px" }],
  ["StyleX", CURRENT, {
    "src/look.stylex.ts": `import * as stylex from "@stylexjs/stylex";
      const DARK = "@media (prefers-color-scheme: dark)";
      export const text = stylex.defineVars({ ink: { default: "#111111", [DARK]: "#eeeeee" }, link: "#0000ff" });`,
    ...twice(`import * as stylex from "@stylexjs/stylex"; import { text } from "./look.stylex";
      export const styles = stylex.create({ p: { color: text.ink, borderColor: text.link } });`),
  }, { "text.ink": "#111111 | #eeeeee", "text.link": "#0000ff" }],
  ["Panda", CURRENT, {
    "panda.config.ts": `import { defineConfig } from "@pandacss/dev";
      export default defineConfig({ theme: { extend: { tokens: { colors: { brand: { value: "#123456" } } },
        semanticTokens: { colors: { danger: { value: { base: "{colors.red.500}", _dark: "{colors.brand}" } } } } } } });`,
  }, { brand: "#123456", danger: /^(?:#|oklch).* \| #123456/, "spacing.4": "1rem" }],
  ["Restyle", CURRENT, {
    "src/look.ts": `import { createTheme } from "@shopify/restyle";
      export const theme = createTheme({ colors: { card: "#ffffff" }, spacing: { s: 8 }, textVariants: { defaults: { fontSize: 16 } } });
      export const darkTheme = { ...theme, colors: { card: "#222222" } };`,
    "src/app.tsx":
      `import { ThemeProvider } from "@shopify/restyle"; import { darkTheme, theme } from "./look";
      export default ({ isDark }) => <ThemeProvider theme={isDark ? darkTheme : theme} />;`,
  }, { card: "#ffffff | #222222", s: "8px" }],
  ["Unistyles", CURRENT, {
    "src/unistyles.ts": `import { StyleSheet } from "react-native-unistyles";
      const lightTheme = { colors: { ink: "#111111", page: "#ffffff" }, gap: (n) => n * 8 };
      const darkTheme = { colors: { ink: "#eeeeee", page: "#000000" }, gap: (n) => n * 8 };
      StyleSheet.configure({ themes: { light: lightTheme, dark: darkTheme } });`,
    "src/p.tsx": `import { StyleSheet } from "react-native-unistyles";
      export const styles = StyleSheet.create((theme) => ({ p: { color: theme.colors.ink, backgroundColor: theme.colors.page } }));`,
  }, { "theme.colors.ink": "#111111 | #eeeeee" }],
  ["NativeBase", CURRENT, {
    "src/app.tsx": `import { Box, extendTheme, NativeBaseProvider } from "native-base";
      const theme = extendTheme({ colors: { brand: { 500: "#123456" } } });
      export default () => <NativeBaseProvider theme={theme}><Box bg="brand.500" borderColor="coolGray.200" /></NativeBaseProvider>;`,
  }, { "brand.500": "#123456", "coolGray.200": "#e5e7eb", "space.4": "16px" }],
  ["gluestack", CURRENT, {
    "src/app.tsx":
      `import { Box, GluestackUIProvider } from "@gluestack-ui/themed"; import { config } from "@gluestack-ui/config";
      export default () => <GluestackUIProvider config={config}><Box bg="$primary500" p="$4" /></GluestackUIProvider>;`,
  }, { $primary500: /^#/, "space.4": "16px" }],
  ["React Native Paper", CURRENT, {
    "src/app.tsx":
      `import { MD3DarkTheme, MD3LightTheme, PaperProvider } from "react-native-paper"; import { useColorScheme } from "react-native";
      export default function App() {
        const base = useColorScheme() === "dark" ? MD3DarkTheme : MD3LightTheme;
        return <PaperProvider theme={{ ...base, colors: { ...base.colors, brand: "#123456" } }} />;
      }`,
  }, { "theme.colors.brand": "#123456", "theme.colors.primary": /^rgba\(103.* \| rgba\(208/ }],
  ["React Native Elements", CURRENT, {
    "src/app.tsx": `import { createTheme, makeStyles, ThemeProvider } from "@rneui/themed";
      const theme = createTheme({ lightColors: { primary: "#123456" }, darkColors: { primary: "#abcdef" } });
      export const useStyles = makeStyles((theme) => ({ p: { color: theme.colors.primary, borderColor: theme.colors.grey3, margin: theme.spacing.md } }));
      export default () => <ThemeProvider theme={theme} />;`,
  }, {
    "theme.colors.primary": "#123456 | #abcdef",
    "theme.colors.grey3": /^#/,
    "theme.spacing.md": "8px",
  }],
  ["daisyUI", CURRENT, {
    "src/index.css": `@import "tailwindcss"; @plugin "daisyui";
      @plugin "daisyui/theme" { name: "light"; default: true; --color-primary: #123456; }`,
  }, { "--color-primary": /^#123456/, "--color-base-100": /^oklch\(100%.* \| oklch/ }],
  ["HeroUI's plugin", CURRENT, {
    "src/index.css": "@tailwind utilities;",
    "tailwind.config.js": `import { heroui } from "@heroui/theme";
      export default { plugins: [heroui({ themes: { light: { colors: { primary: { DEFAULT: "#123456" } } }, dark: { colors: { primary: { DEFAULT: "#abcdef" } } } } })] };`,
  }, { "--color-primary": "#123456 | #abcdef", "--color-danger-500": /^#f31260/ }],
  ["Bootstrap's Sass", CURRENT, {
    "src/main.tsx": 'import "./custom.scss";',
    "src/custom.scss": `$primary: #123456; @import "bootstrap/scss/bootstrap";
      .note { color: $gray-600; padding: $spacer; border-color: var(--bs-primary); }`,
  }, { $primary: "#123456", "$gray-600": "#6c757d", "--bs-primary": "#123456" }],
  ["Blueprint", CURRENT, {
    "src/main.tsx": 'import "@blueprintjs/core/lib/css/blueprint.css";',
    "src/note.scss":
      `@use "@blueprintjs/core/lib/scss/variables" as bp; .note { color: bp.$pt-text-color-muted; }`,
    ...twice(
      `import { Colors } from "@blueprintjs/core"; export const s = { color: Colors.BLUE3, background: Colors.GRAY1 };`,
    ),
  }, { "Colors.BLUE3": "#2D72D2", "$pt-text-color-muted": "#5f6b7c" }],
  ["Primer", CURRENT, {
    "src/main.tsx": `import "@primer/primitives/dist/css/functional/themes/light.css";
      import "@primer/primitives/dist/css/functional/themes/dark.css";`,
  }, { "--fgColor-default": "#1f2328 | #f0f6fc" }],
  ["Radix Themes", CURRENT, {
    "src/main.tsx": `import "@radix-ui/themes/styles.css"; import { Theme } from "@radix-ui/themes";
      export default () => <Theme accentColor="crimson" />;`,
    ...twice(
      ".p { color: var(--accent-11); border-color: var(--accent-6); fill: var(--accent-9); padding: var(--space-3); border-radius: var(--radius-2); background: var(--gray-2) }",
      "module.css",
    ),
  }, { "--accent-11": /^#cb1d63/, "--space-3": /12px/, "--gray-2": /^#/ }],
  ["MUI, by functions of the mode and settings", CURRENT, {
    "src/look/make.ts":
      `const PRESETS = [{ name: "sea", main: "#123456" }, { name: "moss", main: "#00aa00" }];
      const preset = (name) => PRESETS.find((one) => one.name === name) ?? PRESETS[0];
      export const optionsFor = (settings) => ({ palette: { mode: settings.mode, primary: { main: preset(settings.preset).main },
        ...(settings.mode === "dark" ? { rail: "#000000" } : { rail: "#fafafa" }) }, sidebar: { background: "#222222", text: "#dddddd" } });`,
    "src/app.tsx":
      `import { createTheme, styled, ThemeProvider } from "@mui/material/styles"; import { useMemo } from "react"; import { optionsFor } from "./look/make";
      export const Side = styled("nav")(({ theme }) => ({ background: theme.sidebar.background, color: theme.sidebar.text }));
      export default function App() {
        const { settings } = useSettings();
        const theme = useMemo(() => createTheme(optionsFor(settings)), [settings]);
        return <ThemeProvider theme={theme} />;
      }`,
  }, { "primary.main": "#123456", rail: "#fafafa | #000000", "theme.sidebar.text": "#dddddd" }],
  ["Mantine 7", CURRENT, {
    "src/app.tsx":
      `import "@mantine/core/styles.css"; import { createTheme, MantineProvider } from "@mantine/core";
      const theme = createTheme({ spacing: { xxl: "3rem" }, colors: { sea: ["#000", "#111", "#222", "#333", "#444", "#555", "#666", "#777", "#888", "#999"] } });
      export default () => <MantineProvider theme={theme} />;`,
  }, { "sea.6": "#666", "--mantine-color-dimmed": /^#/, "--mantine-spacing-xxl": "3rem" }],
  ["Ant Design 5", CURRENT, {
    "src/app.tsx": `import { ConfigProvider, theme } from "antd";
      export default ({ dark }) => <ConfigProvider theme={{ token: { colorPrimary: "#123456" }, algorithm: dark ? theme.darkAlgorithm : theme.defaultAlgorithm }} />;`,
  }, { "token.colorPrimary": "#123456", "token.paddingLG": "24px" }],
  ["Ant Design 4, with Less's modifyVars", OLDER, {
    "vite.config.ts":
      `export default { css: { preprocessorOptions: { less: { modifyVars: { "primary-color": "#123456", "@border-radius-base": "6px" } } } } };`,
    "src/main.tsx": 'import "antd/dist/antd.less";',
    ...twice(
      `@import "~antd/es/style/themes/default.less"; .p { color: @primary-color; padding: @padding-md; border-color: @link-color }`,
      "module.less",
    ),
  }, { "@primary-color": "#123456", "@link-color": "#123456", "@padding-md": "16px" }],
  ["Mantine 5", OLDER, {
    "src/app.tsx": `import { MantineProvider } from "@mantine/core";
      export default () => <MantineProvider theme={{ black: "#123456" }} />;`,
  }, { "theme.black": "#123456", "blue.6": "#228be6", "theme.spacing.md": "16px" }],
  ["Chakra UI 2", OLDER, {
    "src/app.tsx": `import { ChakraProvider, extendTheme } from "@chakra-ui/react";
      const theme = extendTheme({ semanticTokens: { colors: { ink: { default: "gray.900", _dark: "gray.50" } } } });
      export default () => <ChakraProvider theme={theme} />;`,
  }, { ink: "#171923 | #F7FAFC", "space.4": "1rem" }],
];

/** Each expected token that `tokens` lack or give another value, with what they give. */
export function missesIn(tokens, expected) {
  return Object.entries(expected).flatMap(([name, wanted]) => {
    const token = tokens.find((one) =>
      [one.name, ...Object.values(one.written ?? {})].includes(name)
    );
    const value = token?.dark ? `${token.value} | ${token.dark}` : token?.value;
    return (wanted.test?.(value) ?? wanted === value) ? [] : `${name}: ${value}`;
  });
}
