import DataLoader from 'dataloader';
import type { Context } from './context';
import { type EntityOf, type Identified, wholeRecords } from './database/records';
import { prepared, sql } from './database/sql';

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

const recordLoaders = new Map<EntityOf<Identified>, Loader<Identified>>();

/** One for each entity, so that all who need its records in a tick share a statement. */
export function loaderById<T extends Identified>(entity: EntityOf<T>): Loader<T> {
  const load =
    recordLoaders.get(entity) ??
    loader(async (ctx, ids) => {
      const found = await wholeRecords(ctx, entity, prepared(sql`WHERE id = ANY(${ids})`));
      return new Map(found.map((record) => [record.id, record]));
    });
  recordLoaders.set(entity, load);
  return load as Loader<T>;
}
