import type { Random } from "../../basics/seeded.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import { linesOf } from "../../repo/tools.ts";

const QUALITIES =
  "base basic brief classic common compact core custom extra fast full inner legacy light local long minimal native plain quiet shared short simple strict".split(
    " ",
  );
const THINGS =
  "batch build cache check config data entry group index item layout list mode name output report result run scope setup stage store style suite".split(
    " ",
  );

/** One of hundreds of values that look like `value`, so that two draws almost never agree. */
export function wrongValue(value: string, random: Random): string {
  for (;;) {
    const drawn = valueLike(value, random);
    if (drawn.toLowerCase() !== value.toLowerCase()) return drawn;
  }
}

function valueLike(value: string, random: Random): string {
  if (/^-?\d*\.\d+$/.test(value)) {
    const hundredths = random.int(1, Math.max(600, Math.min(1e9, Math.abs(Number(value)) * 300)));
    return `${value.startsWith("-") ? "-" : ""}${(hundredths / 100).toFixed(2).replace(/0$/, "")}`;
  }
  const version = /(\d+)\.\d+(?:\.\d+)?/.exec(value);
  if (version) {
    const patch = random.float() < 0.8 ? `.${random.int(0, 9)}` : "";
    return value.replace(version[0], `${Number(version[1]) + random.int(0, 1)}.${random.int(0, 24)}${patch}`);
  }
  const number = [...value.matchAll(/\d[\d_]*/g)].at(-1);
  if (number) {
    const size = Math.min(1e9, Number(number[0].replaceAll("_", "")));
    const step = size >= 10_000 ? 10 ** (String(size).length - 3) : 1;
    return splice(value, number, String(random.int(2, Math.max(500, Math.ceil((size * 3) / step))) * step));
  }
  // The first word, so that the ending of a file's name stays.
  const word = /[A-Za-z]+/.exec(value);
  const words = [random.pick(QUALITIES), random.pick(THINGS)].join(/[-_ ]/.exec(value)?.[0] ?? "-");
  if (!word) return `${value}${words}`;
  return splice(value, word, word[0] === word[0].toUpperCase() ? words.toUpperCase() : words);
}

function splice(text: string, match: RegExpExecArray, replacement: string): string {
  return text.slice(0, match.index) + replacement + text.slice(match.index + match[0].length);
}

export function lineOf(files: Files, { path, line }: Fact): string {
  return linesOf(files.get(path) ?? "")[line - 1] ?? "";
}

/** The fact's line with another value in it. It stays as it is if the value is not written there. */
export function withValue(line: string, fact: Fact, value: string): string {
  const name = fact.name.replaceAll(".", "\\.");
  const lead = new RegExp(`(?<![\\w-])${name}["']?\\s*(?::[^=]*?=(?=[ "'\\d-])|[=:])`).exec(line);
  const after = (from: number) => line.indexOf(fact.value, from);
  // In YAML, what looked like a type may be the start of the value.
  const at = lead
    ? [after(lead.index + lead[0].length), after(lead.index + fact.name.length)].find((index) => index >= 0)
    : undefined;
  return at === undefined ? line : line.slice(0, at) + value + line.slice(at + fact.value.length);
}
