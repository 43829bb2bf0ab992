/** Asked to summarise or extract, it keeps the lines that bear on the task. */

import { type Intent, noRuleFor, type Policy } from "../../intent.ts";
import type { Reading } from "../../read/index.ts";
import { isInstruction } from "../../read/passages.ts";
import { callOf } from "../../shapes/call.ts";
import { slotFor } from "../../shapes/fields.ts";
import { toolsFor } from "../../shapes/tools.ts";
import { filesIn, listedAs } from "../../text/places.ts";
import { latestOfEach, statementsIn } from "../../text/statements.ts";
import { orderTo, sentencesOf } from "../../text/words.ts";
import { assignmentReader } from "../lookup/assignment.ts";
import { believe } from "../lookup/belief.ts";
import { findGoal, type Goal, repeatsQuestion } from "../lookup/goal.ts";
import { pointerIn } from "../lookup/pointers.ts";
import { isRuledOut, linesAbout } from "../lookup/relevant.ts";
import { movesOf } from "../plan.ts";
import { factsIn, valuesOf } from "./notes.ts";

const EXTRACT = orderTo(
  "extract|list|keep(?! (?:it|your|answers|going))|pull out|pick out|copy|quote|rewrite|convert|filter|return only|drop|remove",
);
const SPEAKS_OF_FACTS = /\b(?:facts?|per line|JSON|key\W{1,3}value|worth (?:keeping|remembering))\b/i;
const WANTS_LATEST =
  /\b(?:latest|newest|current|final|last value|end(?:s|ed)? up|most recent|up[- ]to[- ]date|correct|supersed|outdated|overrid|overwrit|replac|old(?:er)? value|updat)/i;
const WANTS_EACH =
  /\b(?:update|correction|change)s? (?:as|gets?|is|are) (?:its own|their own|a? ?separate)|\b(?:each|every|per) (?:mention|statement)|(?:not|n't|never) (?:merge|dedup|resolve|apply)/i;
const ASSIGNS = /^\s*([\w.-]+)(?:: [\w[\]]+)? = \S|^\s*\[[^\]]+\]$/;
const WHY = "It was asked to summarise or extract, so it keeps the lines that bear on the request.";

export const digest: Policy = (sight) => {
  const { canAct, job, script } = sight;
  if (canAct && !job) return undefined;
  if (script?.moves) return job === "summary" ? digestOfJob(sight) : undefined;
  const goal = questionThatMatters(sight);

  // Beside a question, "extract the value" only asks for its answer.
  const extracts = (said: string) =>
    goal
      ? EXTRACT.test(said) &&
        /\b(?:lines|hits|facts|relevant|needed)\b/i.test(said) &&
        !/\banswer\b.*\b(?:only|short)/i.test(said)
      : EXTRACT.test(said) || SPEAKS_OF_FACTS.test(said);
  const hasForm =
    !goal && sight.forms.some((form) => form.type === "array" || slotFor(form, "next", "subject"));
  return job === "summary" || hasForm || ordersIn(sight).some(extracts) ? digestOf(sight, goal) : undefined;
};

/** A helper that is given a file and no question reads it. What is wanted of it is then a guess. */
export const guessAtDigest: Policy = (sight) => {
  const { script, tools, passages, lines, orders } = sight;
  const [reader] = toolsFor(tools, "read");
  const path = filesIn(passages.findLast(isInstruction)?.text ?? "").at(-1);
  const call = reader && path ? callOf(reader, { path }) : undefined;
  if (call && !sight.triesOf(call).length)
    return { calls: [call], why: `It was given ${path} and no question, so it reads that.` };
  if (!script || script.moves || (sight.canAct && !call) || !(factsIn(lines).length || lines.some(pointerIn)))
    return undefined;
  const isPlain = !orders.trim() || /\b(?:remember|next|value)\b/i.test(orders);
  return { ...digestOf(sight), unplayable: isPlain ? undefined : noRuleFor(orders) };
};

/** Notes may stand in the same message as the order. */
function ordersIn({ order }: Reading): string[] {
  return order
    .split("\n")
    .flatMap(sentencesOf)
    .filter((raw) => !factsIn([{ raw }]).some((fact) => fact.exact));
}

/** A question in passing, among the notes, is chatter. */
function questionThatMatters(sight: Reading): Goal | undefined {
  const goal = findGoal(sight);
  if (!goal || goal.name || goal.path || believe(sight, goal) || sight.script?.question === goal.question)
    return goal;
  const standsOut =
    sight.passages[goal.askedAt]?.text.trim().endsWith(goal.question) || /^\W*question/i.test(goal.question);
  return standsOut && !SPEAKS_OF_FACTS.test(goal.question) ? goal : undefined;
}

