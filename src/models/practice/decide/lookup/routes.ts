/** Ways to get nearer to an answer. Each gives nothing when it does not apply, or has been tried. */

import { firstUntried, type Intent } from "../../intent.ts";
import type { Reading } from "../../read/index.ts";
import { remarksIn } from "../../read/passages.ts";
import { type Call, callOf } from "../../shapes/call.ts";
import { slotFor } from "../../shapes/fields.ts";
import type { Values } from "../../shapes/fill.ts";
import {
  abilitiesOf,
  CHANGES,
  can,
  isUnknown,
  type Tool,
  takes,
  takesWindow,
  toolsAbout,
  toolsFor,
} from "../../shapes/tools.ts";
import { isSameFile, looksLikeFile, plainPath } from "../../text/places.ts";
import { isSetback } from "../../text/remarks.ts";
import { backticked, best, contentWords, wholeName } from "../../text/words.ts";
import { unlock } from "../unlock.ts";
import { type Goal, kindOf, repeatsQuestion } from "./goal.ts";
import { findPointers } from "./pointers.ts";
import { findHeading, firstUnseenLine } from "./scope.ts";

/** Lines to ask for when it is not known where in the file to look. */
const PAGE = 200;
/** Lines to ask for at a known place. The smaller ones are for a harness that refuses the first. */
const WINDOWS = [40, 15, 5];
/** Searches that may come back empty before the model concludes that the name is not there. */
const PATIENCE = 4;
const ENDINGS = ["", "\\b", "\\s*[=:]", ".*[=:]", " *[=:]", "\\W", "\\b.*", "\\s*(=|:)"];

const takesSection = (tool: Tool) =>
  takes(tool, "scope") || (/\bsection$/.test(tool.label) && takes(tool, "subject", "content"));
const longest = (texts: string[]) => best(texts, (text) => text.length)[0] ?? "";
/** The longest part of a name that means the same as plain text and as a regular expression. */
const searchable = (name: string) => longest(name.match(/[\p{L}\p{N}_.: -]+/gu) ?? [name]);
export const searchTerm = (goal: Goal) => searchable(goal.name ?? longest(contentWords(goal.topic)));

