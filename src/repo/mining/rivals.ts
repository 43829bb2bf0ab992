/** A word, and then the `=` or `:` that follows it, if one does. */
const WORD = /([\w.-]+)(?:["'\]]{0,2}[ \t]*((?:[-+|&^%]|\*\*?|\/\/?|<<|>>)?=(?!=)|:))?/g;

/**
 * How often `text` seems to give each of `names` (in lower case) a value. It reads any language, and errs
 * towards counting: `self.name = x`, `f(name=x)`, `"name": x` and `--name=x` could all mislead a reader.
 */
export function countAssignments(text: string, names: ReadonlySet<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const match of text.matchAll(WORD)) {
    const [whole, word = "", operator] = match;
    if (!operator || (operator === ":" && endsCondition(text, match.index, whole.length))) continue;
    const dotted = word.toLowerCase().replace(/^-+/, "");
    for (const name of new Set([dotted, dotted.slice(dotted.lastIndexOf(".") + 1)]))
      if (names.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

/** `if size > LIMIT:` gives `LIMIT` no value, whereas a line of YAML such as `limit:` does. */
function endsCondition(text: string, start: number, length: number): boolean {
  if (text[start + length] !== "\n") return false;
  return /\w/.test(text.slice(text.lastIndexOf("\n", start) + 1, start));
}
