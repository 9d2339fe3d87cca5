/** Ways of styling that a team may have settled on, each with what shows it in a file. */
const SIGNS = {
  palette: /["'`\s](?:text|bg|border)-[a-z]+-[1-9]00["'`\s]/,
  "spacing in numbers": /\b(?:padding|margin|gap)[\w-]*: *["']?[\d.]+(?:px|r?em)/,
  "spacing by tokens":
    /\b(?:padding|margin|gap)[\w-]*: *(?:calc\()?(?:var\(|[$@][\w{]|token\.|theme\b)/,
  "colours in numbers":
    /(?:olor|background|border)[\w-]*: *["']?(?:[\w.]+ ){0,2}(?:#[\da-f]{3}|rgba?\()/i,
  "colours by tokens":
    /(?:olor|background|border)[\w-]*[:=] *\{?["'`]?(?:var\(|[$@][\w{]|[a-z]+\.\w)|\b(?:bg|text)-(?:primary|muted)/i,
  "inline lengths": /style=\{\{[^}]*\b(?:padding|margin|gap|border|font)\w*: *["']?\d/,
};

export type Habit = keyof typeof SIGNS;

/** With fewer files, each may be a slip. */
export const FILES_FOR_A_HABIT = 5;

export const filesShowing = (habit: Habit, texts: string[]): number =>
  texts.filter((text) => SIGNS[habit].test(text)).length;

const MANY_FILES = 20;
const TIMES_AS_MANY = 4;

/** Whether a team has not taken up its tokens at all, by the files that write colours each way. */
export const doesWithoutTokens = (filesOf: (habit: Habit) => number): boolean =>
  filesOf("colours in numbers") >= MANY_FILES &&
  filesOf("colours in numbers") >= TIMES_AS_MANY * filesOf("colours by tokens");
