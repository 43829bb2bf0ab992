/** Takes away one copy, the earliest, for each item of `others`. */
export function subtract(items: readonly string[], others: readonly string[]): string[] {
  const copies = Map.groupBy(others, (other) => other);
  return items.filter((item) => copies.get(item)?.pop() === undefined);
}
