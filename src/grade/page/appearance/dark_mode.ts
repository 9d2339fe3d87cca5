// Runs in the page: see `pageScript`. The tab sets the media query; this sets a class or attribute.

export function styleRulesIn(rules: CSSRuleList): CSSStyleRule[] {
  return [...rules].flatMap((rule) => {
    const inner = rule instanceof CSSImportRule
      ? readableRules(rule.styleSheet)
      : (rule as CSSGroupingRule).cssRules;
    return [...rule instanceof CSSStyleRule ? [rule] : [], ...inner ? styleRulesIn(inner) : []];
  });
}

export function readableRules(sheet: CSSStyleSheet | null): CSSRuleList | undefined {
  try {
    return sheet?.cssRules;
  } catch {
    // A stylesheet from another origin, which was blocked.
  }
}

/** The classes and attributes in a selector that speak of dark. */
export function darkSwitchesIn(selector: string): string[] {
  const switches = selector.replace(/:not\([^)]*\)/g, "")
    .match(
      /\[[\w-]+[~*^|]?="[^"]*(?:dark|night)[^"]*"\]|\[[\w-]*dark[\w-]*\]|\.[\w-]*dark[\w-]*(?![\w\\-])/gi,
    );
  return [...new Set(switches?.map((one) => one.replace(/[~*^|]=/, "=")))];
}

/** The class or attribute under which the page's stylesheets set the most variables and colours. */
export function findDarkSwitch(): string | undefined {
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
  const weights = new Map<string, number>();
  for (
    const { selectorText, style } of sheets.flatMap((sheet) => {
      const rules = readableRules(sheet);
      return rules ? styleRulesIn(rules) : [];
    })
  ) {
    if (!/dark|night/i.test(selectorText)) continue;
    // A rule that light mode shares is no dark theme.
    if (/[-."]light/i.test(selectorText.replace(/:not\([^)]*\)|\[data-light[^\]]*\]/g, ""))) {
      continue;
    }
    const weight = [...style].filter((name) => /^--|^(background-)?color$/.test(name)).length;
    for (const found of darkSwitchesIn(selectorText)) {
      weights.set(found, (weights.get(found) ?? 0) + weight);
    }
  }
  // `.btn-dark` is a variant, so a name that does not speak of a theme must set a whole palette.
  const least = (name: string): number =>
    /theme|mode|scheme|appearance|^\W+dark\W*$/i.test(name) ? 2 : 40;
  return [...weights].filter(([name, weight]) => weight >= least(name))
    .sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Where the app's provider set the light counterpart, or else the root and the body. */
export function switchTargets(counterpart: string): Element[] {
  const holders = [...document.querySelectorAll(counterpart)]
    .filter((element) => !element.parentElement?.closest(counterpart));
  return holders.length > 0 ? holders : [document.documentElement, document.body];
}

/** Sets the attribute, unless the app has loaded no theme for that value and would lose its own. */
export function setThemeAttribute(target: Element, name: string, value: string): void {
  const [earlier, properties] = [target.getAttribute(name), target.computedStyleMap().size];
  target.setAttribute(name, value);
  if (earlier !== null && target.computedStyleMap().size < properties - 50) {
    target.setAttribute(name, earlier);
  }
}

/** `given` is the template's own switch, such as `.night` or `[data-theme=g100]`. */
export function switchToDark(given?: string): void {
  // Tailwind's dark variants each set one colour, under a class that no theme need mention.
  if (!given) document.documentElement.classList.add("dark");
  const parts = (given ?? findDarkSwitch())?.matchAll(
    /\.([\w-]+)|\[([\w-]+)(?:=["']?([^"'\]]*)["']?)?\]/g,
  );
  for (const [, className, attribute, value = ""] of parts ?? []) {
    if (attribute) {
      for (const target of switchTargets(`[${attribute}]`)) {
        setThemeAttribute(target, attribute, value);
      }
      continue;
    }
    const light = className.replace(/dark/i, (word) => word[0] === "D" ? "Light" : "light");
    for (const { classList } of switchTargets(`.${CSS.escape(light)}`)) {
      classList.remove(light);
      classList.add(className);
    }
  }
}
