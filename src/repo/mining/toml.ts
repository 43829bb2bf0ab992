import { parse, TomlError } from "smol-toml";
import type { Candidate } from "./candidate.ts";

const HEADER = /^\[\[?([^[\]]+)\]\]?\s*(?:#.*)?$/;
const SETTING = /^([\w.-]+)\s*=\s*(?:"([^"\\]*)"|'([^']*)'|(-?\d[\d_.]*))\s*(?:#.*)?$/;
const KEY_PART = /"([^"]*)"|'([^']*)'|[\w-]+/g;

function keysOf(dotted: string): string[] {
  return [...dotted.matchAll(KEY_PART)].map((part) => part[1] ?? part[2] ?? part[0]);
}

/** Follows `keys` down from `table`. In an array of tables, only the first is followed. */
function lookUp(table: unknown, keys: string[]): unknown {
  return keys.reduce(
    (at, key) => ((Array.isArray(at) ? at[0] : at) as Record<string, unknown>)?.[key],
    table,
  );
}

/** The parser gives no line numbers, so lines propose settings and the parsed document confirms them. */
export function tomlCandidates(text: string): Candidate[] {
  let document: unknown;
  try {
    document = parse(text);
  } catch (error) {
    if (error instanceof TomlError) return [];
    throw error;
  }
  const found: Candidate[] = [];
  let scope = "";
  let table = document;
  text.split("\n").forEach((line, at) => {
    const header = HEADER.exec(line.trim())?.[1];
    if (header) {
      scope = header.trim();
      table = lookUp(document, keysOf(scope));
    }
    const [, name, basic, literal, number] = SETTING.exec(line.trim()) ?? [];
    if (!name) return;
    const value = basic ?? literal ?? number ?? "";
    if (lookUp(table, keysOf(name)) === (number ? Number(number.replaceAll("_", "")) : value))
      found.push({ kind: "setting", name, ...(scope && { scope }), value, line: at + 1 });
  });
  return found;
}
