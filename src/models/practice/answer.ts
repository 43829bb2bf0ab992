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
const LABEL = "((?:(?:final|the)[ _])?(?:answer|value|result)|final)";
const PLACEHOLDER = "[<{[][\\w ]{0,20}(?:value|answer|x|\\.\\.\\.)[\\w ]{0,10}[>}\\]]|\\.\\.\\.|…";
/** `Answer: <value>`, `"Answer:"`, `'Answer: x'`, and then only in capitals, `ANSWER: value` or "begin with ANSWER:". */
const LABELLED = [
  new RegExp(`\\b${LABEL}(:|\\s?=\\s?) ?(?:${PLACEHOLDER})`, "i"),
  new RegExp(`["'\`]${LABEL}(:) ?(?:x|value|the value)?["'\`]`, "i"),
  /\b((?:FINAL[ _])?ANSWER|FINAL)(:)(?= (?:[xX]|value|VALUE|the value|followed|and then)\b(?! only))/,
  /\b(?:[Pp]refix\w*|[Ss]tart\w*|[Bb]egin\w*|preceded|after)\b[^.\n]{0,30}?\b((?:FINAL[ _])?ANSWER|FINAL)(:)/,
];
const TAGGED = /<((?:final_?)?(?:answer|value))>(?:[^<>\n]{0,30}<\/\1>| tags?)/i;
const IN_JSON =
  /\b(?:JSON|(?:reply|respond|answer|return) (?:with|as|in))\b[^.{]{0,60}(?:\{\s*["'](\w*(?:answer|value)\w*)["']\s*:|(?:key|field) ["'`](answer|value)["'`])/i;

export function wantsBareValue(instructions: string): boolean {
  return BARE.test(instructions);
}

/** The value in the form that the instructions ask for, or nothing when they ask for none. */
export function inRequestedForm(value: string, instructions: string): string | undefined {
  const key = IN_JSON.exec(instructions);
  if (key) return JSON.stringify({ [key[1] ?? key[2] ?? "answer"]: value });
  const tag = TAGGED.exec(instructions)?.[1];
  if (tag) return `<${tag}>${value}</${tag}>`;
  const label = LABELLED.map((pattern) => pattern.exec(instructions)).find(Boolean);
  if (label) return `${label[1]}${label[2] === ":" ? ": " : label[2]}${value}`;
  return wantsBareValue(instructions) ? value : undefined;
}

export function asSentence(value: string, { name, topic, question }: Goal): string {
  if (name) return `The value of \`${name}\` is \`${value}\`.`;
  const asked = /\b(?:what|who|where|when)(?: is|'s) (my|our|the) ([^?]+)\?/i.exec(question);
  if (!asked) return `The answer about "${topic}" is \`${value}\`.`;
  return `${asked[1]?.toLowerCase() === "the" ? "The" : "Your"} ${asked[2]} is ${value}.`;
}
