import { z } from "zod";

/** Claude Code offers older models TodoWrite, and newer ones the others. */
export const TODO_TOOLS = ["TodoWrite", "TaskCreate", "TaskUpdate", "TaskGet", "TaskList"];

interface Todo {
  text: string;
  done: boolean;
}

const wholeList = z.object({
  todos: z.array(z.object({ content: z.string(), status: z.string() })),
});

const change = z.object({
  taskId: z.coerce.string().optional(),
  subject: z.string().optional(),
  status: z.string().optional(),
});

/** Follows the calls by which Claude Code keeps its to-do list. */
export class TodoList {
  readonly #tasks = new Map<string | undefined, Todo>();
  #created = 0;

  /** The list after a tool call, if that changed it. */
  after(tool: string, input: unknown): Todo[] | undefined {
    if (tool === "TodoWrite") {
      return wholeList.safeParse(input).data?.todos
        .map(({ content, status }) => ({ text: content, done: status === "completed" }));
    }
    const { taskId, subject, status } = change.safeParse(input).data ?? {};
    const task = this.#tasks.get(taskId);
    if (tool === "TaskCreate" && subject) {
      this.#tasks.set(String(++this.#created), { text: subject, done: false });
    } else if (tool !== "TaskUpdate" || !task) return undefined;
    else if (status === "deleted") this.#tasks.delete(taskId);
    else {
      const done = status ? status === "completed" : task.done;
      this.#tasks.set(taskId, { text: subject ?? task.text, done });
    }
    return [...this.#tasks.values()];
  }
}