function digestOf(sight: Reading, goal?: Goal): Intent {
  const { passages, order } = sight;
  // The text to shorten may have been put in the system prompt.
  const told = passages.flatMap(({ role, lines }) =>
    role === "system" || role === "developer" ? [] : lines,
  );
  const lines = (told.length > 1 || factsIn(told).length || told.some(pointerIn) ? told : sight.lines).filter(
    (line) => !isRuledOut(line, sight),
  );
  const pointer = lines.findLast((line) => pointerIn(line) && !(goal && repeatsQuestion(line.raw, goal)));
  const assigned = lines.filter((line) => ASSIGNS.test(line.text));
  const hasProse = lines.some((line) => !line.path && /`\.$/.test(line.text));
  const stated = goal?.name
    ? []
    : factsIn(
        lines.filter(
          (line) =>
            !pointerIn(line) &&
            !line.path &&
            (!line.number || hasProse) &&
            (hasProse || !assigned.includes(line)),
        ),
      );
  const numberOf = (sentence: string) => listedAs(lines.find(({ raw }) => raw.includes(sentence))?.raw ?? "");
  const asKey = /snake[ _]?case/i.test(order);
  const asked = ordersIn(sight).join(" ");
  const standing = WANTS_LATEST.test(asked) && !WANTS_EACH.test(asked) ? latestOfEach(stated) : stated;
  const facts = standing.map((fact) => valuesOf(fact, asKey));
  const asLine = ({ subject, content, sentence }: (typeof facts)[number]) =>
    (/\bbullet/i.test(order) ? "- " : "") +
    (/\bkey[- /]value\b/i.test(order) ? `${subject}: ${content}` : sentence);
  const isFilter = sight.lines.some((line) => isRuledOut(line, sight));
  const telling = hasProse
    ? []
    : lines.filter((line) => line === pointer || assigned.includes(line) || (isFilter && line.path));
  // A summary of the whole conversation may be all that the harness keeps of it.
  const retold = goal && passages.some(({ role }) => role === "assistant") ? [goal.question] : [];
  const kept = goal?.name
    ? [...retold, linesAbout(goal, sight)]
    : [...telling.map(({ raw }) => raw), ...facts.map(asLine)];
  const notes = kept.join("\n").trim();

  const last = assigned.at(-1)?.text ?? "";
  const sole =
    assignmentReader(ASSIGNS.exec(last)?.[1] ?? "\0")(last)?.value ??
    (facts.length > 1 ? undefined : statementsIn(lines.at(-1)?.text ?? "").find(({ exact }) => exact)?.value);
  const found = goal
    ? believe(sight, goal, ({ line }) => !isRuledOut(line, sight))?.values
    : sole
      ? { content: sole, quote: last, done: true }
      : undefined;
  const next = found ? undefined : pointer && pointerIn(pointer);
  const isOfFacts = !goal?.name && !telling.length;
  const index = (isOfFacts ? stated.map(({ sentence }) => sentence) : telling.map(({ raw }) => raw)).flatMap(
    (text) => numberOf(text) ?? [],
  );
  const isOneValue = !sight.job && !/\b(?:facts|lines?)\b/i.test(order) && (goal || !telling.length);
  const hasPlaceForValue =
    isOneValue || sight.forms.some((form) => form.name !== "plain" && slotFor(form, "next", "path"));
  return {
    say: notes || "Nothing here bears on the request.",
    values: {
      done: false,
      verdict: !!notes,
      next,
      path: next,
      index,
      ...found,
      notes,
      ...(isOfFacts && { facts }),
    },
    wants: isOfFacts
      ? ["index", "facts", ...(isOneValue && found ? (["content"] as const) : [])]
      : [
          "notes",
          ...(sight.job ? [] : (["next"] as const)),
          ...(hasPlaceForValue ? (["next", "content"] as const) : []),
        ],
    isEmpty: !notes,
    why: WHY,
  };
}

/** Of a job: the task, the lines that its script will need, and the calls that have been made. */
function digestOfJob(sight: Reading): Intent {
  const { question, keeps = [] } = sight.script ?? {};
  const moves = movesOf(sight).flatMap((move) => [move, ...(("call" in move && move.ifFailed) || [])]);
  const clues = [
    ...keeps,
    ...moves.flatMap((move) =>
      [...(move.needs ?? []), ...(("call" in move && move.finds) || []), move.on ?? []].flat(),
    ),
  ];
  const shows = (text: string) =>
    clues.some((clue) =>
      typeof clue === "string"
        ? clue.split("\n").some((part) => part.trim() && text.includes(part.trim()))
        : text.search(clue) >= 0,
    );
  const kept = sight.passages.flatMap(({ index, lines }) =>
    lines.filter(({ raw }) => shows(raw)).map(({ raw }) => ({ at: index + 0.5, text: raw })),
  );
  const made = moves
    .flatMap((move) => ("call" in move ? [move.call].flat() : []))
    .flatMap((act) =>
      sight.tries(act).map(({ at, failed, result }) => ({
        at,
        text: `${act.tool}(${JSON.stringify(act.args ?? {})}) -> ${failed ? result.split("\n")[0] : "done"}`,
      })),
    );
  const texts = [...kept, ...made].sort((a, b) => a.at - b.at).map(({ text }) => text);
  const notes = [...new Set([...(question && sight.seen(question) >= 0 ? [question] : []), ...texts])].join(
    "\n",
  );
  return { say: notes || "Nothing here bears on the task.", values: { notes }, wants: ["notes"], why: WHY };
}
