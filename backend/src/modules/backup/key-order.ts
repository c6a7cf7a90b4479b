// Lists of files are compared as they stream past in the order of their keys, so none is ever whole in memory.
import { Readable } from 'node:stream';

export type Finder<T> = (key: string) => Promise<T | undefined>;

/** Finds the items of a sorted list, for keys that are asked for in order and one at a time. */
export function finderIn<T extends { key: string }>(sorted: AsyncIterable<T>): Finder<T> {
  const items = sorted[Symbol.asyncIterator]();
  let next: IteratorResult<T> | undefined;
  let lastAsked = '';
  return async (key) => {
    // The answer would be a false "absent", and a file might be deleted for it.
    if (key < lastAsked) throw new Error(`Files were listed out of order: ${key} came after ${lastAsked}`);
    lastAsked = key;
    next ??= await items.next();
    while (!next.done && next.value.key < key) next = await items.next();
    return !next.done && next.value.key === key ? next.value : undefined;
  };
}

/** A bucket is slow to answer, and each file that is on its way is in memory. */
const AT_ONCE = { concurrency: 4 };

/** Gives the results in the order of the items. */
export function aFewAtOnce<T, R extends object>(
  items: AsyncIterable<T>,
  work: (item: T) => Promise<R>,
): AsyncIterable<R> {
  return Readable.from(items).map((item: T) => work(item), AT_ONCE);
}

export function forEachAFewAtOnce<T>(items: AsyncIterable<T>, work: (item: T) => Promise<void>): Promise<void> {
  return Readable.from(items).forEach((item: T) => work(item), AT_ONCE);
}