/** The shortest item of a list in sight that has every word of the topic. */
export function keyFor({ topic }: Goal, { passages }: Reading): string | undefined {
  const items = passages
    .flatMap(({ text }) => text.split(/[\n,;|"'`[\]]|: /))
    .map((item) => item.replace(/^\s*[-*] /, "").trim());
  const fits = (item: string) =>
    item.length <= 80 &&
    !/[?.]$/.test(item) &&
    contentWords(topic).every((word) => contentWords(item).includes(word));
  return best(items.filter(fits), (item) => -item.length)[0];
}

function headingTerm(scope: string, { question, path }: Goal): string {
  const last = searchable(scope.slice(scope.lastIndexOf(".") + 1));
  if (/\b(?:function|method|parameter)\b|\(\)/.test(question)) return `def ${last}`;
  if (/\bclass `/.test(question)) return `class ${last}`;
  // YAML and JSON write a nested section one word to a line.
  return /\.(?:ya?ml|json)$/.test(path ?? "") ? last : searchable(scope);
}

/** Where nothing sounds like a search, a tool of the learner's that only wants a name is taken for one. */
function searchersIn({ tools, script }: Reading, { name, scope }: Goal): Tool[] {
  const takesName = (tool: Tool) => takes(tool, "subject") && !takes(tool, "scope") && isUnknown(tool);
  const sure = toolsFor(tools, "search").filter((tool) => scope || !slotFor(tool.shape, "scope")?.required);
  return sure.length || !name
    ? sure
    : tools.filter((tool) => takesName(tool) && !script?.tools?.includes(tool.name));
}

/** `notes` is what it would write down, for a tool or a form that asks. */
export function nextStep(sight: Reading, goal: Goal, notes: string): Intent | undefined {
  const { passages, lines, tools, request } = sight;
  const { name, scope, path, trail, question } = goal;
  const [helper] = toolsFor(tools, "delegate").filter(
    (tool) => takes(tool, "task") || abilitiesOf(tool).length === 1,
  );
  const leadsOn = (tool: Tool) => takes(tool, "path", "next") && isUnknown(tool);
  const [reader = trail ? (helper ?? tools.find(leadsOn)) : undefined] = toolsFor(tools, "read");
  const searchers = trail ? [] : searchersIn(sight, goal).filter((tool) => tool !== helper);

  // Calls made for an earlier question, since answered, say nothing about this one.
  const asked = passages.findIndex((passage) => repeatsQuestion(passage.text, goal));
  const since = passages[asked - 1]?.role === "assistant" ? asked : -1;
  const answered = (call: Call) => sight.hasTried(call, since);
  const results = passages.filter(({ isResult, index }) => isResult && index > since);
  const noted = passages.filter(({ role, isResult }) => role === "user" && !isResult);
  const notedSetbacks = noted
    .flatMap((passage) => passage.lines)
    .filter((line) => !line.quoted && isSetback(line.raw));
  const troubled = results.filter(
    (one) => isSetback(remarksIn(one.lines)) || one.lines.some((line) => line.trust === "doubted"),
  );
  const setbacks = troubled.length + notedSetbacks.length + passages.filter(({ rejects }) => rejects).length;

  const call = (tool: Tool, values: Values) =>
    callOf(tool, { task: question, notes, about: kindOf(goal), ...values });
  const first = (calls: Call[], why: string) => firstUntried(sight, calls, why, since);
  const reading = (file: string, start: number, sizes: number[]) => {
    const task = `Read only \`${file}\`, and report the value or the next file. ${question}`;
    return reader
      ? sizes.map((size) => call(reader, { path: file, start, end: start + size - 1, task }))
      : [];
  };
  const open = (file: string) => reading(file, 1, setbacks > 0 ? [PAGE, ...WINDOWS] : [PAGE]);
  const isShown = (file: string) => lines.some((line) => line.path === file && line.number);

  /** Picks up below the last line that the newest reading of a file showed. */
  function readOn(file: string) {
    const isRead = passages.filter(({ asked }) => !asked || asked.includes(reader?.name ?? ""));
    const last = isRead
      .flatMap((one) => one.lines)
      .findLast((line) => line.path === file && line.number)?.number;
    if (!last || !reader || !takesWindow(reader)) return undefined;
    return first(
      reading(file, last + 1, [PAGE]),
      `It has seen ${file} only down to line ${last}, so it reads on.`,
    );
  }

  function followPointer() {
    const pointers = findPointers(sight, goal);
    const [newest] = pointers;
    const unopened = pointers.find((file) => !isShown(file) && !open(file).slice(0, 1).some(answered));
    const follow = (file?: string) =>
      file ? first(open(file), `The newest pointer in sight leads to ${file}.`) : undefined;
    if (!newest || unopened === newest) return follow(newest);
    return readOn(newest) ?? follow(isShown(newest) ? undefined : newest) ?? follow(unopened);
  }

  function readSection() {
    const heading = findHeading(sight, goal);
    const takers = tools.filter((tool) => scope && takesSection(tool));
    const subjectFor = (tool: Tool) =>
      !takes(tool, "scope") ? scope : takes(tool, "subject") ? name : undefined;
    const byName = [...toolsAbout(takers, ["section", "sett"]), ...takers].slice(0, 1);
    const whole = first(
      byName.map((tool) => call(tool, { subject: subjectFor(tool), scope, path })),
      `A tool takes a section by name, so it asks for ${scope}.`,
    );
    const [file, unseen] = [path ?? heading?.path, heading && firstUnseenLine(sight, goal, heading)];
    if (whole || !reader || !heading?.number || !file || !unseen) return whole;
    const start = unseen === heading.number + 1 ? heading.number : unseen;
    const how = takesWindow(reader)
      ? `so it reads from line ${start}`
      : `but \`${reader.name}\` lists no line range, so it asks for the whole file`;
    return first(
      [start, unseen].flatMap((from) => reading(file, from, WINDOWS)),
      `${scope} begins on line ${heading.number}, ${how}.`,
    );
  }

  /** A search may tell where a name is without showing the line, and a harness may want the line read. */
  function readAtLead() {
    const mustRead = passages.some(({ rejects, text }) => rejects && /\b(?:read|open)/i.test(text));
    const found = results.filter(({ asked }) => name && searchers.some((tool) => asked.includes(tool.name)));
    const calls = found
      .flatMap((one) => one.lines)
      .flatMap((line) => {
        const isLead = line.quoted
          ? mustRead || !line.text.trim()
          : /^\S+$/.test(line.raw) && looksLikeFile(line.raw);
        const file = isLead && (line.quoted ? line.path : plainPath(line.raw));
        return file && (!path || isSameFile(file, path))
          ? reading(file, line.number ?? 1, [line.number ? 5 : PAGE])
          : [];
      });
    return first(calls.slice(0, 10), "The search gave a place to look at, so it reads there.");
  }

  /** Tools over a store of notes: list the keys if that is possible, then fetch the one that fits. */
  function recall() {
    const stores = path ? [] : tools.filter((tool) => !takes(tool, "path"));
    const [lister] = toolsFor(stores, "list").filter((tool) =>
      /memor|keys|notes|facts/i.test(tool.label + tool.description),
    );
    const [fetcher] = toolsFor(stores, "recall").filter((tool) => tool !== lister);
    const known = (lister ?? fetcher) && keyFor(goal, sight);
    const keys = [known, goal.topic, contentWords(goal.topic).join("_")];
    const fetches = keys.flatMap((subject) => (fetcher && subject ? [call(fetcher, { subject })] : []));
    return first(
      [...(lister && !known ? [call(lister, {})] : []), ...fetches],
      "The answer is not in the messages, so it looks in the saved notes.",
    );
  }

  function askAboutTopic() {
    const about = backticked(question)[0] ?? question.match(/(?<=[a-z] )\p{Lu}[\p{L}-]+/u)?.[0];
    const unknown = tools.filter(
      (tool) => path && isUnknown(tool) && tool.shape.fields.length && !takes(tool, "command", "scope"),
    );
    const likely = [
      ...toolsAbout(tools, goal.stems),
      ...unknown.filter((tool) => takes(tool, "path")),
      ...unknown,
    ].filter((tool) => !CHANGES.test(tool.label) && !can(tool, "save", "finish", "unlock", "shell"));
    const calls = likely.map((tool) => call(tool, path ? { path } : { subject: about ?? goal.topic }));
    return name
      ? undefined
      : first(calls, "Of the tools not yet tried, this one sounds nearest to the question.");
  }

  function search(): Intent | undefined {
    const term = searchTerm(goal);
    const by = (tool: Tool, subject: string) => call(tool, { subject, path, context: scope && 25 });
    const patterns = [term, `(${term})`].flatMap((core) => ENDINGS.map((ending) => core + ending)).slice(1);
    const [main] = searchers;
    const searches = [
      ...searchers.map((tool) => by(tool, term)),
      ...(main && name ? patterns.map((one) => by(main, one)) : []),
    ];
    const made = searches.findLastIndex(answered) + 1;
    // A harness may pass results on without saying which call they answer.
    const unlabelled = Math.max(
      noted.filter(({ index }) => index > goal.askedAt).length,
      notedSetbacks.filter(({ raw }) => /^\W*[A-Z]{4}/.test(raw)).length,
    );
    const tried = made || (results.length ? 0 : unlabelled);
    const searcher = searchers[tried];
    const heading = main && scope ? [by(searcher ?? main, headingTerm(scope, goal))] : [];
    // Constants and a project's own settings tend to stand at the top of their file.
    const isNearTop =
      path && (/^[A-Z_\d]+$/.test(`${name}`) || path.endsWith(".toml")) && looksLikeFile(path);
    const isSerial = request.parallel_tool_calls === false || searches[0]?.text !== undefined;
    const glance =
      isNearTop && !scope && !isSerial && reader && takesWindow(reader) ? reading(path, 1, [12]) : [];
    const together = searcher ? [...searches.slice(tried, tried + 1), ...heading, ...glance] : heading;
    if (isSerial && question.includes("`[")) together.reverse();
    const calls = together.filter((one) => !answered(one) && (searcher || made));
    const why = `Nothing in the messages answers the question, so it searches with \`${calls[0]?.tool}\``;
    if (calls.length)
      return {
        calls,
        why: calls[1] && !isSerial ? `${why}, and makes a second, independent call at once.` : `${why}.`,
      };
    const isInUse = lines.some((line) => line.quoted && wholeName(goal.topic).test(line.text));
    const patience = scope || path ? searchers.length : isInUse ? Infinity : PATIENCE;
    const next = tried - setbacks < patience ? searches.slice(tried, tried + 1) : [];
    return first(next, "No result so far gives a value that it can use, so it searches another way.");
  }

  /** What it would ask a tool that finds tools for. */
  function missingTool(): string | undefined {
    if (!name) return toolsAbout(tools, goal.stems).some(isUnknown) ? undefined : `${kindOf(goal)} of a file`;
    if (!reader && (trail || findHeading(sight, goal) || findPointers(sight, goal).length))
      return "read lines of a file";
    const canFind = searchers.length || trail || tools.some((tool) => scope && takesSection(tool));
    return canFind ? undefined : `${kindOf(goal)} ${scope ? "search" : "contents"}`;
  }

  const need = missingTool();
  const listers = trail || searchers.length ? [] : toolsFor(tools, "list");
  const outlines = listers.filter((tool) => scope && /section|outline/.test(tool.label));
  const each = (some: Tool[], values: Values) => some.map((tool) => call(tool, values));
  const named = path && !trail && looksLikeFile(path) ? path : undefined;
  return (
    (need ? unlock(sight, need) : undefined) ??
    followPointer() ??
    readSection() ??
    readAtLead() ??
    recall() ??
    askAboutTopic() ??
    search() ??
    first(
      each(helper && !trail ? [helper] : [], { subject: question, path }),
      "It hands the question to a helper.",
    ) ??
    first(each(outlines, { path }), "It looks for the heading in an outline.") ??
    (named
      ? (first(open(named), `The question names ${named}, so it opens that file.`) ?? readOn(named))
      : undefined) ??
    first(each(listers.slice(0, 1), { path: "." }), "No tool sounds like a search, so it lists the files.")
  );
}
