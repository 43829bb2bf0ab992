const PREVIEW_LINES = 6;
const PREVIEW_CHARACTERS = 600;
/** The most text that one card puts on the page at a time. */
export const PAGE_CHARACTERS = 12_000;

export function lineCount(text: string): number {
  let lines = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** The start of a long text, or null when folding would hide too little to be worth a click. */
export function previewOf(text: string): string | null {
  if (text.length <= PREVIEW_CHARACTERS * 2 && lineCount(text) <= PREVIEW_LINES * 2) return null;
  return text.slice(0, PREVIEW_CHARACTERS).split("\n", PREVIEW_LINES).join("\n").toWellFormed();
}

/** Pieces that join to the whole text, cut after a line where one ends in the second half. */
export function pagesOf(text: string): string[] {
  const pages: string[] = [];
  for (let from = 0; from < text.length; ) {
    let page = text.slice(from, from + PAGE_CHARACTERS);
    if (from + page.length < text.length) {
      const lineEnd = page.lastIndexOf("\n") + 1;
      page = lineEnd > PAGE_CHARACTERS / 2 ? page.slice(0, lineEnd) : page.replace(/[\ud800-\udbff]$/, "");
    }
    pages.push(page);
    from += page.length;
  }
  return pages;
}
