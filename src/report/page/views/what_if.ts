import { count } from "../../../system/text/plain_text.ts";
import { type Markup, markup } from "../../text/markup.ts";
import type { FindingChange } from "../../report.ts";
import { whatIfTable } from "../../text/tables.ts";
import { whatIfHeadline } from "../../text/wording.ts";
import { evidenceList, intro, more, type Page, section, table, type View } from "../parts.ts";

function changeList(page: Page, changes: FindingChange[]): Markup {
  if (changes.length === 0) return markup`<p class="card empty">None.</p>`;
  const item = ({ rule, subject, message, findings, trials, evidence }: FindingChange): Markup =>
    markup`<li class="fix plain"><div>
      <p class="kind">${rule}</p>
      <h3><code>${subject}</code></h3>
      <p>${message}</p>
      ${
      more(
        `${count(findings, "finding")} in ${count(trials, "trial")}`,
        evidenceList(page, evidence, "code"),
      )
    }
    </div></li>`;
  return markup`<div class="card fixes"><ul>${changes.map(item)}</ul></div>`;
}

export const whatIf: View = {
  id: "what-if",
  label: "What if",
  render(page) {
    const { report } = page;
    if (!report.whatIf) return undefined;
    return markup`
      ${
      intro(
        whatIfHeadline(report.whatIf),
        "The recorded answers, graded against the new catalog. Agents that were shown it might have written other code.",
      )
    }
      ${table(report, "Findings by arm", whatIfTable(report.whatIf))}
      <div class="split even">
        ${section("Would go", "", changeList(page, report.whatIf.gone))}
        ${section("Would appear", "", changeList(page, report.whatIf.appeared))}
      </div>
      ${
      report.whatIf.unchecked.length > 0 &&
      section(
        "Would no longer be checked",
        "These are not fixed: the new catalog does not know enough to object.",
        changeList(page, report.whatIf.unchecked),
      )
    }`;
  },
};
