import type { Metric } from "../../grade/grader.ts";
import type { Interval } from "../../stats/wilson.ts";
import type { Comparison } from "../report.ts";

const MINUS = "−";

/** Two or three digits, which is all that a few tasks can support. */
export function decimal(value: number): string {
  const size = Math.abs(value);
  const rounded = Number(size.toFixed(size >= 100 ? 0 : size >= 1 ? 1 : 2));
  return `${value < 0 && rounded > 0 ? MINUS : ""}${rounded}`;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const dollars = (amount: number): string =>
  `$${amount.toFixed(amount === 0 || amount >= 0.1 ? 2 : amount >= 0.01 ? 3 : 4)}`;

export function compact(amount: number): string {
  if (amount >= 999_500) return `${decimal(amount / 1e6)}M`;
  return amount >= 1000 ? `${decimal(amount / 1000)}k` : String(Math.round(amount));
}

const duration = (seconds: number): string =>
  seconds >= 600 ? `${decimal(seconds / 60)} min` : `${decimal(seconds)} s`;

const UNITS = new Map([["cost", dollars], ["correctionCost", dollars], ["seconds", duration], [
  "tokens",
  compact,
]]);

const isShare = ({ range }: Metric): boolean => range?.[1] === 1;

export function formatValue(value: number, metric: Metric): string {
  return (UNITS.get(metric.id) ?? (isShare(metric) ? percent : decimal))(value);
}

export function formatRange([low, high]: Interval, metric: Metric): string {
  return `${formatValue(low, metric)}–${formatValue(high, metric)}`;
}

type Effect = Pick<Comparison, "effect" | "scale" | "interval">;

/** A difference with its sign, or a ratio. */
function formatChange(change: number, scale: Effect["scale"], metric: Metric): string {
  if (scale === "ratio") return `×${change.toFixed(2)}`;
  const size = formatValue(Math.abs(change), metric).replace("%", " pts");
  return /[1-9]/.test(size) ? `${change > 0 ? "+" : MINUS}${size}` : size;
}

export function formatEffect({ effect, scale }: Effect, metric: Metric): string {
  return formatChange(effect, scale, metric);
}

export function formatEffectInterval({ interval, scale }: Effect, metric: Metric): string {
  const most = widestGap(scale, metric);
  return interval?.map((end) => formatChange(Math.max(-most, Math.min(most, end)), scale, metric))
    .join(" to ") ?? "none";
}

/** No two scores differ by more than their range, though an interval over few tasks may say so. */
const widestGap = (scale: Effect["scale"], { range }: Metric): number =>
  range && scale === "difference" ? range[1] - range[0] : Infinity;

/**
 * Whether an interval tells a reader anything. It does not if it holds every possible gap, nor if
 * it is one point only because a few tasks happened to differ alike.
 */
export function hasTellingInterval(
  { interval, scale, verdict }: Effect & Pick<Comparison, "verdict">,
  metric: Metric,
): boolean {
  if (!interval) return false;
  const [low, high] = interval;
  const most = widestGap(scale, metric);
  return (low > -most || high < most) && (low < high || verdict !== "inconclusive");
}

export function formatP(p: number): string {
  return p < 0.001 ? "<0.001" : p.toFixed(p < 0.1 ? 3 : 2);
}

/** `2026-12-25 08:00`, in UTC. */
export const formatTime = (iso: string): string =>
  new Date(iso).toISOString().slice(0, 16).replace("T", " ");
