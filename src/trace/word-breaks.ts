/** A shorter run of characters fits on a line of a phone. */
const LONG_RUN = /\S{24,}/g;

/** After the marks that part a path, a call or a line of grep. */
const BETWEEN_NAMES = /(?<=[/(,=:;{[]|\\n|[a-z]\.(?=[a-z_]{4}))(?=[\w"'{[])/i;
/** A name that is too long for any line parts at its underscores. */
const LONG_NAME = 32;
const BETWEEN_WORDS = /(?<=[^_]_)(?=[^_])/;

/** The text in pieces, between which a line may break although there is no space. */
export function atBreaks(text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { 0: run, index } of text.matchAll(LONG_RUN)) {
    const names = run.split(BETWEEN_NAMES);
    let at = index;
    for (const part of names
      .flatMap((name) => (name.length > LONG_NAME ? name.split(BETWEEN_WORDS) : name))
      .slice(0, -1)) {
      at += part.length;
      pieces.push(text.slice(from, at));
      from = at;
    }
  }
  return [...pieces, text.slice(from)];
}
