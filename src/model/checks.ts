import { z } from "zod";

const MAX_CHECKS = 50;
const MAX_STEPS = 60;
const MAX_TEXT = 2000;
const MAX_WAIT_SECONDS = 120;

/** Editors read `see: 40` as a number, so the schema takes one. It is text all the same. */
const scalar = z.union(
  [z.string().max(MAX_TEXT), z.number(), z.boolean()],
  `expected text. Quote one that holds a comma or a colon, and write "" for none`,
)
  .transform(String);
const text = scalar.pipe(z.string().trim().min(1, "it is empty"));
const texts = z.union(
  [z.array(text).min(1), text.transform((one) => [one])],
  "expected text, or a list",
);
const sequence = z.array(text).min(2, "give two texts or more");
const groups = z.array(texts).min(2, "give two or more, so that they can be told apart");

function byName<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> {
  return z.record(z.string().trim().min(1), value, "expected names with values, as in {Name: Ada}")
    .refine((entries) => Object.keys(entries).length > 0, "it is empty");
}

function secondsUpTo(max: number): z.ZodType<number> {
  const message = `expected seconds, from 0 to ${max}`;
  const number = z.number().min(0, message).max(max, message);
  const digits = z.string().regex(/^\d+(\.\d+)?$/, message);
  return z.union([number, digits.transform(Number).pipe(number)]);
}

const FULLNESS = /^(some|unknown|(100|\d\d?(\.\d+)?)%?)$/;
const fullness = scalar.pipe(z.string().regex(FULLNESS, "expected some, unknown or a percentage"))
  .transform((given) => given === "some" || given === "unknown" ? given : parseFloat(given));

const ACTIONS = {
  fill: byName(scalar).describe(
    "Replaces what each named field holds, as by typing, and leaves the focus there. " +
      'Give "" to empty it. A date is given as 2027-06-14 and entered in the form that the field ' +
      "takes. A slider, a stepper or a list of numbers is moved to the number.",
  ),
  choose: z.union([byName(text), text]).describe(
    "Picks an option of a select, combobox, menu, radio group, segments or tabs: {Group: Option}, " +
      "or the option alone where all are in view. An option may say more, such as its price.",
  ),
  toggle: text.describe(
    "Flips a checkbox, switch or two-state button. The page may refuse, or ask first.",
  ),
  press: text.describe(
    "Clicks the button, link, menu item or option with this name, or else this text. " +
      "It fails if that is disabled or behind a dialog.",
  ),
  attempt: text.describe("As press, but it passes where the control is there and disabled."),
  click: z.string().regex(
    /^outside$/,
    "only `click: outside` is a step. To click a control, write `press`",
  )
    .describe("Clicks a bare spot of the screen, away from what is open."),
  key: text.describe("Presses a key where the focus is, such as Enter, Escape or Shift+Tab."),
  hover: text.describe("Rests the pointer on a control or text. Its `title` then counts as shown."),
  focus: text.describe("Reaches a control with the keyboard."),
  upload: texts.describe("Gives the page's file field a small picture under each of these names."),
  wait: secondsUpTo(MAX_WAIT_SECONDS).describe(
    "Lets this many seconds pass for the page's timers.",
  ),
};

const ASSERTIONS = {
  see: texts.describe(
    "Each text is shown. After an action, it is shown more often than just before the last action.",
  ),
  gone: texts.describe(
    "No text is shown. After an action, each was shown just before the last action.",
  ),
  still: texts.describe("Each text is shown once the page has settled. No change is needed."),
  absent: texts.describe("No text is shown once the page has settled. No change is needed."),
  value: byName(scalar).describe(
    'Each named field or slider holds this, or its chosen option says it. "" is empty.',
  ),
  state: byName(z.enum(["on", "off", "current", "enabled", "blocked"])).describe(
    "on, off: a checkbox, switch, option or two-state button is so. current: it is marked as " +
      "current, selected, checked or pressed, or else it alone looks unlike its fellows. " +
      "enabled: it is a real control or field, in view, that can be used. " +
      "blocked: it is disabled, or something in front keeps the pointer from it.",
  ),
  message: byName(text).describe(
    "The text is shown with the named field: it describes the field, or lies in a part of the " +
      "page that holds no other field, or it comes next after the field. No change is needed.",
  ),
  heading: texts.describe(
    "Each is in a heading of its own, of at most twelve more words: by its role, or as a line " +
      "that is larger or bolder than body text.",
  ),
  link: byName(text).describe(
    "A link or button with each name leads to an address that holds this text. It is not followed.",
  ),
  picture: texts.describe(
    "The row or card of each name has a likeness: an image, or a small filled shape with initials.",
  ),
  progress: fullness.describe(
    "A bar or ring is filled to this percentage, give or take 2, by its value or as drawn. " +
      "some: to more than none and less than all. unknown: the page shows that it waits, with a " +
      "spinner, a bar without a value, or empty placeholder shapes.",
  ),
  rows: groups.describe(
    "Each list is one row or item: an element, or a line of a grid, shows all its texts and not " +
      "the first text of another list. A mere run of text counts only as a list item or as a " +
      "control's label. A text by itself only has to lie outside the rows. No change is needed.",
  ),
  cards: groups.describe(
    "As rows, and each list has a frame: a border, shadow or background of its own. A text by " +
      "itself has a frame if it comes first, and otherwise only has to lie outside the frames.",
  ),
  order: sequence.describe(
    "The texts are shown in this order, by lines from the top and then from the left.",
  ),
  beside: sequence.describe(
    "Each text lies in a block of its own, to the right of the block before and level with part " +
      "of it. A text's block is the largest element that holds it and not its neighbour. " +
      "At least one block is a box or a control, not just words in a line.",
  ),
  stacked: sequence.describe("Each text lies below the one before, and not in a block beside it."),
};

