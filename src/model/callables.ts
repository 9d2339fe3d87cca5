import { type Call, type Callable, type Catalog, STATUSES } from "./catalog.ts";

export const isHookName = (name: string): boolean => /(?:^|\.)use\p{Lu}[^.]*$/u.test(name);

/** A class that Angular's injector makes. */
export const isService = ({ calls }: Pick<Callable, "calls">): boolean =>
  !!calls[0]?.signature.startsWith("inject ");

export interface FoundCallable {
  callable: Callable;
  /** All its calls, or those of the method that was asked for. */
  calls: Call[];
}

/** The hooks and functions that answer to `name` (`useForm`, `message.success`), the most current first. */
export function lookUpCallable(
  { functions = [] }: Pick<Catalog, "functions">,
  name: string,
  from?: string,
): FoundCallable[] {
  const rank = ({ callable }: FoundCallable): number => STATUSES.indexOf(callable.status);
  return functions.flatMap((callable): FoundCallable[] => {
    if (from && callable.import !== from && !callable.alsoFrom?.includes(from)) return [];
    if (callable.name === name) return [{ callable, calls: callable.calls }];
    const calls = callable.calls.filter(({ method }) => `${callable.name}.${method}` === name);
    return calls.length > 0 ? [{ callable, calls }] : [];
  }).sort((a, b) => rank(a) - rank(b));
}

/** Words around the subject of a name: `useToastController`, `ToastProvider`, `createToaster`. */
const VERB = /^(?:use|create|show|open|add|enqueue|push)(?=\p{Lu})/u;
const ROLE =
  /(?<=.)\.?(?:Provider|Container|Host|Outlet|Region|Viewport|Component|Controller|Manager|Queue|Context)$/;

/** What a function or a component is about: `toast` for `useToast`, `Toaster` and `Toast.Provider`. */
export const subjectOf = (name: string): string =>
  name.replace(VERB, "").replace(ROLE, "").toLowerCase().replace(/(?<=...)(?:er|s)$/, "");

/** Whether, by its name, a function makes something appear. */
export const showsSomething = (name: string): boolean =>
  /^(?:toast|snackbar|snack|notification|notify|message|alert|modal|dialog|confirm|banner|flag)$/
    .test(subjectOf(name.split(".")[0]));

/** Whether a function is one that screens are built with, and no helper of the library's. */
export const isNotable = ({ name, parent, file, status }: Callable): boolean =>
  status !== "deprecated" && (!!parent || !!file || showsSomething(name) || name === "useForm");
