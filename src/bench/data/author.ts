import type { Random } from "../../basics/seeded.ts";
import type { Persona, SlotName } from "./persona.ts";
import { type Contact, type Slot, slotsOf, type Value } from "./slots.ts";
import { deck, fill, sentenceCase } from "./wording.ts";

/** Writes as one persona. It deals templates and names from decks, so that repeats are far apart. */
export class Author {
  readonly persona: Persona;
  readonly random: Random;
  readonly slots: Record<SlotName, Slot>;
  readonly contact: () => Contact;
  readonly #decks = new Map<unknown, () => unknown>();

  constructor(persona: Persona, random: Random) {
    this.persona = persona;
    this.random = random;
    this.slots = slotsOf(persona);
    const contacts = persona.firstNames.flatMap((first) =>
      persona.lastNames.map((last) => ({ first, last })),
    );
    this.contact = deck(contacts, random);
  }

  /** The next item of a list. `key` tells lists apart where they are built anew for each call. */
  deal<T>(items: readonly T[], key: unknown = items): T {
    const next = this.#decks.get(key) ?? deck(items, this.random);
    this.#decks.set(key, next);
    return next() as T;
  }

  phrase(templates: readonly string[], values?: Record<string, string>): string {
    return fill(this.deal(templates), this.random, values);
  }

  message(templates: readonly string[], values?: Record<string, string>): string {
    const text = this.phrase(templates, values);
    return this.persona.style.capitals ? sentenceCase(text) : text;
  }

  topic(slot: SlotName): string {
    const { qualifiers, nouns } = this.persona;
    return this.deal(
      nouns[slot].flatMap((noun) => qualifiers.map((qualifier) => `${qualifier} ${noun}`)),
      slot,
    );
  }

  /** A value unlike those in `taken`. */
  value(slot: SlotName, taken: Value[] = [], contact?: Contact): Value {
    const { firstNames, lastNames } = this.persona;
    const owner = contact ?? { first: this.random.pick(firstNames), last: this.random.pick(lastNames) };
    const value = this.slots[slot].draw((template) => fill(template, this.random), owner);
    return taken.some(({ exact }) => exact === value.exact) ? this.value(slot, taken, contact) : value;
  }
}
