import { ArgsType, type ClassType, Field, Int, ObjectType, Root } from 'type-graphql';
import { checks } from '../contract/checks';
import { PAGE_SIZE } from '../contract/limits';
import { msg } from '../contract/message';
import { foldText } from '../contract/text';
import type { Context } from './context';
import { askedRecords, type EntityOf, tableOf } from './database/records';
import { allOf, count, raw, rows, sql, type Sql } from './database/sql';
import { enumOf, Shown } from './graphql';
import { Optional, readInput } from './input';
import type { Loader } from './loaders';
import { text, whole } from './shapes';

@ArgsType()
export class PageArgs {
  @Optional(
    msg('Limit'),
    whole(0),
    `How many to return: ${PAGE_SIZE.default} unless given, and never more than ${PAGE_SIZE.max}.`,
  )
  limit?: number | null;

  @Optional(msg('Offset'), whole(0), 'How many to pass over first.')
  offset?: number | null;
}

@ArgsType()
export class SearchArgs extends PageArgs {
  @Optional(msg('Search'), text(checks.search), 'Words to look for, in any case, accents and order.')
  search?: string | null;
}

export interface Window {
  limit: number;
  offset: number;
}

export interface Page<T> extends Window {
  items: T[];
  /** Counted only if someone asks. */
  countAll: () => Promise<number>;
}

/** The one place where page sizes are capped. */
export function readWindow(args: PageArgs): Window {
  const { limit, offset } = readInput(PageArgs, args);
  return { limit: Math.min(limit ?? PAGE_SIZE.default, PAGE_SIZE.max), offset: offset ?? 0 };
}

interface Listing {
  select: Sql;
  /** `FROM … WHERE …` */
  from: Sql;
  /** Must end in a unique column, or pages could overlap. */
  orderBy: Sql;
  /** A quicker way than counting the rows, if there is one. */
  countAll?: (() => Promise<number>) | undefined;
}

export function pageOf<T>(items: T[], { limit, offset }: Window, countAll: () => Promise<number>): Page<T> {
  const reachedEnd = items.length < limit && (items.length > 0 || offset === 0);
  return { items, limit, offset, countAll: reachedEnd ? () => Promise.resolve(offset + items.length) : countAll };
}

export async function fetchPage<T>(ctx: Context, listing: Listing, args: PageArgs): Promise<Page<T>> {
  const { select, from, orderBy, countAll = (): Promise<number> => count(ctx, from) } = listing;
  const { limit, offset } = readWindow(args);
  const items = await rows<T>(ctx, sql`SELECT ${select} ${from} ORDER BY ${orderBy} LIMIT ${limit} OFFSET ${offset}`);
  return pageOf(items, { limit, offset }, countAll);
}

/** A page of one table's records, as an answer: see `askedRecords`. */
export async function fetchRecordPage<T extends object>(
  ctx: Context,
  entity: EntityOf<T>,
  { where, orderBy }: { where: Sql; orderBy: Listing['orderBy'] },
  args: PageArgs,
): Promise<Page<T>> {
  const { limit, offset } = readWindow(args);
  const items = await askedRecords(
    ctx,
    entity,
    sql`WHERE ${where} ORDER BY ${orderBy} LIMIT ${limit} OFFSET ${offset}`,
  );
  return pageOf(items, { limit, offset }, () => count(ctx, sql`FROM ${tableOf(ctx, entity)} WHERE ${where}`));
}

/** A page of a list that is already in memory. */
export function sliceOf<T>(all: readonly T[], args: PageArgs): Page<T> {
  const { limit, offset } = readWindow(args);
  return { items: all.slice(offset, offset + limit), limit, offset, countAll: () => Promise.resolve(all.length) };
}

/** Holds when folded text contains every word of the search. `%` and `_` are ordinary characters. */
export function containsWords(foldedText: Sql, search: string | null | undefined): Sql {
  const words = foldText(search ?? '').split(' ');
  return allOf(words.map((word) => word && sql`${foldedText} LIKE ${`%${word.replace(/[%_\\]/g, '\\$&')}%`}`));
}

export type SortOrder = 'ASC' | 'DESC';
export const SortOrderEnum = enumOf<SortOrder>('SortOrder', 'Ascending or descending.', ['ASC', 'DESC']);

export const direction = (order: SortOrder): Sql => raw(order === 'ASC' ? 'ASC' : 'DESC');

/** The GraphQL type `{items, total}` for a `Page` of `item`. */
export function pageType(name: string, item: ClassType): ClassType {
  @ObjectType(name, { description: 'One page of a list.' })
  class PageType {
    @Shown(() => [item], 'What is on this page.')
    items!: unknown[];

    @Field(() => Int, { description: 'How many there are on all pages.' })
    total(@Root() page: Page<unknown>): Promise<number> {
      return page.countAll();
    }
  }
  return PageType;
}

/** Swaps a page of ids for the records that a loader gives. */
export async function loadPage<T>(ctx: Context, page: Page<{ id: string }>, load: Loader<T>): Promise<Page<T>> {
  const records = await Promise.all(page.items.map((item) => load(ctx, item.id)));
  return { ...page, items: records.flatMap((record) => (record === undefined ? [] : [record])) };
}
