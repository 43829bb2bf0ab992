/** A list that opens with the first `keeps` items of an earlier one, and goes on with entries of a table. */
export interface SharedList {
  extends?: { list: number; keeps: number };
  adds: number[];
}

/** Every opening that some list had, as a tree, with the first list that had it. */
interface Opening {
  list: number;
  next: Map<number, Opening>;
}

/** Holds each distinct item once, and of each list only where it parts from an earlier one. */
export class ListPacker {
  readonly items: unknown[] = [];
  readonly lists: SharedList[] = [];
  readonly #byText = new Map<string, number>();
  readonly #byIdentity = new Map<unknown, number>();
  readonly #openings: Opening = { list: -1, next: new Map() };

  /** The item's number. Equal items get the same one. */
  item(item: unknown): number {
    if (!this.#byIdentity.has(item)) {
      const text = JSON.stringify(item);
      if (!this.#byText.has(text)) this.#byText.set(text, this.items.push(item) - 1);
      this.#byIdentity.set(item, this.#byText.get(text) as number);
    }
    return this.#byIdentity.get(item) as number;
  }

  /** The list's number. */
  list(items: readonly unknown[]): number {
    const list = this.lists.length;
    const numbers = items.map((item) => this.item(item));
    let shared: SharedList["extends"];
    let opening = this.#openings;
    numbers.forEach((number, index) => {
      if (!opening.next.has(number)) opening.next.set(number, { list, next: new Map() });
      opening = opening.next.get(number) as Opening;
      if (opening.list !== list) shared = { list: opening.list, keeps: index + 1 };
    });
    this.lists.push({ ...(shared && { extends: shared }), adds: numbers.slice(shared?.keeps ?? 0) });
    return list;
  }
}

export function entry<Value>(values: readonly Value[], number: number): Value {
  const value = values[number];
  if (value === undefined) throw new RangeError(`It refers to an entry, ${number}, that it does not hold.`);
  return value;
}

/** The lists share their items, so they take little more memory than the packed form. */
export function unpackLists(items: readonly unknown[], packed: readonly SharedList[]): unknown[][] {
  const lists: unknown[][] = [];
  for (const { extends: shared, adds } of packed) {
    const opening = shared ? entry(lists, shared.list).slice(0, shared.keeps) : [];
    lists.push([...opening, ...adds.map((number) => entry(items, number))]);
  }
  return lists;
}
