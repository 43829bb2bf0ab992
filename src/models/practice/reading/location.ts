import { looksLikePath, plainPath } from "./paths.ts";

/** A line of some file, as a tool or a harness has printed it. */
export interface Location {
  /** Whatever stood before the place. */
  lead: string;
  path?: string;
  number?: number;
  text: string;
}

const PATH_AND_NUMBER =
  /(?<![\w.@+/-])([\w.@+/-]+)`?(?:[:#]|[ ,|(]{1,3}(?=lines? |L\d)| \| )\s?(?:lines? |L)?(\d+)[)\]]?(?: ?[:|\t]| - |-(?!\d)|$| )/;
const NUMBER =
  /^((?:\[[^\]]{1,60}\] ?|[A-Z]{4,20}:? )?)\s{0,8}(?:[-*>] )?(?:L|[Ll]ine )?(\d+)(?: ?[|\t→]|:(?!\d\d)) ?/;
/** How grep prints the lines around a match. */
const CONTEXT_LINE = /^([\w.@+/-]{1,200}?\.[a-z]{1,4})-(\d+)-/;
const PATH = /^(?:[-*] )?\[?([\w.@+/-]+)(?::|\] )(?= ?\S)/;

export function locate(line: string): Location | undefined {
  const numbered = NUMBER.exec(line);
  if (numbered) {
    return { lead: numbered[1] ?? "", number: Number(numbered[2]), text: line.slice(numbered[0].length) };
  }
  const context = CONTEXT_LINE.exec(line);
  if (context?.[1] && looksLikePath(context[1])) {
    return {
      lead: "",
      path: plainPath(context[1]),
      number: Number(context[2]),
      text: line.slice(context[0].length),
    };
  }
  const hit = PATH_AND_NUMBER.exec(line);
  if (hit?.[1] && looksLikePath(hit[1])) {
    const text = line.slice(hit.index + hit[0].length);
    const lead = line.slice(0, hit.index);
    // "X = 5 (a.py:3)" gives its place last.
    const place = { path: plainPath(hit[1]), number: Number(hit[2]) };
    return text.trim() || !/[([]$/.test(lead)
      ? { lead, ...place, text }
      : { lead: "", ...place, text: lead.slice(0, -1).trimEnd() };
  }
  const named = PATH.exec(line);
  if (named?.[1] && looksLikePath(named[1])) {
    return { lead: "", path: plainPath(named[1]), text: line.slice(named[0].length) };
  }
  return undefined;
}
