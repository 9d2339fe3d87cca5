import { UserError } from "../../system/errors.ts";
import { isSecretName, secretValues } from "../../system/text/secrets.ts";

export const isScript = (path: string): boolean => /\.(sh|bash|[cm]?[jt]s|py|rb|pl)$/.test(path);

const isSecret = (name: string, value: string): boolean =>
  (!!value && isSecretName(name)) ||
  /^(?=.*\d)(?=.*[a-z])[\w+=.-]{20,}$|:\/\/[^/\s]+@/i.test(value);

/** Expands `${NAME}` in an experiment, and notes the secret, plain and unset variables. */
export class Variables {
  readonly secrets: string[] = [];
  readonly #plain = new Map<string, string>();
  readonly #unset = new Set<string>();

  /** `key` is the name of the variable or header that the text is the value of. */
  expand(text: string, key = ""): string {
    const expanded = text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_, name, fallback) => {
      const value: string | undefined = process.env[name] ?? fallback;
      if (value === undefined) this.#unset.add(name);
      else if (isSecret(name, value) || isSecret(key, value)) this.secrets.push(value);
      else this.#plain.set(name, value);
      return value ?? "";
    });
    for (const secret of secretValues({ [key]: expanded })) {
      this.secrets.push(secret.replace(/^(Bearer|Basic|token) /i, ""));
    }
    return expanded;
  }

  /** The values for a trial's fingerprint: no secrets, so that a new API key runs nothing again. */
  identity(): [string, string][] {
    return [...this.#plain];
  }

  missing(): UserError | undefined {
    if (this.#unset.size === 0) return undefined;
    return new UserError(
      `The experiment uses a variable that is not set: ${[...this.#unset].join(", ")}`,
      {
        hint: "Export it, or give it a default, as in ${NAME:-value}.",
      },
    );
  }
}
