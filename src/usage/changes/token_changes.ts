import type { Token } from "../../model/catalog.ts";
import { firstOfEach } from "../../system/collections/groups.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { type Change, change, nowText } from "./change.ts";
import { adviceOf, replacementIn } from "./prop_changes.ts";

export interface TokenChange {
  change: Change;
  before?: Token;
  /** For a rename: the token that it became. */
  after?: Token;
}

const byName = (tokens: Token[]): Map<string, Token> =>
  new Map(firstOfEach(tokens, ({ name }) => name).map((token) => [token.name, token]));

const valueOf = ({ value, dark }: Token): string =>
  oneLine(dark && dark !== value ? `${value} (dark: ${dark})` : value);

/** Packages may each give a token their own value. This is the first of them that has changed. */
function changedValue(before: Token[], after: Token[]): [was: string, is: string] | undefined {
  return before.map((token): [string, string] => {
    const kept = after.find(({ within }) => `${within}` === `${token.within}`) ??
      after.find(({ within }) => !within || token.within?.some((home) => within.includes(home)));
    return [valueOf(token), valueOf(kept ?? after[0])];
  }).find(([was, is]) => was !== is);
}

export function tokenChanges(oldTokens: Token[], newTokens: Token[]): TokenChange[] {
  const [old, next] = [byName(oldTokens), byName(newTokens)];
  const [oldValues, newValues] = [oldTokens, newTokens].map((all) =>
    Map.groupBy(all, ({ name }) => name)
  );
  const meaningOf = (token: Token): string => `${token.kind} ${valueOf(token)}`;
  const lost = Map.groupBy([...old.values()].filter(({ name }) => !next.has(name)), meaningOf);
  const added = [...next.values()].filter(({ name }) => !old.has(name));
  const addedByMeaning = Map.groupBy(added, meaningOf);
  const changes = [...old.values()].flatMap((before): TokenChange[] => {
    const { name } = before;
    const kept = next.get(name);
    if (kept?.deprecated && !before.deprecated) {
      const message = `\`${name}\` is deprecated.${adviceOf(kept.deprecated)}`;
      return [{ before, change: change("token-deprecated", name, message) }];
    }
    if (kept) {
      const [was, is] = changedValue(oldValues.get(name)!, newValues.get(name)!) ?? ["", ""];
      const message = `\`${name}\` was \`${oneLine(was, 80)}\`, and is \`${oneLine(is, 80)}\`.`;
      return was === is ? [] : [{ before, change: change("token-value", name, message) }];
    }
    const stated = next.get(replacementIn(before.deprecated) ?? "");
    const twins = addedByMeaning.get(meaningOf(before)) ?? [];
    const isPair = twins.length === 1 && lost.get(meaningOf(before))!.length === 1;
    const after = stated ?? (isPair ? twins[0] : undefined);
    if (!after) {
      const message = `\`${name}\` is gone.${adviceOf(before.deprecated)}`;
      return [{ before, change: change("token-removed", name, message) }];
    }
    const successor = { to: after.name, certain: true };
    const message = `\`${name}\` ${nowText(successor)}.`;
    return [{ before, after, change: change("token-renamed", name, message, successor) }];
  });
  const successors = new Set(changes.map(({ after }) => after));
  return changes.concat(
    added.filter((token) => !successors.has(token))
      .map(({ name }) => ({ change: change("token-added", name, `\`${name}\` is new.`) })),
  );
}
