import type { MemoryEvent } from "../trace/events.ts";
import type { Answer } from "./interpreter.ts";

type Action = Pick<MemoryEvent, "action" | "key" | "text">;

/** What stands behind `memory` in Python. Keys take room too, or they would be a free store. */
export class MemoryStore {
  readOnly = false;
  readonly #maxCharacters: number;
  readonly #texts: Map<string, string>;

  constructor(maxCharacters: number, texts: Iterable<[string, string]> = []) {
    this.#maxCharacters = maxCharacters;
    this.#texts = new Map(texts);
  }

  readOnlyCopy(): MemoryStore {
    const copy = new MemoryStore(this.#maxCharacters, this.#texts);
    copy.readOnly = true;
    return copy;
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
      const room = `${free} of ${this.#maxCharacters} are free`;
      return {
        raise: "MemoryFull",
        message: `Memory is full: this key and text need ${needed} characters, and ${room}.`,
      };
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
