import { getEntry, render } from "astro:content";

export interface GlossaryEntry {
  anchor: string;
  /** The entry's first sentence, without Markdown. */
  gist: string;
}

async function readGlossary(): Promise<Map<string, GlossaryEntry>> {
  const page = await getEntry("docs", "glossary");
  if (!page?.body) throw new Error("The glossary is missing.");
  const { headings } = await render(page);
  const entries = new Map<string, GlossaryEntry>();
  for (const [, term = "", sentence = ""] of page.body.matchAll(/^### (.+)\n\n([\s\S]+?\.)(?=\s|$)/gm)) {
    const gist = sentence.replace(/\[(.+?)\]\(.+?\)/g, "$1").replace(/[`*]/g, "");
    const anchor = headings.find(({ text }) => text === term)?.slug;
    if (anchor) entries.set(term.toLowerCase(), { anchor, gist });
  }
  return entries;
}

let glossary: ReturnType<typeof readGlossary> | undefined;

/** Finds a term in any letter case, or its plural in -s. Throws when the glossary lacks it. */
export async function lookUp(term: string): Promise<GlossaryEntry> {
  glossary ??= readGlossary();
  const entries = await glossary;
  const wanted = term.trim().replace(/\s+/g, " ").toLowerCase();
  const entry = [wanted, wanted.replace(/s$/, ""), wanted.replace(/es$/, "")]
    .map((spelling) => entries.get(spelling))
    .find(Boolean);
  if (!entry) throw new Error(`The glossary has no "${term}". Add it, or name an entry with <Term of="…">.`);
  return entry;
}
