/** The one result of a bulk function that was given one item. */
export function sole<T>(items: readonly T[]): T {
  const [item] = items;
  if (item === undefined) throw new Error('Expected one result, and got none');
  return item;
}

export function* batchesOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
