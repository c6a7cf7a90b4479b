import DataLoader from 'dataloader';
import type { Context } from './context';
import { type EntityOf, type Identified, recordsById, type Wanted } from './database/records';

export type Loader<V> = (ctx: Context, key: string | null | undefined) => Promise<V | undefined>;

/**
 * Gathers the look-ups of one tick into one statement. Nothing is cached, so a mutation's answer is never stale.
 * A loader checks no access: give it only keys from records that the viewer may see.
 */
export function loader<V>(fetch: (ctx: Context, keys: string[]) => Promise<ReadonlyMap<string, V>>): Loader<V> {
  const byContext = new WeakMap<Context, DataLoader<string, V | undefined>>();
  return (ctx, key) => {
    if (key == null) return Promise.resolve(undefined);
    let batch = byContext.get(ctx);
    if (!batch) {
      const fetchInOrder = async (keys: readonly string[]): Promise<Array<V | undefined>> => {
        const found = await fetch(ctx, [...new Set(keys)]);
        return keys.map((each) => found.get(each));
      };
      batch = new DataLoader(fetchInOrder, { cache: false });
      byContext.set(ctx, batch);
    }
    return batch.load(key);
  };
}

const recordLoaders = new WeakMap<Context, DataLoader<Wanted, Identified | undefined>>();

/** Like `loader`, but one statement serves every entity: a page's varieties, sources and locations come together. */
export function loaderById<T extends Identified>(entity: EntityOf<T>): Loader<T> {
  return (ctx, id) => {
    if (id == null) return Promise.resolve(undefined);
    const batch = recordLoaders.get(ctx) ?? new DataLoader((wanted) => recordsById(ctx, wanted), { cache: false });
    recordLoaders.set(ctx, batch);
    return batch.load({ entity, id }) as Promise<T | undefined>;
  };
}
