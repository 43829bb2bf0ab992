/** Plays a script: makes the first move that the request does not show to be done. */

import { canonical } from "../../../basics/json.ts";
import type { Act, Clue, Doing, Move, Try } from "../../script.ts";
import type { Intent, Policy } from "../intent.ts";
import type { Reading } from "../read/index.ts";
import { callFor } from "../shapes/call.ts";
import type { Purpose } from "../shapes/fields.ts";
import { unlock } from "./unlock.ts";

const MAX_TRIES = 3;
const actsOf = (move: Move): Act[] => ("call" in move ? [move.call].flat() : []);
const isTimeout = ({ failed, result }: Try) => failed && /time[d -]*out/i.test(result);

function planOf(sight: Reading): Move | Move[] | undefined {
  const moves = sight.script?.moves;
  return typeof moves === "function" ? moves(sight) : moves;
}

/** Nothing, when there is no way to make the move's call. */
export function intentOf(move: Move, sight: Reading): Intent | undefined {
  if ("say" in move) {
    const { answer, ...values } = move.values ?? {};
    const content = answer ?? (move.status ? undefined : move.say);
    const wants = [...Object.keys(values), "content", "notes", "done"] as Purpose[];
    return { ...move, wants, values: { ...(content !== undefined && { content }), ...values } };
  }
  const calls = actsOf(move).map((act) => callFor(act, sight.tools, sight.script));
  return calls.every((call) => call !== undefined)
    ? { why: move.why, calls, remark: move.remark }
    : undefined;
}

function giveUp(say: string, why: string, unplayable?: string): Intent {
  return { say, why, unplayable, status: "BLOCKED", wants: ["content", "notes", "done"], isEmpty: true };
}

export const followScript: Policy = (sight) => {
  const [question, plan] = [sight.script?.question, planOf(sight)];
  if (!plan) return undefined;
  if (question && sight.seen(question) < 0)
    return giveUp("I do not know what the task is.", "The task is not in the messages.");
  if (!Array.isArray(plan)) return make(plan, [], sight);
  const ahead = [...plan];
  const behind: Doing[] = [];
  let since = 0;
  for (let move = ahead.shift(); move; move = ahead.shift()) {
    if ("say" in move) return make(move, behind, sight);
    const { finds, ifFailed } = move;
    const tries = actsOf(move).map((act) => sight.tries(act).filter(({ at }) => at > since));
    const ends = tries.map((some) => some.find((one) => !one.failed || (ifFailed && !isTimeout(one))));
    const open = actsOf(move).filter((_, at) => !ends[at]);
    const isFound = finds?.every((clue) => sight.told(clue) >= 0);
    if (open.length && !isFound && (tries.flat().length || !isOvertaken([...behind, move], ahead, sight))) {
      const failures = tries.filter((_, at) => !ends[at]).flat();
      if (
        failures.filter((one) => !isTimeout(one)).length < MAX_TRIES * open.length &&
        failures.length < 2 * MAX_TRIES * open.length
      )
        return make({ ...move, call: open }, behind, sight);
      return giveUp("A call that I need keeps failing.", `\`${open[0]?.tool}\` has failed each time.`);
    }
    behind.push(move);
    since = Math.max(since, ...ends.map((one) => one?.at ?? 0));
    if (ifFailed && ends.some((one) => one?.failed)) ahead.unshift(...ifFailed);
  }
  return undefined;
};

/** A harness may have dropped a call from the messages. A later one, made for the first time, shows that it is past. */
function isOvertaken(behind: Move[], ahead: Move[], sight: Reading): boolean {
  const earlier = new Set(behind.flatMap(actsOf).map(canonical));
  const isTelling = (act: Act) => Object.keys(act.args ?? {}).length > 0 && !earlier.has(canonical(act));
  return ahead.flatMap(actsOf).some((act) => isTelling(act) && sight.tries(act).length > 0);
}

function make(move: Move, behind: Doing[], sight: Reading): Intent {
  const lacking = move.needs?.find((clue) => sight.seen(clue) < 0);
  if (lacking !== undefined) {
    const why = `It needs ${JSON.stringify(`${lacking}`.slice(0, 60))}, which is not in the messages`;
    const at = behind.findLastIndex(({ finds }) => finds?.some((clue) => `${clue}` === `${lacking}`));
    const finder = behind[at];
    return finder && actsOf(finder).every((act) => sight.tries(act).length < MAX_TRIES)
      ? make({ ...finder, why: `${why}, so it looks again.` }, behind.slice(0, at), sight)
      : giveUp("I cannot see what I need to go on.", `${why}.`);
  }
  const name = actsOf(move).find((act) => !sight.offers(act.tool))?.tool ?? "";
  const own = sight.tools.find((one) => sight.script?.tools?.includes(one.name) === false && sight.canAct);
  const unplayable = own && `It could not work out which tool does the work of \`${name}\`.`;
  return (
    intentOf(move, sight) ??
    unlock(sight, name.replaceAll("_", " ")) ??
    giveUp("I have no tool for the next step.", `Nothing on offer does the work of \`${name}\`.`, unplayable)
  );
}

/** A summary of a job: the task, the lines that its script will need, and the calls that have been made. */
export const summariseJob: Policy = (sight) => {
  if (sight.job !== "summary") return undefined;
  const { question = "", keeps = [] } = sight.script ?? {};
  const moves = [planOf(sight) ?? []]
    .flat()
    .flatMap((move) => [move, ...(("call" in move && move.ifFailed) || [])]);
  const clues = [
    ...keeps,
    ...moves.flatMap((move) => [move.needs ?? [], ("call" in move && move.finds) || []].flat()),
  ];
  const shows = (text: string, clue: Clue) =>
    typeof clue === "string"
      ? clue.split("\n").some((part) => part.trim() && text.includes(part.trim()))
      : text.search(clue) >= 0;
  const kept = sight.passages.flatMap(({ index, lines }) =>
    lines.flatMap(({ raw }) =>
      clues.some((clue) => shows(raw, clue)) ? { at: index + 0.5, text: raw } : [],
    ),
  );
  const made = moves.flatMap(actsOf).flatMap((act) =>
    sight.tries(act).map(({ at, failed, result }) => ({
      at,
      text: `${act.tool}(${JSON.stringify(act.args ?? {})}) -> ${failed ? result.split("\n")[0] : "done"}`,
    })),
  );
  const texts = [...kept, ...made].sort((a, b) => a.at - b.at).map(({ text }) => text);
  const notes = [...new Set([sight.seen(question) < 0 ? "" : question, ...texts])].join("\n").trim();
  const why = "It was asked to summarise or extract, so it keeps the lines that bear on the request.";
  return { say: notes || "Nothing here bears on the task.", values: { notes }, wants: ["notes"], why };
};
