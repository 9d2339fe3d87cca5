/** Where the engine's remarks go. It prints nothing itself. */
export interface Listener {
  warn(text: string): void;
  /** A choice that was made for the user. */
  inform(text: string): void;
  /** What is being done now. An empty text ends it. */
  progress(text: string): void;
}

export const SILENT: Listener = { warn() {}, inform() {}, progress() {} };
