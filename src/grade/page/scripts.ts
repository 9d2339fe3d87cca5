// These run in the page. They are text, since the bundler would rename what a function refers to.

/** For a template that starts in dark mode. The tab sets the media query. */
export const SET_LIGHT = `{
  const root = document.documentElement;
  root.classList.remove("dark");
  for (const name of ["data-theme", "data-color-mode"]) {
    if (root.getAttribute(name) === "dark") root.setAttribute(name, "light");
  }
}`;

/** Waits for fonts, and until the DOM has been still for a moment. Then ends all animation. */
export const SETTLE = `(async () => {
  await document.fonts.ready;
  await new Promise((done) => {
    let quiet = setTimeout(done, 250);
    new MutationObserver(() => {
      clearTimeout(quiet);
      quiet = setTimeout(done, 250);
    }).observe(document, { subtree: true, childList: true, characterData: true });
    setTimeout(done, 3000);
  });
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
    else animation.finish();
  }
})()`;

/** How many texts, pictures and controls can be seen, waiting a while for the first. */
export const COUNT_VISIBLE = `(async () => {
  const drawn = "img,svg,canvas,video,iframe,input,select,textarea,button,progress,meter,[role=img],[role=progressbar]";
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isVisible = (element) => {
    const { width, height, right, bottom } = element.getBoundingClientRect();
    return width > 1 && height > 1 && right > 0 && bottom > 0 &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  };
  const isShape = (element) =>
    element.childElementCount === 0 && isVisible(element) &&
    getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";
  const countIn = (root) =>
    [...root.querySelectorAll("*")].reduce((count, element) =>
      count + (element.shadowRoot ? countIn(element.shadowRoot) : 0) +
        ((hasText(element) || element.matches(drawn)) && isVisible(element) ? 1 : 0), 0);
  for (let tries = 0; tries < 10 && countIn(document) === 0; tries++) {
    await new Promise((done) => setTimeout(done, 200));
  }
  // A skeleton or a chart can be all coloured boxes; one or two are just a background.
  const shapes = [...document.body.querySelectorAll("*")].filter(isShape).length;
  return countIn(document) || (shapes >= 3 ? shapes : 0);
})()`;

/** WCAG A and AA only: axe's best practices ask for landmarks that a task may not call for. */
export const RUN_AXE = `axe.run(document, {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  resultTypes: ["violations"],
  preload: false,
}).then(({ violations }) => violations.map(({ id, impact, help, nodes }) => ({
  id,
  impact,
  help,
  nodes: nodes.map(({ html, failureSummary, target }) => ({ html, failureSummary, target })),
})))`;

/** The page's texts that are long enough to be recognised in source code. */
export const LIST_TEXTS = `[...document.body.querySelectorAll(":not(script, style)")]
  .flatMap((element) => [...element.childNodes])
  .filter((node) => node.nodeType === Node.TEXT_NODE && /\\p{L}.{2,}\\p{L}/su.test(node.data))
  .map((node) => node.data.trim().replace(/\\s+/g, " "))`;
