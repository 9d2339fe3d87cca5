import { Buffer } from "node:buffer";

/** A shorter value, such as `true`, would blank out ordinary text. */
const MIN_LENGTH = 6;

export const isSecretName = (name: string): boolean =>
  /KEY|TOKEN|SECRET|PASSW|CREDENTIAL|AUTH|COOKIE|HEADERS/i.test(name);

/** The value of each line, as in `X-Key: Bearer VALUE`. A program may print it without the rest. */
const headerValues = (lines: string): string[] =>
  [...lines.matchAll(/^[\w-]+: *(?:(?:Bearer|Basic|token) +)?(\S.*?)\s*$/gim)].map(([, it]) => it);

/** The values of those variables whose names suggest a secret, and passwords in addresses. */
export function secretValues(env: Record<string, string | undefined>): string[] {
  return Object.entries(env).flatMap(([name, value]) => {
    if (!value) return [];
    if (/_PROXY$/i.test(name)) return value.match(/^(?:\w+:\/\/)?[^:/@]*:([^/]+)@/)?.[1] ?? [];
    if (!isSecretName(name)) return [];
    return /HEADERS/i.test(name) ? [value, ...headerValues(value)] : [value];
  });
}

const BLANK = "[secret]";

/** How text looks in the bytes of a file, read a byte to a character. */
const BYTE_VIEWS: ((text: string) => string)[] = [
  (text) => Buffer.from(text).toString("latin1"),
  (text) => Buffer.from(text, "utf16le").toString("latin1"),
  (text) => Buffer.from(text, "utf16le").swap16().toString("latin1"),
];

/**
 * What Base64 makes of a value alone, after 0, 1 or 2 other bytes, as in `user:TOKEN`. The letters
 * at each end that it shares with its neighbours are left out.
 */
function base64Forms(value: string): string[] {
  return [0, 1, 2].flatMap((lead) => {
    const bytes = Buffer.from(" ".repeat(lead) + value);
    return (["base64", "base64url"] as const).map((alphabet) =>
      bytes.toString(alphabet).slice(Math.ceil(lead * 4 / 3), Math.floor(bytes.length * 4 / 3))
    );
  });
}

function writtenForms(value: string): string[] {
  const hex = Buffer.from(value).toString("hex");
  return [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value),
    hex,
    hex.toUpperCase(),
  ];
}

const longestFirst = (forms: string[]): string[] =>
  [...new Set(forms)].sort((a, b) => b.length - a.length);

/**
 * A function that blanks out each value: as written, and as JSON, a URL, hex or Base64 would hold
 * it, in UTF-8 or UTF-16.
 */
export function scrubber(values: Iterable<string>): (text: string) => string {
  const secrets = [...values].filter((value) => value.length >= MIN_LENGTH);
  const encoded = longestFirst(secrets.flatMap(base64Forms));
  const forms = longestFirst([...secrets.flatMap(writtenForms), ...encoded]);
  const [narrow, ...wide] = BYTE_VIEWS;
  const inText = longestFirst([...forms, ...secrets.map(narrow)]);
  const inWideText = wide.flatMap((view) => forms.map((form) => [view(form), view(BLANK)]));
  // Tools break Base64 into lines.
  const overLines = encoded.map((form) =>
    [
      form,
      new RegExp(Array.from(form, (letter) => `[${letter}]`).join("(?:\\r?\\n)?"), "g"),
    ] as const
  );
  return (text) => {
    for (const form of inText) text = text.replaceAll(form, BLANK);
    if (text.includes("\0")) {
      for (const [form, blank] of inWideText) text = text.replaceAll(form, blank);
    }
    if (!/[\w+/-]{16}\r?\n[\w+/-]/.test(text)) return text;
    const joined = text.replace(/\r?\n/g, "");
    for (const [form, pattern] of overLines) {
      if (joined.includes(form)) text = text.replace(pattern, BLANK);
    }
    return text;
  };
}

/** A binary file with `scrub` applied to its bytes. One that holds no secret is left exactly as it is. */
export function scrubBytes(bytes: Buffer, scrub: (text: string) => string): Buffer {
  const text = bytes.toString("latin1");
  const scrubbed = scrub(text);
  const isBlanked = scrubbed !== text && BYTE_VIEWS.some((view) => scrubbed.includes(view(BLANK)));
  return isBlanked ? Buffer.from(scrubbed, "latin1") : bytes;
}
