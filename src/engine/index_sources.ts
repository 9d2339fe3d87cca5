import { join, resolve } from "node:path";
import type { Choice } from "../catalog/detect/detect.ts";
import type { Survey } from "../catalog/detect/survey.ts";
import { indexSettings } from "../catalog/settings.ts";
import { parseCatalog } from "../catalog/store.ts";
import type { Catalog } from "../model/catalog.ts";
import { DEFAULT_CATALOG } from "../project/locate.ts";
import type { Settings } from "../project/settings.ts";
import { UserError } from "../system/errors.ts";
import { listed } from "../system/text/plain_text.ts";
import { followLinks, isFolder, isInside } from "../system/files/paths.ts";
import type { Listener } from "./listener.ts";

/** Each costs as much as the first. `index` names those that it leaves out. */
const MAX_OTHERS = 8;
const MAX_PASSED_OVER = 6;

export interface IndexContext {
  cwd: string;
  settings: Settings;
  listener: Listener;
}

export interface Destination {
  path: string;
  root: string;
  /** The file's text before indexing. */
  stored?: string;
}

export interface Sources {
  sources: string[];
  /** Packages of which only what the project renders is taken. */
  borrowed?: string[];
  /** The folder that relative sources start from. */
  from: string;
  /** The packages that have a catalog of their own; with `choices` if they were just detected. */
  others?: { folder: string; choices?: Choice[] }[];
  areDetected?: boolean;
  /** The project's code, if it has been read already. */
  survey?: Survey;
}

/** Undefined for a catalog that cannot be read, which is no error: it is about to be replaced. */
export function catalogIfReadable(text: string | undefined): Catalog | undefined {
  try {
    return text === undefined ? undefined : parseCatalog(text, "the catalog");
  } catch {
    return undefined;
  }
}

/** The packages that the last run gave a catalog of their own, and that are still there. */
export function othersOf({ root, stored }: Destination): Sources["others"] {
  const folders = stored?.includes('"others"') ? catalogIfReadable(stored)?.others : undefined;
  return folders?.filter((folder) => {
    const path = resolve(root, folder);
    return path !== root && isInside(root, followLinks(path)) && isFolder(path);
  }).map((folder) => ({ folder }));
}

export function announce(
  choices: Choice[],
  { listener }: IndexContext,
): Pick<Sources, "sources" | "borrowed"> {
  for (const { source, why } of choices) listener.inform(`Chose ${source}: ${why}.`);
  return {
    sources: choices.flatMap(({ source, isBorrowed }) => isBorrowed ? [] : source),
    borrowed: choices.flatMap(({ source, isBorrowed }) => isBorrowed ? source : []),
  };
}

export async function chooseSources(
  destination: Destination,
  context: IndexContext,
): Promise<Sources> {
  const { path, root, stored } = destination;
  const { settings, listener } = context;
  const configured = indexSettings(settings).sources;
  if (configured) return { sources: configured, from: settings.folder };
  const earlier = catalogIfReadable(stored)?.sources ?? [];
  const records = earlier.filter(({ implied }) => !implied);
  const detached = records.find((record) => record.detached);
  if (detached) {
    throw new UserError(`Cannot index again: ${detached.id} was read from outside the project`, {
      hint: "Name the sources again: dsx index SOURCE...",
    });
  }
  if (records.length > 0) {
    listener.inform(`Indexing ${records.map(({ id }) => id).join(", ")}, as last time.`);
    return {
      sources: records.map(({ id }) => id),
      borrowed: earlier.flatMap(({ id, borrowed }) => borrowed ? id : []),
      from: root,
      others: othersOf(destination),
    };
  }
  const { detectSources, surveyProject } = await import("../catalog/detect/detect.ts");
  const survey = await surveyProject(root);
  const { choices, passedOver, others } = detectSources(survey);
  const chosen = announce(choices, context);
  // No warning, since most are rightly left, and scripts count the warnings.
  if (passedOver.length > 0) {
    listener.inform(
      `Passed over ${listed(passedOver, MAX_PASSED_OVER)}, which many files render. ` +
        "Name any that belong to the system with the sources above: dsx index SOURCE...",
    );
  }
  // Only a catalog in the usual place gives way to one that is nearer to a file.
  const isUsual = path === join(root, DEFAULT_CATALOG);
  const kept = isUsual ? others.slice(0, MAX_OTHERS) : [];
  return {
    ...chosen,
    from: root,
    others: kept,
    survey,
    areDetected: true,
  };
}
