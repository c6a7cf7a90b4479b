import type { Context } from './context';
import { askedRecords, type EntityOf, tableOf } from './database/records';
import { count, raw, sql, type Sql } from './database/sql';
import { type Page, type PageArgs, pageOf, readWindow, type SortOrder } from './paging';

/** Column by column, the last of them unique. An index must have them in this order, or in its reverse. */
export type Ordering = ReadonlyArray<readonly [column: string, order: SortOrder, nullsLast?: boolean]>;

export function orderBy(ordering: Ordering, backwards = false): Sql {
  const terms = ordering.map(([column, order, nullsLast]) => {
    const nulls = nullsLast ? ` NULLS ${backwards ? 'FIRST' : 'LAST'}` : '';
    return `${column} ${(order === 'ASC') === backwards ? 'DESC' : 'ASC'}${nulls}`;
  });
  return raw(terms.join(', '));
}

interface LongList {
  where: Sql;
  ordering: Ordering;
  /** A quicker way than counting the rows, if there is one. */
  countAll?: (() => Promise<number>) | undefined;
}

/** Up to here, passing over whole rows costs less than a second statement. */
const SHALLOW = 500;

/** A page of a list that may run to a million rows. A deep page is found in the index alone, from the nearer end. */
export async function fetchLongPage<T extends object>(
  ctx: Context,
  entity: EntityOf<T>,
  { where, ordering, countAll }: LongList,
  args: PageArgs,
): Promise<Page<T>> {
  const { limit, offset } = readWindow(args);
  const from = sql`FROM ${tableOf(ctx, entity)} WHERE ${where}`;
  countAll ??= (): Promise<number> => count(ctx, from);
  const fetch = (condition: Sql, window: Sql): Promise<T[]> =>
    askedRecords(ctx, entity, sql`WHERE ${condition} ORDER BY ${orderBy(ordering)} ${window}`);
  if (offset <= SHALLOW) {
    return pageOf(await fetch(where, sql`LIMIT ${limit} OFFSET ${offset}`), { limit, offset }, countAll);
  }

  const total = await countAll();
  const length = Math.max(0, Math.min(limit, total - offset));
  const behind = Math.max(0, total - offset - length);
  const backwards = behind < offset;
  const ids = sql`SELECT id ${from} ORDER BY ${orderBy(ordering, backwards)} LIMIT ${length} OFFSET ${Math.min(behind, offset)}`;
  const items = await fetch(sql`id = ANY(ARRAY(${ids}))`, sql``);
  return { items, limit, offset, countAll: () => Promise.resolve(total) };
}
