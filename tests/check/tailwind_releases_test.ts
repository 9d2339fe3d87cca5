import { cases } from "./support.ts";

const on = (version, config = "{}") => ({
  "src/app.css": "@tailwind base; @tailwind utilities; :root { --muted: 210 40% 96%; --ink: #123 }",
  "tailwind.config.js": `module.exports = { theme: { extend: ${config} } };`,
  "node_modules/tailwindcss/package.json": { name: "tailwindcss", version },
});

cases("a class of a later Tailwind", [
  ["is unknown, and says which it needs", `<p className="size-4" />`, ["unknown-class size-4"], {
    files: on("3.3.5"),
    says: /came with Tailwind 3\.4, and this project has 3\.3\./,
  }],
  ["is unknown by its variant", `<p className="has-[a]:flex" />`, ["unknown-class has-[a]:flex"], {
    files: on("3.3.5"),
  }],
  ["is known from that release on", `<p className="size-4 has-[a]:flex h-dvh" />`, [], {
    files: on("3.4.1"),
  }],
  ["is known where the config gives it", `<p className="h-dvh" />`, [], {
    files: on("3.3.5", '{ height: { dvh: "100dvh" } }'),
  }],
  ["is unknown across a major version", `<p className="outline-hidden" />`, [
    "unknown-class outline-hidden",
  ], { files: on("3.4.1"), says: /came with Tailwind 4,/ }],
]);

cases("a custom property of bare channels", [
  ["is no colour in a class", `<p className="bg-[var(--muted)]" />`, ["unknown-class --muted"], {
    says: /Write hsl\(var\(--muted\)\)/,
  }],
  ["is one inside its function", `<p className="bg-[hsl(var(--muted))] text-[var(--ink)]" />`, []],
  ["may be passed on", `.a { --tint: var(--muted); color: var(--muted) }`, [
    "unknown-class --muted",
  ], { path: "src/a.module.css" }],
], { files: on("3.4.1") });
