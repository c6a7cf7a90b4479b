import { type Group, groupBy } from '@contract/groups';

export const groupsOf = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Group<Item>[] => [
  ...groupBy(items, keyOf).values(),
];

/** A page added to those before it. A row that has slipped from one page to the next is kept once. */
export function withNextPage<Item extends { id: string }>(items: readonly Item[], next: readonly Item[]): Item[] {
  const known = new Set(items.map((item) => item.id));
  return [...items, ...next.filter((item) => !known.has(item.id))];
}
