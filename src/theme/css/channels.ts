const ALPHA = String.raw`(?: ?/ ?[\d.]+%?)?$`;
const SPACES: [name: string, channels: RegExp][] = [
  ["hsl", new RegExp(String.raw`^[\d.]+(?:deg)?(?:(?:, ?| )[\d.]+%){2}${ALPHA}`)],
  ["rgb", new RegExp(String.raw`^\d{1,3}(?:(?:, ?| )\d{1,3}){2}${ALPHA}`)],
  [
    "oklch",
    new RegExp(String.raw`^(?:[\d.]+%|0?\.\d+|1) (?:0|0?\.[0-3]\d*) [\d.]+(?:deg)?${ALPHA}`),
  ],
];

/** Themes often keep a colour's bare channels. This is the function that they are wrapped in where they are used. */
export const spaceOfChannels = (text: string): string | undefined =>
  SPACES.find(([, channels]) => channels.test(text))?.[0];
