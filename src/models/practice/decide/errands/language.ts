const list = (words: string) => new Set(words.split(/\s+/));

const FILLER =
  list(`a about after again all also an and any are as at be been before but by can could did do for
  from go had has have he her here hey hi him his how i if in into is it its just let me more my new next no not now
  of off ok okay on one only or our out over please pls regarding she should so some than that the their them then there
  these they this to today tomorrow too up us usual was we were what when where which who will with would you your`);

/** Verbs that ask for something to be done in the world. */
export const ACTION_VERBS =
  list(`send email mail text sms dm message post share tell notify forward ping book schedule
  put add arrange create make write draft file order reorder buy scale resize invoice bill raise list check show`);

function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word;
}

/** The words that carry meaning, in lower case and in the singular. */
export function contentWords(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replace(/['’]\w*/g, "")
      .match(/\p{L}[\p{L}\d]*/gu) ?? [];
  return words.filter((word) => !FILLER.has(word)).map(singular);
}

/** Runs of content words, as written: "the weekly report for Sam" has "weekly report" and "Sam". */
export function phrasesOf(text: string): string[] {
  const marked = text.replace(/\p{L}[\p{L}\d'’]*/gu, (word) => (contentWords(word).length ? word : "|"));
  return marked
    .split(/[^\p{L}\d'’ -]+/u)
    .map((phrase) => phrase.trim())
    .filter((phrase) => contentWords(phrase).length > 0);
}
