import { seededRandom, shuffled } from "../../stats/random.ts";
import { compareText } from "../../system/text/names.ts";

/** `size` tasks, taken from each category in turn. They keep their order. */
export function sampleTasks<T extends { id: string; category?: string }>(
  tasks: T[],
  size: number,
  seed: number,
): T[] {
  const random = seededRandom(seed);
  const sorted = tasks.toSorted((a, b) => compareText(a.id, b.id));
  const categories = shuffled([...new Set(sorted.map((task) => task.category))], random);
  const turns = categories.flatMap((category) =>
    shuffled(sorted.filter((task) => task.category === category), random)
      .map((task, turn) => ({ task, turn }))
  );
  const chosen = new Set(turns.sort((a, b) => a.turn - b.turn).slice(0, size).map((t) => t.task));
  return tasks.filter((task) => chosen.has(task));
}
