/** Turns text back into plain lines, however a harness has wrapped or encoded it. */

import { locate, looksLikeFile } from "./places.ts";

const MAX_DEPTH = 6;
/** No rule needs more of a line than this, and the cap keeps every pattern quick. */
export const MAX_LINE = 2000;

const TAG = /<\/?[a-z_]+(?:[\w-]*)(?: [^<>]{0,200})?>/i;
const TAGGED_FACT =
  /^\s*(?:<\w+>)?<(?:\w+ (?:subject|key|topic)="|(?:fact|item) name="|(?:subject|key|name)>)([^"<]+)(?:">|<\/\w+>\s*<value>)([^<]+)(?:<\/\w+>)+/;
const LABEL =
  /^(.{0,300}?(?:[)}]|\b(?:results?|output|observation|returned|gave|said|says|context|notes?|memory))\s?(?:->|=>|→|:))\s+(?=\S)/i;
const BEFORE_RESULT = /^([^[{"'`]{1,80}?:) (?=\d+: |\[["'{(]|\{["']|["'].*\\n)/;
const PYTHON_TOKEN = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\b(?:True|False|None)\b|[()]/g;
const AS_JSON: Record<string, string> = { True: "true", False: "false", None: "null", "(": "[", ")": "]" };

const PATH_KEY = /^(?:path|file|filename|file_?path|source)$/i;
const NUMBER_KEY = /^(?:line|lineno|line_?(?:no|num|number)|n|no|number)$/i;
const BODY_KEY =
  /^(?:text|content|contents|line|lines|code|snippet|match|matches|hits|results?|output|data|body|facts?|notes?|memory|memories)$/i;
const SUBJECT_KEY = /^(?:key|name|subject|topic|fact|label)$/i;

export function unwrap(text: string, depth = 0): string[] {
  if (depth > MAX_DEPTH) return splitLines(text).flatMap(pieces);
  const block = literalBlock(text);
  if (!block) return linesOf(text, depth);
  return [
    ...linesOf(block.before, depth),
    ...flatten(block.value, depth + 1),
    ...linesOf(block.after, depth),
  ];
}

const splitLines = (text: string) => (text ? text.split(/\r\n?|\n/) : []);

/** A very long line is read in pieces that end with a sentence, where it has any. */
function pieces(line: string): string[] {
  if (line.length <= MAX_LINE) return [line];
  return line.split(/(?<=[.!?;]) /).map((piece) => piece.slice(0, MAX_LINE));
}

function linesOf(text: string, depth: number): string[] {
  return splitLines(text).flatMap((line) => unwrapLine(line, depth));
}

function unwrapLine(line: string, depth: number): string[] {
  const head = line.slice(0, MAX_LINE);
  if (locate(head)?.lead === "" || depth > MAX_DEPTH) return pieces(line);
  const whole = parseLiteral(line);
  if (whole !== undefined) return flatten(whole, depth + 1);
  const cells = /^\| (.+) \|$/.exec(head)?.[1]?.split(/ +\| +/);
  if (cells) return [cells.join(/^\d+$/.test(`${cells.at(-2)}`) ? ":" : ": ")];
  const fact = TAGGED_FACT.exec(head);
  if (fact) return [`${fact[1]}: ${fact[2]}`, ...linesOf(line.slice(fact[0].length), depth)];
  const tag = TAG.exec(head);
  if (tag?.index === 0) {
    const inside = line.slice(tag[0].length).replace(/<\/[\w-]+>$/, "");
    return inside ? [tag[0], ...unwrapLine(inside, depth + 1)] : [line];
  }
  const label = LABEL.exec(head) ?? BEFORE_RESULT.exec(head);
  if (label) return [label[1] as string, ...unwrapLine(line.slice(label[0].length), depth + 1)];
  return pieces(line.includes("\\n") ? line.replace(/\\n/g, "\n") : line).flatMap(splitOrKeep);
}

const splitOrKeep = (line: string) => (line ? splitLines(line) : [""]);

/** JSON that was printed over several lines. */
function literalBlock(text: string): { before: string; value: unknown; after: string } | undefined {
  const start = /(?<=^|: )[[{]$/m.exec(text)?.index;
  const end = Math.max(text.lastIndexOf("\n}"), text.lastIndexOf("\n]")) + 2;
  const value = start === undefined ? undefined : parseLiteral(text.slice(start, end));
  return value === undefined ? undefined : { before: text.slice(0, start), value, after: text.slice(end) };
}

/** JSON, or what Python's `str()` makes of the same data. */
export function parseLiteral(text: string): unknown {
  const trimmed = text.trim();
  if (!/^[[{"'(]/.test(trimmed) || !/[\]}"')]$/.test(trimmed)) return undefined;
  return parseJson(trimmed) ?? parseJson(trimmed.replace(PYTHON_TOKEN, pythonTokenAsJson));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function pythonTokenAsJson(token: string): string {
  if (!token.startsWith("'")) return AS_JSON[token] ?? token;
  const swap = (part: string) => (part === '"' ? '\\"' : part === "\\'" ? "'" : part);
  return `"${token.slice(1, -1).replace(/\\.|"/g, swap)}"`;
}

const isScalar = (value: unknown) => value === null || typeof value !== "object";

function flatten(value: unknown, depth: number, subject = ""): string[] {
  if (value === null || depth > MAX_DEPTH) return [];
  if (isScalar(value)) {
    const text = String(value);
    const isBody = !subject || text.includes("\n") || locate(text.slice(0, MAX_LINE))?.number !== undefined;
    return isBody ? unwrap(text, depth) : pieces(`${subject}: ${text}`);
  }
  if (!Array.isArray(value)) return flattenObject(Object.entries(value as object), depth, subject);
  if (value.length <= 3 && value.every(isScalar) && typeof value.at(-2) === "number")
    return pieces(value.join(":"));
  const lines = value.flatMap((item) => flatten(item, depth + 1, subject));
  // The key over a list of quoted lines may say how far to trust them.
  return subject && locate(lines[0]?.slice(0, MAX_LINE) ?? "")?.path ? [`## ${subject}`, ...lines] : lines;
}

function flattenObject(entries: [string, unknown][], depth: number, subject: string): string[] {
  const field = (key: RegExp, fits: (value: unknown) => boolean) =>
    entries.find(([name, value]) => key.test(name) && fits(value));
  const isOneLine = (value: unknown) => typeof value === "string" && !value.includes("\n");
  const path = field(PATH_KEY, isOneLine);
  const number = field(NUMBER_KEY, (value) => isScalar(value) && /^\d+$/.test(String(value)));
  const body = entries.find((entry) => entry !== number && BODY_KEY.test(entry[0]) && isOneLine(entry[1]));
  const isCounted = entries.every((entry) => entry === body || /number|boolean/.test(typeof entry[1]));
  if (body && path && entries.length === 2 && looksLikeFile(`${path[1]}`))
    return pieces(`${path[1]}: ${body[1]}`);
  if (body && (number || (isCounted && locate(`${body[1]}`.slice(0, MAX_LINE))?.path))) {
    const others = entries.filter((entry) => ![path, number, body].includes(entry) && isScalar(entry[1]));
    const lead = others.length ? `[${others.map((entry) => entry.join(": ")).join("; ")}] ` : "";
    const place = !number ? "" : path ? `${path[1]}:${number[1]}:` : `${number[1]}: `;
    return pieces(lead + place + body[1]);
  }
  const name = field(SUBJECT_KEY, isOneLine);
  const stated = field(/^value$/i, isScalar) ?? (entries.length === 2 ? body : undefined);
  if (name && stated && name !== stated && stated[1] !== null) return pieces(`${name[1]}: ${stated[1]}`);
  return entries.flatMap(([key, value]) =>
    flatten(value, depth + 1, BODY_KEY.test(key) ? subject : `${subject} ${key}`.trim()),
  );
}
