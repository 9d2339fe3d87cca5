export const REACT = ["react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19"];

/** The installed design systems that are indexed, with the declarations that a peer is given. */
export const LIBRARIES = [
  {
    name: "@primer/react",
    install: ["@primer/react@38.40.0"],
    entries: [
      "dist/index.d.ts",
      "dist/experimental/index.d.ts",
      "dist/deprecated/index.d.ts",
      "dist/next/index.d.ts",
    ],
  },
  {
    name: "@mantine/core",
    install: ["@mantine/core@9.9.1", "@mantine/hooks@9.9.1"],
    entries: ["lib/index.d.ts"],
  },
];
