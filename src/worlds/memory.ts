import * as z from "zod/mini";
import type { Answer } from "../engine/interpreter.ts";
import { MAX_PRINTED_CHARACTERS } from "../engine/session.ts";
import type { Service, World } from "../engine/task.ts";
import type { MemoryEvent } from "../trace/events.ts";

/** They cost nothing, so only a count keeps a loop of them from filling the trace. */
export const MAX_MEMORY_CALLS = 1_000;

const ACTIONS = ["save", "get", "keys", "delete"] as const;
const memoryPayload = z.catch(z.object({ key: z.optional(z.string()), text: z.optional(z.string()) }), {});

type Action = Pick<MemoryEvent, "action" | "key" | "text">;

/** Keys take room too, or they would be a free store. */
export class MemoryStore {
  readOnly = false;
  readonly #maxCharacters: number;
  readonly #texts = new Map<string, string>();

  constructor(maxCharacters: number) {
    this.#maxCharacters = maxCharacters;
  }

  apply({ action, key = "", text }: Action): Exclude<Answer, { halt: true }> {
    if (action === "get") return { value: this.#texts.get(key) ?? null };
    if (action === "keys") return { value: [...this.#texts.keys()] };
    if (this.readOnly) {
      return {
        raise: "MemoryReadOnly",
        message: "Memory is read-only in session 2. Write only in session 1.",
      };
    }
    if (action === "delete") {
      this.#texts.delete(key);
      return { value: null };
    }
    const needed = characters(key) + characters(text ?? "");
    const free = this.#maxCharacters - this.#usedBesides(key);
    if (needed > free) {
      const room =
        free === this.#maxCharacters
          ? `the whole memory holds ${free}`
          : `only ${free} of memory's ${this.#maxCharacters} are free`;
      return { raise: "MemoryFull", message: `This key and text need ${needed} characters, but ${room}.` };
    }
    this.#texts.set(key, text ?? "");
    return { value: null };
  }

  #usedBesides(replaced: string): number {
    let used = 0;
    for (const [key, text] of this.#texts) if (key !== replaced) used += characters(key) + characters(text);
    return used;
  }
}

/** As Python's `len` counts. */
const characters = (text: string): number => [...text].length;

/** What stands behind `memory` in Python. */
function memoryService(store: MemoryStore): Service {
  let calls = 0;
  return (call, session) => {
    const { payload, line } = call;
    const action = ACTIONS.find((known) => known === call.action);
    if (!action) return session.noSuchAction(call);
    if (++calls > MAX_MEMORY_CALLS) {
      const limit = MAX_MEMORY_CALLS.toLocaleString("en-US");
      return session.halt("rule", `A task may use \`memory\` ${limit} times.`, line);
    }
    const event: MemoryEvent = { type: "memory", action, ...memoryPayload.parse(payload), line };
    const answer = store.apply(event);
    if ("raise" in answer)
      Object.assign(event, { error: answer.message, text: event.text?.slice(0, MAX_PRINTED_CHARACTERS) });
    else if (action === "get") event.text = answer.value as string | null;
    else if (action === "keys") event.text = (answer.value as string[]).join("\n");
    session.trace.push(event);
    return answer;
  };
}

export interface MemoryWorld extends World {
  memory: MemoryStore;
}

/** Adds an empty `memory` to a world. */
export function withMemory<W extends World>(world: W, maxCharacters: number): W & MemoryWorld {
  const memory = new MemoryStore(maxCharacters);
  return { ...world, memory, services: { ...world.services, memory: memoryService(memory) } };
}
