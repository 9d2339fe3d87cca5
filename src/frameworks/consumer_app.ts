import type { Component, Requirement } from "../model/catalog.ts";

/** A component, with text for each prop that it requires. */
export interface Sample {
  component: Component;
  /** The component's name, or that of the part which stands for it. */
  tag: string;
  props: Record<string, string>;
  /** What goes between its tags, if it takes any. */
  content?: string;
}

/** How a library's own docs set an app up, as code to copy. */
export interface DocumentedSetup {
  imports: string[];
  declarations: string[];
  /** Outermost first, each with its opening tag. */
  providers: { name: string; tag: string }[];
  /** Elements that are shown once, beside the page. */
  globals: string[];
}

/** A sample as an element, which JSX and the template languages write alike. */
export function sampleTag({ tag, props, content }: Sample): string {
  const attributes = Object.entries(props).map(([name, text]) =>
    ` ${name}=${JSON.stringify(text)}`
  );
  return `<${tag}${attributes.join("")}${content ? `>${content}</${tag}>` : " />"}`;
}

/** The framework's share of a small Vite app that uses a library. */
export interface ConsumerApp {
  /** The file that index.html loads, and the page that it shows. */
  main: string;
  entry: string;
  /** The package whose default export is the framework's plugin for Vite. */
  vitePlugin: string;
  /** The plugin's name there, where it is not the default. */
  vitePluginExport?: string;
  compilerOptions: Record<string, unknown>;
  /** `installed` is the version of the framework that the library is developed with. */
  packages(installed?: string): {
    dependencies: Record<string, string>;
    devDependencies: Record<string, string>;
  };
  /** `main`, which loads `stylesheets` and shows an empty `entry` inside `providers`. */
  files(
    setup: {
      providers: Requirement[];
      /** Components that are shown once, beside the page. */
      globals?: Requirement[];
      /** It takes the place of `providers`. */
      documented?: DocumentedSetup;
      stylesheets: string[];
      libraries: string[];
      installed?: string;
    },
  ): Record<string, string>;
  /** The set-up in an example from the docs, if all that it needs can be imported. */
  documentedSetup?(
    code: string,
    canImport: (specifier: string) => boolean,
  ): DocumentedSetup | undefined;
  /**
   * A text for `entry` that shows each sample inside `<div data-sample="TAG">`. One that throws
   * leaves its div empty, and must not take the others with it.
   */
  samplePage(samples: Sample[]): string;
}
