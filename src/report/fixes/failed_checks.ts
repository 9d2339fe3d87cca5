import { groupsOf } from "../../system/collections/groups.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { checksOf } from "../runs/findings.ts";
import { code, codeList, quoted } from "../text/phrases.ts";
import { commonest, type FixProposal, type FixSource, type Occurrence } from "./fix_source.ts";

interface Failure extends Occurrence {
  component: string;
  name: string;
  seen: string;
  misuse?: string;
}

function failedAt(occurrences: Failure[]): FixProposal {
  const [{ component, name, seen, misuse }] = occurrences;
  const others = new Set(occurrences.map((failure) => failure.name)).size - 1;
  const checks = `The check ${quoted(name)}${others > 0 ? ` and ${others} more` : ""}`;
  const props = codeList(commonest(occurrences, (failure) => failure.misuse), 3);
  return {
    kind: "failed-check",
    subject: component,
    problem: misuse
      ? `${checks} failed where ${code(component)} was used with a mistake in ${props}.`
      : `${checks} failed at ${code(component)}: ${oneLine(seen, 160).replaceAll("`", "'")}.`,
    advice: misuse
      ? `That mistake breaks the page. Make ${props} of ${
        code(component)
      } work as agents expect, ` +
        "or show the working form in its first example."
      : `If that use of ${
        code(component)
      } is right, mend the component. If not, show in its first ` +
        "example how it is named and wired.",
    occurrences,
  };
}

/** The tasks' checks that failed at one of the system's components. */
export const failedChecks: FixSource = (trials) => {
  const failures = trials.flatMap((trial) =>
    checksOf(trial).flatMap(({ name, step, seen = "", component }, check): Failure[] => {
      if (!component) return [];
      const { file, line, misuse } = component;
      const text = `${name}, at step ${step}: ${seen}`;
      return [{ trial, text, file, line, check, name, seen, misuse, component: component.name }];
    })
  );
  return groupsOf(failures, ({ component, misuse }) => `${component} ${!!misuse}`).map(failedAt);
};
