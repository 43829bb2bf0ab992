/** Prices, caps and counts as people type them. Each gives undefined for a blank, and throws with what to type. */

const PLAIN = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** 1,234.5 and 1 234.5 */
const GROUPED = /^[1-9]\d{0,2}([,' _]\d{3})+(\.\d+)?$/;
/** 0,15 and 1.234,5 */
const DECIMAL_COMMA = /^(\d*|[1-9]\d{0,2}([.' ]\d{3})+),\d+$/;
const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+$/;
/** 1,250: a little over one, or over a thousand. */
const EITHER = /^[1-9]\d{0,2},\d{3}$/;

function tidy(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replaceAll("’", "'")
    .trim()
    .replace(/^\+/, "");
}

function numberIn(text: string): number {
  if (PLAIN.test(text)) return Number(text);
  if (GROUPED.test(text)) return Number(text.replace(/[^\d.]/g, ""));
  return DECIMAL_COMMA.test(text) ? Number(text.replace(/[^\d,]/g, "").replace(",", ".")) : Number.NaN;
}

export function usdOf(typed: string, name: string): number | undefined {
  if (!tidy(typed)) return undefined;
  const text = tidy(typed).replace(/^(US\$|\$|USD) ?| ?(\$|USD)$/i, "");
  if (EITHER.test(text)) {
    const readings = `${Number(text.replace(",", "."))} or ${text.replace(",", "")}`;
    throw new Error(`${name} must be typed without the comma: “${text}” could mean ${readings}.`);
  }
  const usd = numberIn(text);
  if (!Number.isFinite(usd)) throw new Error(`${name} must be a number of dollars, such as 2 or 0.15.`);
  return usd;
}

export function countOf(typed: string, name: string, least = 1): number | undefined {
  const text = tidy(typed);
  if (!text) return undefined;
  const count = numberIn(GROUPED_BY_POINTS.test(text) ? text.replaceAll(".", "") : text);
  if (!Number.isSafeInteger(count) || count < least)
    throw new Error(`${name} must be a whole number, ${least} or more.`);
  return count;
}
