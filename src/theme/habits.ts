/** Ways of styling that a team may have settled on, each with what shows it in a file. */
const SIGNS = {
  palette: /["'`\s](?:text|bg|border)-[a-z]+-[1-9]00["'`\s]/,
  "spacing in numbers": /\b(?:padding|margin|gap)[\w-]*: *["']?[\d.]+(?:px|r?em)/,
  "spacing by tokens":
    /\b(?:padding|margin|gap)[\w-]*: *(?:calc\()?(?:var\(|[$@][\w{]|token\.|theme\b)/,
  "inline lengths": /style=\{\{[^}]*\b(?:padding|margin|gap|border|font)\w*: *["']?\d/,
};

export type Habit = keyof typeof SIGNS;

/** With fewer files, each may be a slip. */
export const FILES_FOR_A_HABIT = 5;

export const filesShowing = (habit: Habit, texts: string[]): number =>
  texts.filter((text) => SIGNS[habit].test(text)).length;
