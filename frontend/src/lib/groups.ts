export type Group<Item> = [Item, ...Item[]];

/** Items with the same key together, in the order in which each key first appears. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Group<Item>[] {
  const groups = new Map<string, Group<Item>>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** A page added to those before it. A row that has slipped from one page to the next is kept once. */
export function withNextPage<Item extends { id: string }>(items: readonly Item[], next: readonly Item[]): Item[] {
  const known = new Set(items.map((item) => item.id));
  return [...items, ...next.filter((item) => !known.has(item.id))];
}
