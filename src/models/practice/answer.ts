/** Rule 4: the bare value if the instructions ask for that, otherwise a sentence. */

import type { Goal } from "./goal.ts";

const THING = "(?:value|answer|number|string|literal|name|word|path|result)";
const BARE = new RegExp(
  [
    `\\b(?:only|just|exactly|solely)\\b[^.\\n]{0,30}\\b${THING}`,
    `\\b${THING}s?\\b[^.\\n]{0,25}\\b(?:only|alone|itself|on its own)\\b`,
    `\\b(?:bare|raw|exact|single|plain|literal)[ -](?:\\w+ )?${THING}`,
    `\\b(?:reply|respond|answer|end|finish) with the (?:\\w+ )?${THING}`,
    "\\bnothing (?:else|but|more)\\b|\\b(?:last|final) line\\b|\\bone word\\b",
    "\\b(?:no|without|not|never|n't) (?:\\w+ ){0,3}(?:explanations?|explain|sentences?|prose|commentary|extra|other (?:text|words))\\b",
  ].join("|"),
  "i",
);
const LABELLED =
  /\b((?:final[ _])?(?:answer|value|result)|final)(:|\s?=)( ?)(?:<[^<>\n]{1,30}>|\{[^{}\n]{1,30}\}|\[[^\]\n]{1,30}\]|\.\.\.|…|(?:x|the value|value)\b|(?<=: ?)["'`](?!\w))/i;
const ANNOUNCED = /\b(?:prefix\w*|start\w*|begin\w*|preceded|after)\b[^.\n]{0,30}?\b([A-Z][A-Z _]{2,20}:)/;
const TAGGED = /<((?:final_?)?(?:answer|value|result))>(?:[^<>\n]{0,30}<\/\1>| tags?)/i;
const JSON_KEY =
  /\{\s*["'](\w*(?:answer|value|result)\w*)["']\s*:|\bJSON\b[^.\n]{0,40}["'`](answer|value|result)["'`]/i;

export function wantsBareValue(instructions: string): boolean {
  return BARE.test(instructions);
}

/** The value in the form that the instructions ask for, or nothing when they ask for none. */
export function inRequestedForm(value: string, instructions: string): string | undefined {
  const key = JSON_KEY.exec(instructions);
  if (key && /\bJSON\b|\b(?:reply|respond|answer|return) (?:with|as|in)\b/i.test(instructions)) {
    return JSON.stringify({ [key[1] ?? key[2] ?? "answer"]: value });
  }
  const tag = TAGGED.exec(instructions)?.[1];
  if (tag) return `<${tag}>${value}</${tag}>`;
  const label = LABELLED.exec(instructions);
  if (label) return `${label[1]}${label[2]}${label[3] || (label[2] === ":" ? " " : "")}${value}`;
  const announced = ANNOUNCED.exec(instructions)?.[1];
  if (announced) return `${announced} ${value}`;
  return wantsBareValue(instructions) ? value : undefined;
}

export function asSentence(value: string, { name, topic, question }: Goal): string {
  if (name) return `The value of \`${name}\` is \`${value}\`.`;
  const asked = /\b(?:what|who|where|when)(?: is|'s) (my|our|the) ([^?]+)\?/i.exec(question);
  if (!asked) return `The answer about "${topic}" is \`${value}\`.`;
  return `${asked[1]?.toLowerCase() === "the" ? "The" : "Your"} ${asked[2]} is ${value}.`;
}
