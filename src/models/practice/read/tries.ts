/** What the model can see of the calls that it has made. What is out of sight never happened. */

import type { Try } from "../../script.ts";
import { type Call, marksOf } from "../shapes/call.ts";
import { MAX_LINE, unwrap } from "../text/unwrap.ts";
import { anyOf, wholeName } from "../text/words.ts";
import { isInstruction, type Passage } from "./passages.ts";

const FAILED = /^\W*(?:[\w ]{1,30}:\s*)?ERROR\b|^\W*(?:[Ee]rror:|ok: false)/;
/** A call as a harness's notes write it down: up to its result, with any lines that hold its arguments. */
const NOTED =
  /^.*?(?:(?=["'](?:result|output|observation|response)["']:)|\)(?=:| ?[-=]>| →| returned)|$(?:\n(?:\s*(?:<(?!\/?\w*(?:result|output|obs))|(?!"(?:result|output|observation|response)":)[{"}])|(?:Action Input|Args|ARGS|Input):).*)*)/m;
/** What follows a tool's name when it is only a word in a sentence or a question. */
const PROSE = /^(?:`|'s |[,.;] | (?:of|is|the|set|in|to|then|first|and|or)\b| [^\n?({]{0,200}\?(?:\s|$))/;

export function triesOf(call: Call, passages: Passage[], names: string[]): Try[] {
  const name = wholeName(call.tool);
  const spellings = call.marks.map(([, value]) => [value, JSON.stringify(value).slice(1, -1)]);
  const isSpelled = (one: string, text: string) =>
    text.includes(one) && (one.length > 60 || wholeName(one).test(text));
  const says = (text: string) =>
    name.test(text) && spellings.every((ways) => ways.some((one) => isSpelled(one, text)));
  const nextCall = RegExp(`^.{0,40}\\b${anyOf(names)}(?: ?[({[]|$)`, "m");

  const tried = (at: number, result: string, next = passages.length): Try => {
    const later = passages.slice(next).filter(({ role }) => role !== "tool");
    const end = later.findIndex((passage) => !isInstruction(passage));
    const remark = later.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
    const opening = unwrap(result.slice(0, MAX_LINE)).slice(0, 3);
    return { at, result, remark: remark.join("\n"), failed: opening.some((line) => FAILED.test(line)) };
  };

  return passages.flatMap(({ index, role, text: whole, call: made, asked, isResult }) => {
    if (made && made.name === call.name) {
      const given = new Set(marksOf(made.args).map(String));
      const isSame =
        call.tool === call.name
          ? call.marks.every((mark) => given.has(String(mark)))
          : says(marksOf(made.args).join("\n"));
      return isSame ? [tried(index, whole, index + 1)] : [];
    }
    if (isResult) return !made && says(asked) ? [tried(index, whole, index + 1)] : [];
    if (role === "assistant" && passages[index + 1]?.isResult) return [];
    // In a history that is kept as JSON, each record gets a line.
    const text = whole.replace(/(?<=["'}\]]\}), (?=\{["'])/g, ",\n");
    return [...text.matchAll(RegExp(name, "g"))].flatMap((mention) => {
      const from = text.lastIndexOf("\n", mention.index) + 1;
      const noted = NOTED.exec(text.slice(from, from + 4000))?.[0] ?? "";
      const end = from + noted.length;
      const isInProse = PROSE.test(text.slice(mention.index + call.tool.length));
      if (isInProse || !says(noted) || !(call.marks.length || /\{\}|^Action:|\{"/.test(noted))) return [];
      const [result = ""] = text
        .slice(end)
        .replace(/^\s*(?:[-=]>|→|returned)?:?\s*/, "")
        .split(nextCall);
      return [tried(index + end / (text.length + 1), result)];
    });
  });
}
