/** Families of browser APIs whose members no component takes its props from. */
const UNRELATED =
  "(?:WebGL|WEBGL|GPU|RTC|IDB|Audio|Payment|MIDI|Gamepad|Performance|Speech|Crypto|Subtle|PublicKey|Push|ServiceWorker|WebTransport|MediaKey|FileSystem|OES_|EXT_|SVGFE)\\w*";

const COMMENT = /\/\*\*[^]*?\*\//g;
/** The overloads that each interface repeats, though it inherits the names from EventTarget. */
const LISTENER = /^ +(?:add|remove)EventListener(?:<K|\(type: string, listener:).*\n/gm;
const UNRELATED_BODY = new RegExp(
  `^((?:interface|declare var) ${UNRELATED}\\b.*\\{)\\n(?: .*\\n)+`,
  "gm",
);

/** lib.dom.d.ts with every name, and without the bulk that only takes time to parse. */
export function slimDomLibrary(text: string): string {
  return text.replace(COMMENT, "").replace(LISTENER, "").replace(
    UNRELATED_BODY,
    "$1 readonly __remote: true\n",
  );
}
