/** What a tool can do, judged by its name, its description and its parameters. */

import { anyOf, overlap, ranked, wordsOf } from "../text/words.ts";
import { type Field, type Purpose, slotFor, slotsOf } from "./fields.ts";

export interface Tool {
  name: string;
  /** The name in words: "read file". */
  label: string;
  description: string;
  /** Its parameters. With `parts`, a call to it is written as text. */
  shape: Field;
  /** What a call to it travels in: a shell, a text protocol, a tool with several modes. */
  carrier?: Tool;
}

export function tool(name: string, description: string, shape: Field, carrier?: Tool): Tool {
  return { name, label: wordsOf(name).join(" "), description: description.slice(0, 2000), shape, carrier };
}

/** Words that speak for an ability, and words that speak against it. */
const SIGNS = {
  search: [
    "grep|rg|search\\w*|find\\w*|look ?up|looks up|locates?|match\\w*|quer(?:y|ies)|scans?|regex|regular expression|definition|defined",
    "file ?names?|files by name|memory|memories|owners?|owns|web|tools?",
  ],
  read: [
    "read\\w*|open\\w*|cat|view\\w*|shows?|contents?|fetch\\w*|prints?|slice|window|inspect|visit|get (?:file|lines|section|record)|lines of|text of",
    "memory|memories|owners?|owns|metadata|director(?:y|ies)|folders?|tools?",
  ],
  list: ["lists?|ls|dir|tree|keys|outline", "match\\w*|tools"],
  save: [
    "saves?|stores?|remember|memori[sz]e|writes?|put|set|add|keep|record|upsert|update|note",
    "delete|recall|reads?|get|files?|search",
  ],
  recall: [
    "recall\\w*|retrieves?|memory|memories|remembered|saved|stored|notes?|facts?",
    "save|store|remember|write|put|set|add|update|delete|forget|list",
  ],
  tidy: ["compact|forget|clear|drop|prune|discard|release|checkpoint", "files?"],
  check: ["verify|confirm|validate|check", "search|grep|read|find|tests?|out"],
  finish: [
    "submit\\w*|final|finish|done|answer|respond|reply|report|complete|completion|result|conclu\\w+|ends? the|deliver",
    "search|read|quer\\w+|find|look\\w*|get|send|ask|verify|check",
  ],
  shell: ["bash|shell|sh|terminal|commands?|cli", "python"],
  delegate: [
    "delegate\\w*|(?:sub ?)?agents?|assistant|helper|worker|research\\w*|spawn|ask|task|investigate|explore\\w*",
    "user|human|transfer|complete|done",
  ],
  unlock: [
    "tools?|toolsets?|skills?|capabilit\\w+|transfer|hand ?off|route|switch",
    "call|run|invoke|execute",
  ],
};
export type Ability = keyof typeof SIGNS;

const PATTERNS = new Map(
  Object.entries(SIGNS).map(([key, signs]) => [key, signs.map((words) => RegExp(`\\b(?:${words})\\b`, "g"))]),
);
const DISCOURAGED =
  /^[^.]*\b(?:stale|deprecated|outdated|obsolete|out of date)\b|\b(?:do not|don't|never) use(?: this|\.|$)/i;

/** A tool with such a name is never called to look at something, whatever its parameters suggest. */
export const CHANGES =
  /^(?:create|write|edit|send|post|delete|remove|update|append|refund|apply|move|rename|place|book)\b/;

export const takes = (one: Tool, ...purposes: Purpose[]) => slotFor(one.shape, ...purposes) !== undefined;
export const takesWindow = (one: Tool) => takes(one, "start", "range", "line", "page");

/** Whether the parameters leave room for the ability, whatever the words say. */
function hasShapeFor(one: Tool, ability: Ability): boolean {
  const slots = slotsOf(one.shape);
  if (takes(one, "command")) return ability === "shell";
  if (ability === "search")
    return slots.some(({ purpose }) => !purpose || /subject|content|args/.test(purpose));
  if (ability === "save")
    return (
      slots.length > 0 &&
      !slots.some(({ name }) => /^(?:file_?)?(?:path|name)$/.test(name) && takes(one, "path"))
    );
  if (ability === "delegate") return slots.length > 0;
  if (ability !== "read") return ability !== "shell";
  const needsSubject = slots.some((slot) => slot.purpose === "subject" && slot.required && !slot.nullable);
  return slots.length > 0 && (!!one.carrier || !needsSubject || !takes(one, "path") || takes(one, "scope"));
}

function fitness(one: Tool, ability: Ability): number {
  const [pro = /$^/, con = /$^/] = PATTERNS.get(ability) ?? [];
  // Later sentences tend to speak of other tools: "Use grep first."
  const summary = one.description.toLowerCase().split(/\.\s/)[0] ?? "";
  const named = one.label.search(pro) >= 0;
  if (one.label.search(con) >= 0 || (summary.search(con) >= 0 && !named) || !hasShapeFor(one, ability))
    return 0;
  // A call that changes something, or ends the task, is not made on a passing word.
  const isHarmless = /search|read|list|recall|shell|delegate/.test(ability);
  if (isHarmless && CHANGES.test(one.label)) return 0;
  if (!isHarmless && !named && summary.replace(/^\w+ (?:the|your) (?=final)/, "").search(pro) !== 0) return 0;
  const words = (named ? 3 : 0) + Math.min(3, new Set(summary.match(pro)).size);
  const isRanged = ability === "read" && takesWindow(one) && (words > 0 || !takes(one, "subject", "content"));
  return (words + (isRanged ? 4 : 0)) / (DISCOURAGED.test(one.description) ? 100 : 1);
}

/** From the tool that sounds most able to the least. Of two that sound alike, the first. */
export const toolsFor = (tools: readonly Tool[], ability: Ability) =>
  ranked(tools, (one) => fitness(one, ability));

export const can = (one: Tool, ...abilities: Ability[]) =>
  abilities.some((ability) => fitness(one, ability) > 0);

export const abilitiesOf = (one: Tool) =>
  (Object.keys(SIGNS) as Ability[]).filter((ability) => fitness(one, ability) > 0);

/** It has no ability that the model knows, and changes nothing, so it may be tried. */
export const isUnknown = (one: Tool) => !abilitiesOf(one).length && !CHANGES.test(one.label);

/** Tools made for the very thing that is asked: `owner_of` for "Who owns…?". */
export function toolsAbout(tools: readonly Tool[], stems: readonly string[]): Tool[] {
  return ranked(tools, (one) => 2 * overlap(stems, one.label) + overlap(stems, one.description));
}

/** What a text says of one among several names: its own sentences, or its share of a list. */
export function saidOf(name: string, names: readonly string[], text: string): string {
  const any = RegExp(`\\b(?=${anyOf(names)}\\b)`);
  const shares = text
    .split(/\n|(?<!^ *\w)[.;] /m)
    .flatMap((said) => (said.split(any).length > 2 ? said.split(any) : [said]));
  const isOwn = (said: string) => said.slice(Math.max(0, said.search(any))).startsWith(name);
  return shares.filter(isOwn).join(", ");
}
