const BUILT_IN: [owner: string, tags: RegExp][] = [
  ["vue", /^(?:Component|Transition(?:Group)?|KeepAlive|Teleport|Suspense)$/],
  ["vue-router", /^Router(?:View|Link)$/],
  ["vue-i18n", /^I18n[TND]$/],
  ["nuxt", /^(?:Nuxt(?:[A-Z]\w*)?|ClientOnly|DevOnly)$/],
];

/** The package of Vue's own that supplies a tag, which is in PascalCase. */
export const builtInOwner = (tag: string): string | undefined =>
  BUILT_IN.find(([, tags]) => tags.test(tag))?.[0];
