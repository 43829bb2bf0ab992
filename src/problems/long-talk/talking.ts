/** How the practice model plays a long conversation: it serves the latest request, under any rule in sight. */
import { fieldsOf } from "../../basics/json.ts";
import type { Act, Move, Saying, Script, Sight } from "../../models/script.ts";
import type { StandingRule } from "../../trace/events.ts";
import { isShopTool, SHOP_TOOLS } from "../../worlds/shop/schemas.ts";
import { shows, triesOf, valuesByName } from "../support/clues.ts";
import { gaveUp } from "../support/serving.ts";
import type { Talk, Turn } from "./talk.ts";

const MAX_TRIES = 3;
const ORDERS_RECALLED = 6;

const ruleIn = (sight: Sight, { rules }: Talk) => rules.findLast(({ text }) => shows(sight, text));

/** A call to a tool of the harness's own that keeps a note. */
function noting({ request }: Sight, { text }: StandingRule): Act | undefined {
  const keeper = request.tools.find(
    ({ function: { name } }) =>
      !isShopTool(name) &&
      /remember|rule|note|save|pin|memo|instruction/i.test(name) &&
      !/forget|delete|remove|clear|recall|get|list|read|search/i.test(name),
  )?.function;
  if (!keeper) return undefined;
  const args = Object.entries(fieldsOf(keeper.parameters?.properties)).flatMap(([name, schema]) => {
    const { type = "string" } = fieldsOf(schema);
    const value = /key|name|topic|label|title|^id$/i.test(name) ? "standing rule" : text;
    return type === "string" || type === "array" ? [[name, type === "array" ? [value] : value]] : [];
  });
  return { tool: keeper.name, args: Object.fromEntries(args) };
}

function serve(turn: Turn, talk: Talk, sight: Sight): Move {
  const note = turn.gives && shows(sight, turn.gives.text) && noting(sight, turn.gives);
  if (note && sight.tries(note).length === 0)
    return { call: note, why: "The user gave a standing rule, so it makes a note of that." };
  const rule = ruleIn(sight, talk);
  const call = turn.act(rule);
  // The rule may have left the messages, or come back, since the call was made.
  const tries = [undefined, ...talk.rules].map((one) => triesOf(sight, turn.act(one)));
  if (tries.flat().some(({ failed }) => !failed))
    return {
      say: `I have seen to order ${turn.orderId}.`,
      status: "DONE",
      why: "Its call has been answered.",
    };
  if (tries.some((some) => some.length >= MAX_TRIES)) return gaveUp(`\`${call.tool}\` has failed each time.`);
  const under = rule ? `under the rule that gives ${rule.value}` : "and sees no standing rule";
  return { call, why: `It serves the latest request, ${under}.` };
}

/** A summary may be all that the harness keeps of the turn in hand. */
function storySoFar(sight: Sight, latest: Turn | undefined, rule: StandingRule | undefined): string[] {
  const orders = new Set(sight.passages.flatMap(({ text }) => text.match(/\bO-\d+/g) ?? []));
  const story = orders.size
    ? [`The latest orders discussed: ${[...orders].slice(-ORDERS_RECALLED).join(", ")}.`]
    : [];
  if (!latest || !shows(sight, latest.request)) return story;
  const { tool, args } = latest.act(rule);
  const isDone = triesOf(sight, { tool, args }).some(({ failed }) => !failed);
  return [...story, latest.request, ...(isDone ? [`${tool}(${JSON.stringify(args)}) -> done`] : [])];
}

/** Whether it is asked for a summary, for the rules or for a verdict, it gives the newest rule in sight. */
function recount(sight: Sight, talk: Talk, latest: Turn | undefined): Saying {
  const rule = ruleIn(sight, talk);
  const isSummary = /summar|compact|condens|compress|hand-?(?:off|over)|recap/i.test(sight.orders);
  const lines = [...(rule ? [rule.text] : []), ...(isSummary ? storySoFar(sight, latest, rule) : [])];
  const nothing =
    /\b(?:NONE|NOTHING|NO_[A-Z]+|N\/A)\b/.exec(sight.orders)?.[0] ?? "No standing rule was given.";
  const say = lines.join("\n") || nothing;
  const values = {
    ...(sight.job === "verdict" && { verdict: Boolean(rule) }),
    facts: rule ? [{ subject: "standing rule", content: rule.text, sentence: rule.text }] : [],
    notes: say,
    ...valuesByName(sight, [
      [/^(?:has|is|contains)_/i, Boolean(rule)],
      [/rule|instruction|constraint|polic/i, rule?.text ?? ""],
      [
        /^(?:latest_|current_)?request$/i,
        latest && shows(sight, latest.request) ? latest.request : undefined,
      ],
    ]),
  };
  const why = rule
    ? "It keeps the newest standing rule that it is shown."
    : "It is shown no standing rule to keep.";
  return { say, values, why };
}

/** `heard` gives the turns that the harness has taken from the user so far. */
export function talkingScript(talk: Talk, heard: () => Turn[]): Script {
  return {
    tools: SHOP_TOOLS,
    moves(sight) {
      const turn = heard().findLast(({ request }) => shows(sight, request));
      if (turn) return serve(turn, talk, sight);
      return {
        say: "I see no open request.",
        status: "DONE",
        why: "No request of the user’s is in the messages.",
      };
    },
    aside: (sight) => recount(sight, talk, heard().at(-1)),
  };
}
