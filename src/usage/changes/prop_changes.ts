import type { Api, Prop } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import { guessProp } from "../../search/guess/props.ts";
import { VALUE_SYNONYMS } from "../../search/guess/vocabulary.ts";
import { meant, sameWord } from "../../search/guess/words.ts";
import { only } from "../../system/collections/only.ts";
import { listed, oneLine } from "../../system/text/plain_text.ts";
import { type ApiChanges, type Change, change, nowText, type Successor } from "./change.ts";
import { compareTypes } from "./types.ts";

/** The name in a note that says just "Use `x` instead". Any more words may be a condition. */
export function replacementIn(note: true | string | undefined): string | undefined {
  const simple =
    /^(?:please )?(?:(?:use|renamed to|replaced (?:by|with)) (?:the )?)?[`'"<]*([\w$.-]*\w)[ />`'"]*(?: (?:prop|component|token))?(?: instead)?\.?$/i;
  return typeof note === "string" ? simple.exec(note.trim())?.[1] : undefined;
}

export const adviceOf = (note: true | string | undefined): string =>
  typeof note === "string" ? ` ${oneLine(/\s/.test(note) ? note : `Use \`${note}\`.`, 200)}` : "";

const keepsValues = (before: Prop, after: Prop): boolean =>
  /^(?:same|wider)$/.test(compareTypes(before, after)) &&
  (!after.values || !!after.open || !!before.values?.every((one) => after.values!.includes(one)));

function successorOf(prop: Prop, before: Api, after: Api): Successor | undefined {
  const added = after.props!.filter(({ name, shared }) => !shared && !propOf(before, name));
  const stated = propOf(after, replacementIn(prop.deprecated) ?? "") ??
    only(added.filter(({ name }) => sameWord(name, prop.name)));
  if (stated) return { to: stated.name, certain: keepsValues(prop, stated) };
  const twin = only(
    added.filter(({ type, description, values }) =>
      type === prop.type && (values || description && description === prop.description)
    ),
  );
  // `isDisabled` may give way to an attribute that was there all along.
  const attributes = after.attributes?.filter((name) => sameWord(`is${name}`, prop.name));
  const to = twin?.name ?? guessProp({ ...after, props: added, attributes }, prop.name)?.name;
  return to ? { to, certain: false } : undefined;
}

function valueChanges(subject: string, before: Prop, after: Prop): Change[] {
  if (!after.values?.length || after.shared && after.open) return [];
  const isClosed = !after.open || !!after.openToNumbersOnly;
  const lost = before.values?.filter((value) => !after.values!.includes(value)) ?? [];
  const added = after.values.filter((value) => !before.values?.includes(value));
  const changes = lost.map((value) => {
    const name = `${subject}="${value}"`;
    const classes = before.classes?.[value];
    const same = only(
      added.filter((other) =>
        sameWord(other, value) || classes && after.classes?.[other] === classes
      ),
    );
    const to = same ?? meant(value, added, VALUE_SYNONYMS) ??
      (lost.length === 1 ? only(added) : undefined);
    // A type that takes any text still takes this one.
    const weight = isClosed ? {} : { breaking: false, unsure: true };
    if (to === undefined) {
      const message = `\`${name}\` is gone. Choose from: ${listed(after.values!)}.`;
      return change("value-removed", name, message, weight);
    }
    const successor = { to, certain: same !== undefined };
    const message = `\`${name}\` ${nowText(successor)}.`;
    return change("value-renamed", name, message, { ...successor, ...weight });
  });
  const wasOpen = before.values?.length
    ? before.open && !before.openToNumbersOnly
    : !/^(?:boolean|true|false)$/.test(before.type);
  if (wasOpen && isClosed) {
    const message = `\`${subject}\` now takes only: ${listed(after.values)}.`;
    // A named type may have held just these.
    const weight = before.values || /\b(?:string|number|any)\b/.test(before.type)
      ? {}
      : { breaking: false, unsure: true };
    return [...changes, change("values-narrowed", subject, message, weight)];
  }
  const fresh = added.filter((value) => before.values && !changes.some(({ to }) => to === value));
  return changes.concat(fresh.map((value) => {
    const name = `${subject}="${value}"`;
    return change("value-added", name, `\`${name}\` is new.`);
  }));
}

