import { setImmediate as nextTurn } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Runs `action` for each item. Ctrl-C ends the process between two of them, never within one. */
export async function eachUninterrupted<Item>(
  items: Iterable<Item>,
  action: (item: Item) => void,
): Promise<void> {
  const release = (): void => SIGNALS.forEach((signal) => process.off(signal, resend));
  const resend = (signal: NodeJS.Signals): void => {
    release();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, resend);
  try {
    for (const item of items) {
      action(item);
      await nextTurn();
    }
  } finally {
    release();
  }
}
