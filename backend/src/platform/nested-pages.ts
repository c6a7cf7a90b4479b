import { groupBy } from '../contract/groups';
import type { Context } from './context';
import { type EntityOf, tableOf, wholeRecords } from './database/records';
import { raw, rows, sql, type Sql } from './database/sql';
import { type Loader, loader } from './loaders';
import { type Page, type PageArgs, pageOf, readWindow } from './paging';

interface Nesting<T> {
  /** The column that points to the record that the list hangs from, and its value in a record. */
  column: string;
  ownerOf: (record: T) => string | null;
  /** Must end in a unique column, or pages could overlap. */
  orderBy: Sql;
}

export interface NestedList<T> {
  page(ctx: Context, ownerId: string, args: PageArgs): Promise<Page<T>>;
  count(ctx: Context, ownerId: string): Promise<number>;
}

/** A paged list inside each row of another, such as a plant's photos, in one statement for all the rows. */
export function nestedList<T extends object>(entity: EntityOf<T>, nesting: Nesting<T>): NestedList<T> {
  const column = raw(nesting.column);

  // A key is the owner's id, the limit and the offset.
  const loadItems: Loader<T[]> = loader(async (ctx, keys) => {
    const pages = new Map<string, T[]>();
    for (const [window, alike] of groupBy(keys, (key) => key.slice(key.indexOf(' ') + 1))) {
      const [limit, offset] = window.split(' ');
      const found = await wholeRecords(
        ctx,
        entity,
        sql`WHERE id = ANY(ARRAY(
              SELECT id FROM unnest(${alike.map((key) => key.split(' ')[0])}::uuid[]) AS owner, LATERAL (
                SELECT id FROM ${tableOf(ctx, entity)} WHERE ${column} = owner
                ORDER BY ${nesting.orderBy} LIMIT ${limit} OFFSET ${offset}) AS page
            )) ORDER BY ${nesting.orderBy}`,
      );
      for (const [key, items] of groupBy(found, (item) => `${nesting.ownerOf(item)} ${window}`)) pages.set(key, items);
    }
    return pages;
  });

  const loadCount = loader(async (ctx, ownerIds) => {
    const counts = await rows<{ owner: string; total: number }>(
      ctx,
      sql`SELECT ${column} AS owner, count(*)::int AS total FROM ${tableOf(ctx, entity)}
          WHERE ${column} = ANY(${ownerIds}) GROUP BY 1`,
    );
    return new Map(counts.map(({ owner, total }) => [owner, total]));
  });

  const count = async (ctx: Context, ownerId: string): Promise<number> => (await loadCount(ctx, ownerId)) ?? 0;

  async function page(ctx: Context, ownerId: string, args: PageArgs): Promise<Page<T>> {
    const window = readWindow(args);
    const items = await loadItems(ctx, `${ownerId} ${window.limit} ${window.offset}`);
    return pageOf(items ?? [], window, () => count(ctx, ownerId));
  }

  return { page, count };
}
