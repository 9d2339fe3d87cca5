import { packageNameOf } from "../../../system/text/names.ts";
import { antd, antdVue } from "./antd.ts";
import { chakra, panda } from "./chakra.ts";
import { fluent } from "./fluent.ts";
import { joy } from "./joy.ts";
import type { ThemeLibrary } from "./library.ts";
import { mantine } from "./mantine.ts";
import { mui, mui4 } from "./mui.ts";
import { naive } from "./naive.ts";
import { NAMED_SCALES, navigation } from "./plain.ts";
import { prime } from "./prime.ts";
import { quasar, vuestic, vuetify } from "./vue_plugins.ts";

/** Those that ship a default theme, which holds until an app gives its own. */
export const WITH_DEFAULTS: ThemeLibrary[] = [
  mui,
  mui4,
  chakra,
  mantine,
  antd,
  antdVue,
  fluent,
  joy,
  naive,
];

const LIBRARIES = [
  ...WITH_DEFAULTS,
  panda,
  navigation,
  ...NAMED_SCALES,
  vuetify,
  vuestic,
  prime,
  quasar,
];

export const CONFIGURED: ThemeLibrary[] = LIBRARIES.filter(({ optionKey }) => optionKey);

export const libraryOf = (specifier: string): ThemeLibrary | undefined =>
  LIBRARIES.find(({ packages }) => packages.includes(packageNameOf(specifier) ?? ""));
