/** Finds the Python beside the lessons. `docs/writing-lessons.md` describes the layout. */

import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { plainText } from "../../src/basics/source-text.ts";
import { FAILURE_KINDS } from "../../src/trace/events.ts";
import type { Setup } from "../../src/workers/cells/cell.ts";

export const LESSONS = "src/content/docs";

const taskName = z.templateLiteral([z.string().regex(/^\d\d$/), "/", z.int()]);
const positive = z.number().positive();

const setupSchema = z.strictObject({
  tasks: z
    .array(
      z.union([
        taskName,
        z.strictObject({ question: z.string(), expected: z.string(), notes: z.string().optional() }),
      ]),
    )
    .default([]),
  tools: taskName.optional(),
  budget: z
    .strictObject({ maxSteps: positive, maxTokens: positive, maxSeconds: positive })
    .partial()
    .optional(),
  memory: positive.optional(),
}) satisfies z.ZodType<Setup>;

const cellSchema = setupSchema.extend({
  /** How the prose says that the cell fails. Without it, the cell must not fail. */
  fails: z.enum(FAILURE_KINDS).optional(),
  /** Records the run statement by statement, for a step-through. */
  walk: z.boolean().default(false),
});

/** `says` is part of the message that this wrong answer must get. */
const saysSchema = z.strictObject({ says: z.string().min(8) });

/** Each mutant that may pass, by its name, with the reason. */
const harmlessSchema = z.record(z.string(), z.string().min(15, "Say why this change does no harm."));

const FRONT_MATTER = /^# ---\n((?:#.*\n)*?)# ---\n+/;

function readPython<T>(path: string, schema: z.ZodType<T>): T & { source: string } {
  const text = plainText(readFileSync(path, "utf8"));
  const [whole = "", comment = ""] = FRONT_MATTER.exec(text) ?? [];
  const settings = schema.safeParse(parse(comment.replace(/^# ?/gm, "")) ?? {});
  if (!settings.success) throw new Error(`The front matter of ${path}:\n${z.prettifyError(settings.error)}`);
  return { ...settings.data, source: text.slice(whole.length).trimEnd() };
}

function readHarmless(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  const listed = harmlessSchema.safeParse(parse(readFileSync(path, "utf8")));
  if (!listed.success) throw new Error(`${path}:\n${z.prettifyError(listed.error)}`);
  return listed.data;
}

const find = (pattern: string) =>
  globSync(pattern, { cwd: LESSONS })
    .map((path) => path.replaceAll("\\", "/"))
    .sort();

/** An id is `LESSON/NAME`. */
export function readCells() {
  return find("*/*.py").map((path) => {
    const { source, fails, walk, ...setup } = readPython(join(LESSONS, path), cellSchema);
    return { id: path.slice(0, -".py".length), source, setup, fails, walk };
  });
}

export function readExercises() {
  return find("*/*/starter.py").map((path) => {
    const id = dirname(path);
    const plain = (name: string) => readPython(join(LESSONS, id, name), z.strictObject({})).source;
    const { source, says, ...setup } = readPython(join(LESSONS, path), setupSchema.extend(saysSchema.shape));
    const wrong = find(`${id}/wrong/*.py`).map((file) => ({
      name: basename(file),
      ...readPython(join(LESSONS, file), saysSchema),
    }));
    const right = find(`${id}/right/*.py`).map((file) => ({
      name: basename(file),
      source: plain(`right/${basename(file)}`),
    }));
    const harmless = readHarmless(join(LESSONS, id, "harmless.yaml"));
    const [checks, solution] = [plain("checks.py"), plain("solution.py")];
    return { id, source, says, setup, checks, solution, wrong, right, harmless };
  });
}
