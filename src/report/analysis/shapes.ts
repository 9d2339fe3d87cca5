import { openingTags } from "../../syntax/opening_tags.ts";
import type { Shape } from "../../trial/run.ts";
import { hasFramework } from "../../frameworks/frameworks.ts";
import type { ShapeChoice } from "../report.ts";
import { hasNoHelp } from "../runs/changes.ts";
import type { Pool, PooledTrial } from "../runs/pool.ts";

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** What an agent gave its tools in the first round, in order, and the code that it left. */
function writingsOf(trial: PooledTrial): { attempts: string[]; result: string } {
  const rounds = trial.source.roundDetails(trial);
  const codeOf = (round: number): string =>
    [...rounds.at(round)?.changes ?? []].filter(([path]) => hasFramework(path))
      .map(([, text]) => text ?? "").join("\n");
  const calls = (rounds[0]?.transcript.events ?? []).flatMap((event) =>
    event.type === "tool-call" ? stringsIn(event.input).join("\n") : []
  );
  return { attempts: [...calls, codeOf(0)], result: codeOf(-1) };
}

function isWritten({ tags, props, value }: Shape, text: string): boolean {
  // A component of the agent's own may have the same name.
  const own = (tag: string): boolean =>
    new RegExp(`\\b(function|const|class) ${RegExp.escape(tag.split(".")[0])}\\b`).test(text);
  const names = new Set(tags.filter((tag) => !own(tag)));
  if (!props) {
    return [...names].some((tag) =>
      new RegExp(`<${RegExp.escape(tag)}[\\s/>.][^>]*>|<${RegExp.escape(tag)}>`).test(text)
    );
  }
  return openingTags(text, names).flatMap(({ attributes }) => attributes).some((
    { name, strings },
  ) => props.includes(name) && (value === undefined || strings.some(({ text }) => text === value)));
}

/** For an arbitration: which of the shapes each arm's agents wrote first, and which they ended with. */
export function shapeChoicesOf({ batches, arms, counted }: Pool): ShapeChoice[] | undefined {
  const choices = batches[0][0].record.choices;
  if (!choices) return undefined;
  const seen = counted.map((trial) => {
    const { attempts, result } = writingsOf(trial);
    const first = choices.flatMap((shapes) =>
      attempts.values().map((text) => shapes.filter((shape) => isWritten(shape, text)))
        .find(({ length }) => length > 0) ?? []
    );
    return {
      arm: trial.arm,
      first,
      last: choices.flat().filter((shape) => isWritten(shape, result)),
    };
  });
  return choices.map((shapes) => ({
    shapes: shapes.map((shape) => ({
      shape: shape.label,
      arms: arms.map((arm) => {
        const own = seen.filter((one) => one.arm === arm.id);
        return {
          arm: arm.id,
          exists: shape.arms.includes(arm.id),
          unaided: hasNoHelp(arm),
          trials: own.length,
          first: own.filter(({ first }) => first.includes(shape)).length,
          last: own.filter(({ last }) => last.includes(shape)).length,
        };
      }),
    })),
  }));
}
