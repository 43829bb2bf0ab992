import type { Field } from "../../shapes/fields.ts";
import type { Tool } from "../../shapes/tools.ts";
import { ranked, sentencesOf } from "../../text/words.ts";
import { RELATIVE_DAY } from "./dates.ts";
import { ACTION_VERBS, contentWords, phrasesOf } from "./language.ts";
import { type Found, readValues } from "./values.ts";

/** A request to do something now. */
export interface Errand {
  app: Tool;
  /** The sentence that asks, without the words to pass on. */
  sentence: string;
  /** The words to pass on. */
  wording: string | undefined;
  /** What it is about, longest first. */
  phrases: string[];
  values: Found[];
}

const QUOTED = /["“]([^"“”]+)["”]|\b(?:saying|to say)(?: that)? (?!["“])(.+)$/s;
const POLITE = /^(?:(?:please|pls|kindly|(?:can|could|would|will) you|now|just|go ahead and)\s+)*/i;
const LOOKING = /^(?:list|check|show|get|read|search)/;
const RULE_FOR_LATER =
  /\b(?:always|never|whenever|every|from now on|going forward|in future|until|by default)\b/i;

/** A parameter's name, description and format, in lower case. */
export const meaningOf = ({ name, about, schema }: Field) =>
  [name.replaceAll("_", " "), about, schema?.format].join(" ").toLowerCase();

const vocabularyOf = ({ name, description }: Tool) => new Set(contentWords(`${name} ${description}`));

/** A word counts for more when it is the verb, and when few apps share it. */
function chooseApp(offered: Tool[], verb: string, rest: string, values: Found[]): Tool | undefined {
  const apps = offered.filter(({ name }) => LOOKING.test(name) === LOOKING.test(verb));
  const vocabularies = apps.map(vocabularyOf);
  const weight = (word: string) =>
    (word === verb ? 3 : 1) / vocabularies.filter((known) => known.has(word)).length;
  const words = [...new Set([verb, ...contentWords(rest)])];
  return ranked(apps, (app) => {
    const takes = app.shape.fields.map(meaningOf).join(" ");
    const known = words.filter((word) => vocabularies[apps.indexOf(app)]?.has(word));
    return known.reduce(
      (sum, word) => sum + weight(word),
      values.some(({ kind }) => takes.includes(kind)) ? 0.25 : 0,
    );
  })[0];
}

/** Finds a clause that opens with a verb of action and is no rule for later, and the app that fits it. */
export function readErrand(message: string, apps: Tool[]): Errand | undefined {
  const quoted = QUOTED.exec(message);
  for (const sentence of sentencesOf(message.replace(QUOTED, "|").replace(/\bsaying\b/g, ""))) {
    if (RULE_FOR_LATER.test(sentence)) continue;
    const starts = [0, ...[...sentence.matchAll(/[,:;] /g)].map(({ index }) => index + 2)];
    for (const clause of starts.map((start) => sentence.slice(start).trim().replace(POLITE, ""))) {
      const [, verb = "", object = ""] = /^(\p{L}+) (?!it\b|that\b)(.*)/su.exec(clause) ?? [];
      if (!ACTION_VERBS.has(verb.toLowerCase())) continue;
      const { values, rest } = readValues(object);
      const app = chooseApp(apps, verb.toLowerCase(), rest, values);
      if (!app) continue;
      const own = new Set([
        ...vocabularyOf(app),
        ...app.shape.fields.flatMap(({ name }) => contentWords(name)),
      ]);
      const phrases = phrasesOf(rest.replace(RELATIVE_DAY, "|"))
        .filter((phrase) => contentWords(phrase).some((word) => !own.has(word)))
        .sort((a, b) => contentWords(b).length - contentWords(a).length);
      return { app, sentence: clause, wording: quoted?.[1] ?? quoted?.[2], phrases, values };
    }
  }
  return undefined;
}
