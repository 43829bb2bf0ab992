/** A call that cannot be answered. The harness sees it as text that starts with `ERROR:`. */
export class Miss extends Error {}

export type Arguments = Record<string, unknown>;

/** A value as an error quotes it: short, and on one line. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

/** `a`, `/a`, `./a` and `a/` are one path. The root is the empty path. */
export function normalPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.trim().split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** Models send `null` for an argument that they mean to leave out. */
export function checkArguments(tool: string, args: unknown, allowed: string[]): Arguments {
  if (args === null || args === undefined) return {};
  if (typeof args !== "object" || Array.isArray(args))
    throw new Miss(`the arguments of ${tool} must be a dict, not ${quoted(args)}.`);
  const given = Object.entries(args).filter(([, value]) => value !== null && value !== undefined);
  const stray = given.find(([name]) => !allowed.includes(name));
  if (stray) throw new Miss(`${tool} has no argument ${quoted(stray[0])}. It takes: ${allowed.join(", ")}.`);
  return Object.fromEntries(given);
}

export function textArgument(args: Arguments, name: string, fallback?: string): string {
  const value = args[name] ?? fallback;
  if (value === undefined) throw new Miss(`the argument "${name}" is missing.`);
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") throw new Miss(`"${name}" must be a string, not ${quoted(value)}.`);
  return value;
}

export function lineArgument(args: Arguments, name: string): number | undefined {
  const value = args[name];
  if (value === undefined || value === "") return undefined;
  const line = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof line !== "number" || !Number.isInteger(line) || line < 0)
    throw new Miss(`"${name}" must be a line number, counted from 1, not ${quoted(value)}.`);
  return line;
}