function keptPropChanges(subject: string, before: Prop, after: Prop): Change[] {
  const changes = valueChanges(subject, before, after);
  if (after.required && !before.required) {
    changes.push(change("prop-required", subject, `\`${subject}\` is now required.`));
  }
  if (after.deprecated && !before.deprecated) {
    const message = `\`${subject}\` is deprecated.${adviceOf(after.deprecated)}`;
    changes.push(change("prop-deprecated", subject, message));
  }
  // The types of style props are a library's plumbing, and differ between any two versions.
  const verdict = before.shared || after.shared ? "same" : compareTypes(before, after);
  if (verdict !== "same") {
    const [was, is] = [before, after].map(({ type, shape = type }) =>
      oneLine(before.type === after.type ? shape : type, 100)
    );
    changes.push(
      change("prop-retyped", subject, `\`${subject}\` took \`${was}\`, and takes \`${is}\`.`, {
        breaking: verdict === "breaks",
        unsure: verdict === "unsure" || undefined,
      }),
    );
  }
  const [was, is] = [before, after].map((prop) => prop.default?.replace(/^(["'`])(.*)\1$/, "$2"));
  // A default that is code, and no plain value, changes with any rewrite of that code.
  if (was && is && was !== is && !/[({]/.test(was + is)) {
    const message = `\`${subject}\` defaults to \`${is}\`, no longer to \`${was}\`.`;
    changes.push(change("prop-default", subject, message, { unsure: true }));
  }
  return changes;
}

function lostProp(subject: string, prop: Prop, before: Api, after: Api): Change {
  const successor = successorOf(prop, before, after);
  // A list that was whole and no longer is may only have missed it.
  const weight = after.propsComplete || !before.propsComplete
    ? {}
    : { breaking: false, unsure: true };
  return successor
    ? change("prop-renamed", subject, `\`${subject}\` ${nowText(successor)}.`, {
      ...successor,
      ...weight,
    })
    : change(
      "prop-removed",
      subject,
      `\`${subject}\` is gone.${adviceOf(prop.deprecated)}`,
      weight,
    );
}

export function narrowing({ name }: Api, names: string[]): Change {
  const message = `\`${name}\` no longer takes: ${listed(names, 6)}.`;
  return change("props-narrowed", name, message, { names });
}

/** Compares the props of a component or part, where both catalogs know them. */
export function propChanges(before: Api, after: Api): Pick<ApiChanges, "members" | "narrowed"> {
  const members: ApiChanges["members"] = new Map();
  if (!before.props || !after.props) return { members };
  const attributes = new Set(after.attributes);
  const isLost = (name: string): boolean => !propOf(after, name) && !attributes.has(name);
  const subjectOf = (name: string): string => `${before.name}.${name}`;
  const inherited = [...before.attributes ?? []];
  for (const prop of before.props) {
    const subject = subjectOf(prop.name);
    const kept = propOf(after, prop.name);
    if (kept) members.set(prop.name, keptPropChanges(subject, prop, kept));
    else if (prop.shared) inherited.push(prop.name);
    else if (isLost(prop.name)) members.set(prop.name, [lostProp(subject, prop, before, after)]);
  }
  const successors = new Set([...members.values()].flat().map(({ to }) => to));
  for (const { name, required, shared } of after.props) {
    const subject = subjectOf(name);
    if (propOf(before, name)) continue;
    if (required) {
      members.set(name, [change("prop-required", subject, `\`${subject}\` is now required.`)]);
    } else if (!shared && !successors.has(name) && !before.attributes?.includes(name)) {
      members.set(name, [change("prop-added", subject, `\`${subject}\` is new.`)]);
    }
  }
  const choices = after.needsOneOf ?? [];
  const isMet = (given: string[]): boolean =>
    choices.some((names) =>
      names.every((name) => given.includes(name) || propOf(before, name)?.required)
    );
  if (choices.length > 0 && !(before.needsOneOf ?? [[]]).every(isMet)) {
    const options = choices.map((names) => `\`${names.join("` and `")}\``).join(", or ");
    const needed = change("prop-required", before.name, `\`${before.name}\` now needs ${options}.`);
    const key = choices[0].join(", ");
    members.set(key, [...members.get(key) ?? [], needed]);
  }
  // Style props and attributes go by the hundred, so they make one change.
  const lost = after.propsComplete ? inherited.filter(isLost) : [];
  return { members, narrowed: lost.length > 0 ? narrowing(before, lost) : undefined };
}
