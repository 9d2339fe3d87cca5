import type { Snapshot } from "./shown.ts";

/** What lasts from one call into the page to the next. */
export interface Memory {
  /** The element that the last search found. */
  target?: Element;
  /** The select or combobox whose list is being read. */
  dropdown?: Element;
  /** The texts that were shown before that list opened. */
  shownEarlier?: Set<Node>;
  /** The pointer rests somewhere on purpose, so a `title` under it is shown. */
  hovering?: boolean;
  /** Where the page last tried to go, while links are tried out. */
  destination?: string;
  snapshot?: Snapshot;
}

export function memory(): Memory {
  return (globalThis as { dsxMemory?: Memory }).dsxMemory ??= {};
}

export function setHovering(hovering: boolean): void {
  memory().hovering = hovering;
}

export function isHovering(): boolean {
  return memory().hovering === true;
}
