// A rem is 16 pixels only where the app leaves the size of its root alone.
import type { Styling } from "./styling.ts";

export const ROOT_FONT_SIZE =
  /(?:^|[\s,}])(?:html|:root)\b[^{}]*\{(?:[^{}]*[\s;])?font(?:-size)?\s*:(?!\s*(?:100%|16px|1rem)\s*[;}])/;

const SET_BY_SCRIPT = /documentElement\.style\.(?:fontSize\s*=|setProperty\(\s*["']font-size)/;

export const isRootSizedByScript = (styling: Styling): boolean =>
  styling.filesShowing(SET_BY_SCRIPT) > 0;
