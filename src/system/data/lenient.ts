import { z } from "zod";
import { oneLine, plainText } from "../text/plain_text.ts";

/** A field that a manifest may leave out or get wrong without spoiling its entry. */
export const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

export const someText = maybe(z.string().transform(plainText));

/** A name fit to stand in code, a command and a terminal. */
export const nameSchema = z.string().trim().min(1).max(200).transform((name) => oneLine(name));

/** The items of a list, or the values of an object, that fit `schema`. */
export const lenientList = <T extends z.ZodType>(schema: T) =>
  z.unknown().optional().transform((items): z.output<T>[] =>
    Object.values(typeof items === "object" && items || {}).flatMap((item) => {
      const parsed = schema.safeParse(item);
      return parsed.success ? [parsed.data] : [];
    })
  );
