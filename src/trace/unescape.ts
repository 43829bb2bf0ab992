const ESCAPE = /\\+(?:u([0-9a-fA-F]{4})|([nrt"']))|&(?:amp;)*(quot|lt|gt|amp|#x27|#39);/g;

const STANDS_FOR: Record<string, string> = {
  n: "\n",
  r: "\r",
  t: "\t",
  quot: '"',
  lt: "<",
  gt: ">",
  amp: "&",
  "#x27": "'",
  "#39": "'",
};

/** A text without the escapes that JSON, `repr` or XML put into it, however many times over. */
export const unescaped = (text: string): string =>
  text.replace(ESCAPE, (_, code?: string, letter?: string, entity?: string) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    const name = letter ?? entity ?? "";
    return STANDS_FOR[name] ?? name;
  });

/** A line without the `path:12:` or `12:` that a tool puts before it. */
export const bareLine = (line: string): string => line.replace(/^(?:[^\s:]+:)?\d+: ?/, "");
