import type { ElementFact, FileFacts, Medium, Span } from "../../model/facts.ts";
import type { Found } from "../../model/lookup.ts";
import { parseSheet, type Sheet } from "../../theme/css/sheet.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import type { Project } from "../project/project.ts";
import { selectedByVariants } from "../styles/selectors.ts";
import { addSheetFacts, noteUnread } from "../styles/sheet_facts.ts";

/** Where the styling of a file's markup and script is gathered. */
export class StyleCollector {
  /** The file's own `<style>` sheets, which may define its classes. */
  readonly sheets: Sheet[] = [];
  #styling?: Styling;

  constructor(readonly facts: FileFacts, readonly project: Project) {}

  get styling(): Styling {
    return this.#styling ??= this.project.stylingOf(this.facts.path);
  }

  unread(at: Span, reason: string): void {
    noteUnread(this.facts, at, reason);
  }

  /** Reads CSS that starts at `offset`. A syntax error is noted at `blamed`, or else where it is. */
  readCss(css: string, offset: number, medium: Medium, blamed?: Span, language?: string): Sheet {
    const sheet = parseSheet(this.facts.path, css, offset, language);
    addSheetFacts(this.facts, sheet, medium, this.project);
    if (sheet.error) {
      const { offset: start, message } = sheet.error;
      this.unread(blamed ?? { start, end: start }, `CSS that does not parse: ${message}`);
    }
    return sheet;
  }

  /** Ties the decisions from the index `first` onward to their element and the component they style. */
  attach(first: number, element: ElementFact | undefined, lands: Found | undefined): void {
    const { styles } = this.facts;
    for (let index = first; index < styles.length; index++) {
      const made = styles[index];
      made.element = element;
      if (made.medium === "prop") continue;
      const reaches = element && made.medium === "class" && /[&*]/.test(made.text)
        ? selectedByVariants(
          meaningOf(made.text, this.styling.theme).variants,
          element,
          this.project.index,
        )
        : undefined;
      made.styles ??= reaches ?? lands;
      made.inside ||= !reaches && made.medium === "class" && /^\*|\[&[^\]]*[>_]/.test(made.text);
    }
  }
}
