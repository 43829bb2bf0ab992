import { readDate, STAMP } from "./dates.ts";
import { contentWords } from "./language.ts";

/** One remembered thing, and when it was said if the context tells. */
export interface Entry {
  text: string;
  said?: number | undefined;
}

const OPENS_ENTRY = /^\s*(?:[-*•|[(]|\d+[.)] |\d{4}[-/]\d\d)/;
const DATE_LABEL = /^(?:date|time|timestamp|said|sent|\w+day)$/;

/** Undoes JSON, Python's `repr` and XML far enough that each record has a line to itself. */
function recordLines(text: string): string[] {
  const unwrapped = text
    .replace(/\{[^{}]*\}|<(\w+)[^<>]*>[^<>]*<\/\1>/g, (record) =>
      record.length > 800 ? record : record.replace(/\n\s*/g, " "),
    )
    .replace(/\\+u([\da-f]{4})/gi, (_whole, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\+n/g, "\n")
    .replace(/\\+(["'])/g, "$1")
    .replace(/(?<=[}\])]),\s*(?=[{[(]["'\d\s])|(?<=<\/(\w+)>)\s*(?=<\1\b)/g, "\n\n")
    .replace(/<\/?\w+>/g, " ");
  const lines: string[] = [];
  for (const line of unwrapped.split("\n")) {
    const open = lines.at(-1) ?? "";
    const continues =
      line.trim() && !OPENS_ENTRY.test(line) && !/^\s*["'{#]/.test(line) && OPENS_ENTRY.test(open);
    if (continues) lines[lines.length - 1] = `${open} ${line.trim()}`;
    else lines.push(line);
  }
  return lines;
}

/** A line with several stamps holds several entries. The stamps all lead, or all trail. */
function splitAtStamps(line: string): Entry[] {
  const stamps = line.match(STAMP) ?? [];
  const pieces = line.split(STAMP);
  if (stamps.length < 2)
    return [{ text: pieces.join(" "), said: stamps[0] ? readDate(stamps[0]) : undefined }];
  const lead = contentWords(pieces.at(-1) ?? "").length > 0;
  return stamps.map((stamp, at) => ({ text: pieces[lead ? at + 1 : at] ?? "", said: readDate(stamp) }));
}

/** Splits a message into entries, however a harness has listed, wrapped or encoded them. */
export function entriesOf(message: string): Entry[] {
  let heading: number | undefined;
  return recordLines(message)
    .flatMap(splitAtStamps)
    .flatMap(({ text, said }) => {
      const onlyADate = contentWords(text).every((word) => word !== "today" && DATE_LABEL.test(word));
      if (said !== undefined) heading = onlyADate && !/today/i.test(text) ? said : undefined;
      // Fields of one object belong together. Strings in a list do not.
      const pieces = /["']\s*:/.test(text) && text.includes("{") ? [text] : text.split(/["'],\s*["']| \| /);
      return pieces
        .filter((piece) => /[\p{L}\d]/u.test(piece))
        .map((piece) => ({ text: piece, said: said ?? heading }));
    });
}
