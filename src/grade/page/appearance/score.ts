import { mean } from "../../../stats/summary.ts";
import { groupsOf } from "../../../system/collections/groups.ts";
import { count, oneLine } from "../../../system/text/plain_text.ts";
import type { Result } from "../../grader.ts";
import { dimension, type DimensionNote } from "../../scorecard/dimension.ts";
import { rounded, shareOf } from "../../scoring.ts";
import type { View } from "../../tools/tab.ts";
import type { FaultKind, Look } from "./look.ts";

/** Each kind of fault costs this much, besides the share of the page that it takes. */
const FOR_A_KIND = 5;
const FOR_NO_STYLING = 40;
const EXAMPLES = 3;
const FAULTS: Record<FaultKind, string> = {
  "off-screen": "Off the screen",
  clipped: "Cut off by the box around it",
  unreadable: "Too faint to read",
  overlap: "Drawn over other text",
};

export interface SeenState {
  label: string;
  view: View;
  /** The check that reached it; absent for the page as it loads. */
  check?: string;
  look: Look;
}

/** Without the dark views of a page that looks the same in them. */
export function withoutFalseDark<State extends SeenState>(states: State[]): State[] {
  const coloursIn = (scheme: View["scheme"]): string | undefined =>
    states.find(({ view }) => view.scheme === scheme)?.look.colours;
  const hasDark = coloursIn("dark") !== coloursIn("light");
  return states.filter(({ view }) => hasDark || view.scheme === "light");
}

/** Each item of one view, once however many states show it, with its first fault. */
function itemsOf(states: SeenState[]): Map<string, FaultKind | undefined> {
  const items = new Map<string, FaultKind | undefined>();
  for (const { name, fault } of states.flatMap(({ look }) => look.items)) {
    items.set(name, items.get(name) ?? fault?.kind);
  }
  return items;
}

function placesOf(states: SeenState[]): string {
  const labels = states.map(({ label }) => label);
  const more = labels.length - 4;
  return labels.slice(0, 4).join(", ") + (more > 0 ? ` and ${count(more, "more state")}` : "");
}

function faultNote(kind: FaultKind, states: SeenState[]): DimensionNote[] {
  const views = groupsOf(states, ({ view }) => `${view.scheme} ${view.width}`).map(itemsOf)
    .map((items) => ({
      all: items.size,
      lost: [...items.values()].filter((one) => one === kind).length,
    }));
  const [worst] = views.toSorted((a, b) => b.lost - a.lost);
  if (worst.lost === 0) return [];
  const faultsIn = ({ look }: SeenState) => look.items.filter(({ fault }) => fault?.kind === kind);
  const affected = states.filter((state) => faultsIn(state).length > 0);
  const examples = faultsIn(affected[0]).slice(0, EXAMPLES).map(({ name, fault }) =>
    `${name} ${fault!.where}`
  );
  return [{
    kind,
    points: -rounded(FOR_A_KIND + 100 * mean(views.map(({ lost, all }) => lost && lost / all))),
    text: oneLine(
      `${FAULTS[kind]}: ${worst.lost} of ${worst.all} texts and controls, in ${
        placesOf(affected)
      }. ` +
        `Such as ${examples.join("; ")}`,
      600,
    ),
  }];
}

function sidewaysNote(states: SeenState[]): DimensionNote[] {
  const affected = states.filter(({ look }) => look.sideways);
  if (affected.length === 0) return [];
  const [{ view, look: { sideways } }] = affected;
  const text =
    `The page scrolls sideways in ${placesOf(affected)}: it is ${sideways!.width} pixels wide ` +
    `on a screen of ${view.width}${sideways!.cause ? `, as ${sideways!.cause} sticks out` : ""}`;
  return [{ kind: "sideways", points: -FOR_A_KIND, text: oneLine(text, 600) }];
}

function darkResult(states: SeenState[]): Result {
  const metric = "readableInDark";
  const dark = states.filter(({ view }) => view.scheme === "dark");
  if (dark.length === 0) {
    const notMeasured = "Dark mode: the page looks the same in it. If the design system has one, " +
      "name its class or attribute as page.dark in the template's dsx.json";
    return { scores: {}, notes: [], notMeasured };
  }
  const items = [...itemsOf(dark).values()];
  const readable = items.filter((kind) => kind !== "unreadable").length;
  const text = `${readable} of ${items.length} texts and controls can be read in dark mode`;
  return { scores: { [metric]: shareOf(readable, items.length) }, notes: [{ metric, text }] };
}

/** `all` starts with the page as it loads, in light mode on a laptop. */
export function appearanceOf(all: SeenState[]): Result {
  const states = withoutFalseDark(all);
  const unstyled = {
    kind: "unstyled",
    points: -FOR_NO_STYLING,
    text: "The page has no styling: no layout, spacing, border or colour of its own",
  };
  const faults = [
    ...(Object.keys(FAULTS) as FaultKind[]).flatMap((kind) => faultNote(kind, states)),
    ...sidewaysNote(states),
    ...states[0].look.unstyled ? [unstyled] : [],
  ];
  const clean = {
    text: `Nothing is cut off, overlaps or is too faint, in ${count(states.length, "state")}`,
  };
  const { score: appearance, notes } = dimension(
    "appearance",
    faults.length > 0 ? faults : [clean],
  );
  const dark = darkResult(states);
  return { ...dark, scores: { appearance, ...dark.scores }, notes: [...notes, ...dark.notes] };
}
