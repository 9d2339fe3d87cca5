import { Buffer } from "node:buffer";

/** A shorter value, such as `true`, would blank out ordinary text. */
const MIN_LENGTH = 6;

const SECRET_NAME = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL|AUTH|COOKIE|HEADERS/i;

/** The values of those variables whose names suggest a secret. */
export function secretValues(env: Record<string, string | undefined>): string[] {
  return Object.entries(env).flatMap(([name, value]) =>
    value && SECRET_NAME.test(name) ? [value] : []
  );
}

/** A function that blanks out each value: as written, and as JSON, a URL or Base64 would hold it. */
export function scrubber(values: Iterable<string>): (text: string) => string {
  const forms = [...values].filter((value) => value.length >= MIN_LENGTH).flatMap((value) => [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value),
    Buffer.from(value).toString("base64").slice(0, Math.floor(Buffer.byteLength(value) * 4 / 3)),
  ]);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  return (text) =>
    longestFirst.reduce((scrubbed, form) => scrubbed.replaceAll(form, "[secret]"), text);
}