const STEPS = { ...ACTIONS, ...ASSERTIONS };

export type StepKind = keyof typeof STEPS;
export type StepValues = { [Kind in StepKind]: z.output<(typeof STEPS)[Kind]> };

/** One intent, such as `{press: "Remove", in: "Ada"}`. Narrow it with `"press" in step`. */
export type Step = { [Kind in StepKind]: Pick<StepValues, Kind> & { in?: string } }[StepKind];

const KINDS = Object.keys(STEPS) as StepKind[];
const kindsIn = (step: object): StepKind[] => KINDS.filter((kind) => kind in step);

export const kindOf = (step: Step): StepKind => kindsIn(step)[0];
export const argumentOf = (step: Step): StepValues[StepKind] => (step as StepValues)[kindOf(step)];
export const isAction = (step: Step): boolean => kindOf(step) in ACTIONS;

const stepSchema = z.strictObject({
  ...STEPS,
  in: text.describe(
    "Confines the step to the smallest row, card, section or dialog that shows this text and " +
      "holds what the step names (for gone and absent: the smallest). That is never the whole " +
      "page, nor a list of such rows.",
  ),
}).partial().superRefine((step, context) => {
  const kinds = kindsIn(step);
  if (kinds.length === 1 || context.issues.length > 0) return;
  context.addIssue(
    kinds.length === 0
      ? "a step needs something to do or to look for, such as press: Save"
      : `${kinds.join(" and ")} are separate steps, so start each with "- "`,
  );
}).transform((step) => step as Step).describe(
  "Texts and names match as whole words, whatever their case, spacing and punctuation, and may " +
    "run across neighbouring elements. Numbers match by value: 1200 is 1,200.00, and is not in " +
    "11200. A currency or percent sign that is given must be there. A name is a control's label, " +
    "accessible name, placeholder or text; an exact one wins over one that says more. " +
    "Shown means drawn for a sighted person, if need be after scrolling or behind a dialog. " +
    "A field's value or placeholder is not shown text; the suggestions that it offers are.",
);

const checkSchema = z.strictObject({
  name: text.describe("The behaviour, as the report should say it."),
  screen: z.enum(["laptop", "phone"]).optional()
    .describe("1280 or 390 pixels wide. Left out: laptop."),
  steps: z.array(stepSchema).min(1).max(MAX_STEPS),
});

/** What it gives is valid input again, so a run folder stores checks as they were parsed. */
export const checksSchema = z.array(checkSchema).max(MAX_CHECKS)
  .describe("What the page must do. Each check starts on a fresh page. No agent sees them.");

export type Check = z.output<typeof checkSchema>;

/** What a grader is told of a task's checks. */
export interface TaskChecks {
  checks?: Check[];
  /** The task has labels, and the agent's prompt did not hold them. */
  labelsWithheld?: boolean;
}

/** Why the checks cannot be held against an answer, if they cannot. It is then not measured. */
export function whyUncheckable({ checks, labelsWithheld }: TaskChecks): string | undefined {
  if (!checks?.length) return "The task has no checks";
  if (!labelsWithheld) return undefined;
  return "The agent was not given the labels that the checks need. " +
    "To give them, make `quality` the primary metric, or name `behaviour` in `graders`";
}
