/** Which file and line a piece of text comes from. */

const ENDING =
  /[^.\s]\.(?:pyi?|toml|ini|cfg|conf|ya?ml|json|txt|md|rst|log|csv|in|sh|html|js|ts)$|^\.[a-z][\w-]+$/;
const PATH = String.raw`[\p{L}\p{M}\d_.@+/-]+`;
const ANY_PATH = new RegExp(PATH, "gu");
const PATH_AND_NUMBER = new RegExp(
  String.raw`(?<!${PATH.slice(0, -1)})(${PATH})\x60?(?:[:#]|[ ,|(]{1,3}(?=lines? |L\d)| \| )\s?(?:lines? |L)?(\d+)[)\]]?(?: ?[:|\t]| - |-(?!\d)|$| )`,
  "gu",
);
const NUMBER =
  /^((?:\[[^\]]{1,60}\] ?|[A-Z]{4,20}:? )?)\s{0,8}(?:[-*>] )?(?:L|[Ll]ine )?(\d+)(?: ?[|\t→]|:(?!\d\d)|-(?=[a-z_[ ]|$)) ?/;
/** A line that opens with a path may have any character in it, once it is inside a folder or a bracket. */
const WHOLE_PATH = new RegExp(String.raw`^(${PATH}(?:(?:/| \()[^:\x60"]{0,200}?)?\.\w{1,4}):(\d+):`, "u");
/** How grep prints the lines around a match. */
const CONTEXT_LINE = /^([^\s:]{1,200}?\.[a-z]{1,4})-(\d+)-/;
const PATH_ALONE = new RegExp(String.raw`^(?:[-*] )?\[?(${PATH})(?::|\] )(?= ?\S)`, "u");

export const looksLikeFile = (text: string) => ENDING.test(text.slice(text.lastIndexOf("/") + 1));

export function looksLikePath(text: string): boolean {
  return (
    !text.includes("://") &&
    (looksLikeFile(text) || (text.includes("/") && text.match(ANY_PATH)?.[0] === text))
  );
}

export const plainPath = (path: string) => path.replace(/(?<=^|\/)\.?(?:\/|$)/g, "").replace(/\/$/, "");

/** A harness may have dropped the folders from `seen`. */
export function isSameFile(seen: string, wanted: string): boolean {
  return seen === wanted || (!seen.includes("/") && wanted.endsWith(`/${seen}`));
}

export function filesIn(text: string): string[] {
  if (!/\.[a-z]/.test(text)) return [];
  return (text.match(ANY_PATH) ?? [])
    .filter((token) => token.includes("."))
    .map((token) => plainPath(token.replace(/\.$/, "")))
    .filter(looksLikeFile);
}

/** The number that a line has in a list: `[3]`, `3.` or `3:`. */
export function listedAs(line: string): number | undefined {
  const number = /^\W{0,2}(\d+)[\].):]/.exec(line)?.[1];
  return number === undefined ? undefined : Number(number);
}

interface Place {
  /** Whatever stood before the place. */
  lead: string;
  path?: string;
  number?: number;
  text: string;
}

/** `named` are paths that the request spells out, and so may have any shape. */
export function locate(line: string, named: readonly string[] = []): Place | undefined {
  for (const path of named) {
    const hit = line.replace(/^\.\//, "").startsWith(`${path}:`) && /:(\d+):(.*)/s.exec(line);
    if (hit) return { lead: "", path, number: Number(hit[1]), text: hit[2] ?? "" };
  }
  const [start, lead = "", number] = NUMBER.exec(line) ?? [];
  if (start) return { lead, number: Number(number), text: line.slice(start.length) };
  const hit =
    WHOLE_PATH.exec(line) ??
    CONTEXT_LINE.exec(line) ??
    [...line.matchAll(PATH_AND_NUMBER)].find(([, path = ""]) => looksLikePath(path)) ??
    PATH_ALONE.exec(line);
  if (!hit?.[1] || !looksLikePath(hit[1])) return undefined;
  const [before, text] = [line.slice(0, hit.index), line.slice(hit.index + hit[0].length)];
  const place = { path: plainPath(hit[1]), number: Number(hit[2]) || undefined };
  // "X = 5 (a.py:3)" gives its place last.
  return text.trim() || !/[([]$/.test(before)
    ? { lead: before, ...place, text }
    : { lead: "", ...place, text: before.slice(0, -1).trimEnd() };
}
