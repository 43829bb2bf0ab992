import { fieldsOf } from "../../basics/json.ts";
import type { Random } from "../../basics/seeded.ts";
import type { ToolSchema } from "../../models/chat.ts";
import type { Toolbox } from "../tools.ts";
import { type Chances, POOL_SIZE } from "./agents.ts";

/** Eight of each task for each agent. */
export const TRIAL_BUDGET = POOL_SIZE * 2 * 8;
export const TASK_IDS = Array.from({ length: POOL_SIZE }, (_, index) => `t${index + 1}`);

const PLACES = new Map<unknown, number>(TASK_IDS.map((id, place) => [id, place]));

const TRIALS: ToolSchema = {
  type: "function",
  function: {
    name: "trials",
    description:
      "Run one agent once on each listed task. Returns a JSON list: 1 for a pass, 0 for a failure.",
    parameters: {
      type: "object",
      properties: {
        agent: { type: "string", enum: ["a", "b"] },
        task_ids: { type: "array", items: { type: "string" }, description: "An id may be repeated." },
      },
      required: ["agent", "task_ids"],
    },
  },
};

/** It counts the trials, so each try needs its own. */
export function trialsToolbox(chances: Chances, random: Random): Toolbox {
  let left = TRIAL_BUDGET;

  function run(name: string, args: unknown): string {
    const { agent: given, task_ids: ids } = fieldsOf(args);
    const agent = String(given).trim().toLowerCase();
    if (name !== "trials") return "ERROR: no such tool. The only tool is trials.";
    if (agent !== "a" && agent !== "b") return 'ERROR: "agent" must be "a" or "b".';
    if (!Array.isArray(ids) || !ids.every((id) => PLACES.has(id)))
      return 'ERROR: "task_ids" must be a list of ids from the case.';
    if (ids.length > left) return `ERROR: that is ${ids.length} trials, and ${left} are left. None was run.`;
    left -= ids.length;
    return JSON.stringify(
      ids.map((id) => Number(random.float() < (chances[agent][PLACES.get(id) ?? 0] ?? 0))),
    );
  }

  return { schemas: [TRIALS], call: (name, args) => ({ text: run(name, args) }) };
}
