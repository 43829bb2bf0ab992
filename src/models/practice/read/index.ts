/** Read: the text in sight, the ways to act that are on offer, and the forms of reply that are asked for. */

import { type ChatRequest, textOf } from "../../chat.ts";
import type { Clue, Script, Sight } from "../../script.ts";
import { type Call, callFor, callWith, marksOf } from "../shapes/call.ts";
import { type Field, field, slotsOf } from "../shapes/fields.ts";
import { abilitiesOf, type Tool, tool, toolsFor } from "../shapes/tools.ts";
import { orderTo } from "../text/words.ts";
import { withoutToolTags } from "./catalog.ts";
import { formsOf } from "./forms.ts";
import { toolsOn } from "./offer.ts";
import { isInstruction, type Line, type Passage, readPassages, spoken } from "./passages.ts";
import { piecesIn, QUESTION } from "./templates.ts";
import { triesOf } from "./tries.ts";

export interface Reading extends Sight {
  script: Script | undefined;
  passages: Passage[];
  lines: Line[];
  /** What it is told to do now: by the system prompt, and by the messages since it last spoke. */
  order: string;
  tools: Tool[];
  /** Some tool on offer does more than take an answer. */
  canAct: boolean;
  forms: Field[];
  /** The call has been made and answered, after the place `since`. */
  hasTried(call: Call, since?: number): boolean;
}

const SHORTEN = orderTo(
  "summari[sz]e|condense|compress|compact|shorten|shrink|distil+|boil|fold|(?:write|give|make|produce|create|build|prepare|update|maintain|rewrite|merge|keep) (?:\\S+ ){0,4}(?:summary|notes?|digest|recap|sheet|table|list|state|memory|scratchpad|hand-?(?:off|over))",
);

const HANDS_OVER =
  /\bsuccessor|\bTL;DR|\bcontext (?:window )?(?:is|will be) (?:about to|full|reset|cleared|wiped)/i;

export function read(request: ChatRequest, script?: Script): Reading {
  const { messages } = request;
  const asked = script?.question ?? "\0";
  const said = messages.map((one) =>
    /tool|assistant/.test(one.role) ? "" : withoutToolTags(spoken(textOf(one).replaceAll(asked, QUESTION))),
  );
  const firstReply = messages.findIndex(({ role }) => role === "assistant");
  const briefing = said.slice(0, firstReply < 0 ? undefined : firstReply).join("\n\n");
  const pieces = said.flatMap((text, at) => piecesIn(text, messages[at]?.role !== "user"));
  const forms = formsOf(pieces, said.filter(Boolean).join("\n\n"), request.response_format);
  const tools = toolsOn(request, briefing, forms);
  const names = (some: Tool[]) => some.map(({ name }) => name);
  const handIns = [...toolsFor(tools, "finish"), ...toolsFor(tools, "check")];
  const passages = readPassages(messages, names(tools), names(handIns));

  const instructions = passages.filter(isInstruction);
  const lastTurn = passages.findLastIndex((passage) => !isInstruction(passage));
  const textsOf = (some: Passage[]) => some.map(({ index }) => said[index]).join("\n");
  const isForm = (one: Tool) =>
    one.shape.parts && !one.carrier
      ? !abilitiesOf(one).length
      : typeof request.tool_choice === "object" &&
        !/search|read|shell/.test(`${abilitiesOf(one)}`) &&
        !script?.tools?.includes(one.name);
  const canAct = tools.some((one) => !handIns.includes(one) && !isForm(one));
  // With tools on offer, an opening prompt is about the main job, whatever verbs it uses.
  const isCurrent = ({ role, index }: Passage) =>
    canAct ? index > lastTurn && lastTurn >= 0 : role !== "user" || index > lastTurn;
  const order = textsOf(instructions.filter(isCurrent));
  const shapes = [...forms, ...tools.map(({ shape }) => shape)];
  const isCriterion = ({ purpose, type }: Field) => purpose === "verdict" || (!purpose && type === "boolean");
  const judges = !canAct && shapes.flatMap(slotsOf).some(isCriterion);

  const tries = (call: Call) => triesOf(call, passages, [...names(tools), call.tool]);
  return {
    request,
    script,
    passages,
    lines: passages.flatMap(({ lines }) => lines),
    orders: textsOf(instructions),
    order,
    tools,
    canAct,
    forms,
    job:
      SHORTEN.test(order) || (!canAct && HANDS_OVER.test(order)) ? "summary" : judges ? "verdict" : undefined,
    hasTried: (call, since = -1) => tries(call).some(({ at }) => at > since),
    tries(act) {
      const call = callFor(act, tools, script) ?? callWith(tool(act.tool, "", field("")), act.args ?? {});
      const given = marksOf(act.args).map(([, value]) => value);
      // A stand-in for a required argument must not narrow the match.
      const isMeant = ([, value]: [string, string]) => given.includes(value) || "start" in (act.args ?? {});
      return tries({ ...call, marks: call.marks.filter(isMeant) });
    },
    offers: (name) => callFor({ tool: name }, tools, script) !== undefined,
    seen: (clue) => placeOf(clue, passages, true),
    told: (clue) => placeOf(clue, passages, false),
  };
}

function placeOf(clue: Clue, passages: Passage[], withOwnWords: boolean): number {
  const squeezed = (text: string) => text.replace(/\s+/g, " ").trim();
  const find = (text: string) =>
    typeof clue === "string"
      ? squeezed(text).lastIndexOf(squeezed(clue)) / (squeezed(text).length + 1)
      : ([...text.matchAll(RegExp(clue, `${clue.flags.replace("g", "")}g`))].at(-1)?.index ?? -1) /
        (text.length + 1);
  for (const { index, role, text, lines, asked } of passages.toReversed()) {
    if (role === "assistant" && !withOwnWords) continue;
    const texts = [text, lines.map((line) => line.text).join("\n"), ...(withOwnWords ? [asked] : [])];
    const share = texts.map(find).find((at) => at >= 0);
    if (share !== undefined) return index + share;
  }
  return -1;
}
