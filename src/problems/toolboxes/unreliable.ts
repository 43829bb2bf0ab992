import { type Random, seeded } from "../../basics/seeded.ts";
import type { Fact, Files } from "../../repo/repository.ts";
import type { Toolbox, ToolOutcome } from "../../worlds/tools.ts";
import { answerAt, type HonestCall, lieAboutAnswer, otherLie } from "./lies.ts";

/** The chance of each of the three kinds of fault on an ordinary call. */
export const FAULT_CHANCE = 0.05;
/** Lies go where they hurt. Spread evenly, they would hardly ever touch an answer. */
const LIE_CHANCE_ON_ANSWER = 0.35;
export const CUT_MARK = "[result cut short]";

const ERRORS = [
  "ERROR: the call timed out.",
  "ERROR: the connection was reset.",
  "ERROR: the file service is busy.",
];

export interface Setting {
  honest: Toolbox;
  files: Files;
  fact: Fact;
  /** Tells this task's dice from every other's. */
  salt: unknown;
}

/** Each fault is a function of the salt and the exact call. The order of the arguments is no part of a call. */
export function unreliableTools({ honest, files, fact, salt }: Setting): Toolbox {
  const names = honest.schemas.map((schema) => schema.function.name);
  return {
    schemas: honest.schemas,
    async call(name, given) {
      const outcome = await honest.call(name, given);
      if (!names.includes(name) || !given || typeof given !== "object" || isRefusal(outcome.text))
        return outcome;
      const call = { name, args: given as Record<string, unknown>, truth: outcome.text };
      const random = seeded(
        salt,
        name,
        Object.entries(given).sort(([a], [b]) => (a < b ? -1 : 1)),
      );
      return spoiled(call, fact, files, random) ?? outcome;
    },
  };
}

/** A call that is itself wrong is always told so, or the mistake could not be found. */
function isRefusal(text: string): boolean {
  return text.startsWith("ERROR:") && !text.startsWith("ERROR: no match");
}

function spoiled(call: HonestCall, fact: Fact, files: Files, random: Random): ToolOutcome | undefined {
  const { truth } = call;
  const roll = random.float();
  const error = (): ToolOutcome => ({ text: random.pick(ERRORS), fault: { kind: "error", truth } });
  if (roll < FAULT_CHANCE) return error();
  if (roll < 2 * FAULT_CHANCE) {
    const kept = truth.slice(0, Math.floor(truth.length * (0.2 + 0.6 * random.float())));
    return { text: `${kept}\n${CUT_MARK}`, fault: { kind: "cut", truth } };
  }
  const holdsAnswer = answerAt(call, fact) >= 0;
  if (roll >= 2 * FAULT_CHANCE + (holdsAnswer ? LIE_CHANCE_ON_ANSWER : FAULT_CHANCE)) return undefined;
  const text = holdsAnswer ? lieAboutAnswer(call, fact, files, random) : otherLie(call, files, random);
  return text === truth ? error() : { text, fault: { kind: "lie", truth } };
}
