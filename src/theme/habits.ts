// A habit is a way of styling that a team has settled on. Each is given as what shows it in a file.

export const HABITS = {
  palette: /["'`\s](?:text|bg|border)-[a-z]+-[1-9]00["'`\s]/,
  spacingInNumbers: /\b(?:padding|margin|gap)[\w-]*: *["']?[\d.]+(?:px|r?em)/,
  spacingByTokens:
    /\b(?:padding|margin|gap)[\w-]*: *(?:calc\()?(?:var\(|[$@][\w{]|token\.|theme\b)/,
  colorsInNumbers:
    /(?:olor|background|border)[\w-]*: *["']?(?:[\w.]+ ){0,2}(?:#[\da-f]{3}|rgba?\()/i,
  colorsByTokens:
    /(?:olor|background|border)[\w-]*[:=] *\{?["'`]?(?:var\(|[$@][\w{]|[a-z]+\.\w)|\b(?:bg|text)-(?:primary|muted)/i,
  inlineStyles: /style=\{\{/,
  inlineLengths: /style=\{\{[^}]*\b(?:padding|margin|gap|border|font)\w*: *["']?\d/,
  restyling:
    /<[A-Z][\w.]*\s[^<]{0,400}?\bclass(?:Name)?=(?:\{|"[^"]*\b(?:p[xy]?|rounded|bg|text|border|font)-)|\bstyled\([A-Z]/,
  buttonsFilledByProp: /Button\s[^<]{0,400}?\b(?:bg|background)(?:Color)?=/,
  unstyledButtons: /<button\b(?:(?!class|style)[^<]){0,400}<\/button>/,
  styledButtons: /<button\b[^<]{0,400}?\b(?:class(?:Name)?|style)=/,
  buttonsByClass: /<button\b[^<]{0,400}?["'` ](?:btn|button)["'` ](?<!type=.button.)/,
  unstyledFields:
    /<input\b(?:(?!class|style|checkbox|radio|file|hidden)[^<]){0,400}?(?:\/>|<\/input>)/,
  spacingInBrackets: /["'`\s](?:gap|[pm][xy]?)-\[\d+px\]/,
  spacingByName: /["'`\s](?:gap|[pm][xy]?)-[1-9]/,
  lengthsInPixels: /[["'][\d.]+px[\]"']/,
};

/** With fewer files, each may be a slip. */
export const FILES_FOR_A_HABIT = 5;
/** The very same thing in this many files is meant. */
export const FILES_FOR_A_WAY = 3;

const MANY_FILES = 20;
const TIMES_AS_MANY = 4;

/** Whether a team has not taken up its tokens at all, by the files that write colours each way. */
export const doesWithoutTokens = (filesWith: (habit: RegExp) => number): boolean =>
  filesWith(HABITS.colorsInNumbers) >= MANY_FILES &&
  filesWith(HABITS.colorsInNumbers) >= TIMES_AS_MANY * filesWith(HABITS.colorsByTokens);
