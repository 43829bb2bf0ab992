/** Reads the value that a line of code or configuration gives to a name. */

import { escapePattern } from "../../../../basics/escape-pattern.ts";
import { memoized } from "../../text/memoized.ts";

export interface Assignment {
  value: string;
  /** The line is about this name, and does not merely pass it along. */
  defines: boolean;
  /** The value is worked out by code, so the line does not tell it. */
  computed: boolean;
}

const STRING = /^[rbuRBU]{0,2}(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')|^`+([^`]+)`+/;
const TYPE = /^(?:int|str|float|bool|bytes|list|dict|tuple|set|object|Any|Path|Final|Optional)\b/;

export const assignmentReader = memoized((name: string) => {
  const key = `(?<![\\w-]|(?<!self|cls)\\.)["'\`*]{0,2}${escapePattern(name)}["'\`*]{0,2}`;
  const withEquals = new RegExp(
    `${key}(?:\\s?:\\s?(?:[\\w.|"' ]|\\[[^=]{0,80}\\]){1,80}?)?\\s*=(?!=)\\s*(?=\\S)`,
  );
  const withColon = new RegExp(`${key}\\s?(?:(?::|->|=>)\\s+|(?<=["']):)(?=\\S)`);
  return (text: string, path?: string): Assignment | undefined => {
    if (!text.includes(name)) return undefined;
    const inPython = path?.endsWith(".py") ?? false;
    const equals = withEquals.exec(text);
    const colon = withColon.exec(text);
    const colonFirst =
      colon && (!equals || /\.ya?ml$/.test(path ?? "") || /^["']|[<>~!]=$/.test(after(colon, equals)));
    const match = colonFirst ? colon : equals;
    if (!match) return undefined;
    const before = text.slice(0, match.index);
    const rest = text.slice(match.index + match[0].length).trim();
    if (colonFirst && (inPython ? !/["']/.test(match[0]) : TYPE.test(rest))) return undefined;
    const inBrackets = /[({]/.test(before) && !/[)}]\W*$/.test(before);
    const defines = !/^\s*#/.test(before) && (!inBrackets || /\bdef /.test(before));
    return {
      ...readValue(rest, inBrackets || inPython, inPython),
      defines: defines && !(inPython && colonFirst),
    };
  };
});

/** What lies between the two readings of `name: >=1` tells a value from a type. */
function after(colon: RegExpExecArray, equals: RegExpExecArray): string {
  return equals[0].slice(colon[0].length).trim();
}

function readValue(rest: string, endsAtComma: boolean, inPython: boolean): Omit<Assignment, "defines"> {
  const string = STRING.exec(rest);
  if (string) return { value: string[1] ?? string[2] ?? string[3] ?? "", computed: false };
  const number = /^[-+]?\.?\d[\w.]*(?=\s*(?:[)\]}]|,\s*(?:$|[)*/#]|[A-Za-z_]\w*\s*[:=])))/.exec(rest);
  if (number) return { value: number[0], computed: false };
  const whole = rest.replace(inPython ? /\s*[#;].*/ : /\s[#;] .*/, "").trim();
  if (/^[\w.]+\(/.test(whole)) return { value: whole, computed: true };
  const value = (endsAtComma ? whole.replace(/[,)}\]].*/, "") : whole.replace(/,$/, "")).trim();
  const literal = /^[-+]?\.?\d|^(?:True|False|None)$/.test(value);
  return { value, computed: /^[[({|>]?$/.test(value) || (inPython && !literal) };
}
