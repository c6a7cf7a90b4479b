import { type Message, msg } from '../contract/message';
import { COLLECTION_NOT_FOUND } from '../contract/messages';
import { isAtLeast } from '../contract/roles';
import type { AccountContext, Context, Role } from './context';
import { askedRecords, type EntityOf, type Identified, tableOf, wholeRecords } from './database/records';
import { empty, join, onlyRow, prepared, sql, type Sql, withoutIndex } from './database/sql';
import { forbidden, notFound } from './errors';

interface Owned extends Identified {
  collectionId: string;
}

export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

export function hasRole(ctx: Context, collectionId: string, needed: Role): boolean {
  return isAtLeast(ctx.viewer?.roles.get(collectionId), needed);
}

export function requireRole(ctx: AccountContext, collectionId: string, needed: Role): void {
  if (!ctx.viewer.roles.has(collectionId)) throw notFound(COLLECTION_NOT_FOUND);
  if (hasRole(ctx, collectionId, needed)) return;
  if (needed === 'OWNER') throw forbidden(msg('Only the owner can do this'));
  throw forbidden(
    hasRole(ctx, collectionId, 'CARER')
      ? msg('A carer logs care and adds photos and notes. Only an editor can do this')
      : msg('You can view this collection but not change it'),
  );
}

/** A filter on rows that are found by their key. */
export const inOwnCollections = (ctx: AccountContext, column = sql`collection_id`): Sql =>
  withoutIndex(sql`${column} = ANY(${[...ctx.viewer.roles.keys()]})`);

/** Finds a record that the whole server shares, such as a variety. */
export async function requireShared<T extends Identified>(
  ctx: Context,
  entity: EntityOf<T>,
  id: string,
  missing: Message,
): Promise<T> {
  const [record] = isUuid(id) ? await wholeRecords(ctx, entity, prepared(sql`WHERE id = ${id}`)) : [];
  if (!record) throw notFound(missing);
  return record;
}

/** A record that another is about to point to. */
export interface Link {
  entity: EntityOf<Identified>;
  missing: Message;
  id: string | null | undefined;
  /** Where it must be, unless the whole server shares it. */
  collectionId?: string;
  /** What else must hold of it. */
  where?: Sql;
}

/** The condition that a link leads somewhere. One without an id is no link, and holds. */
export function linkHolds(ctx: Context, { entity, id, collectionId, where = sql`TRUE` }: Link): Sql {
  if (!id) return sql`TRUE`;
  const isOwn = collectionId ? sql`AND ${withoutIndex(sql`collection_id = ${collectionId}`)}` : empty;
  return sql`EXISTS (SELECT FROM ${tableOf(ctx, entity)} WHERE id = ${isUuid(id) ? id : null} ${isOwn} AND ${where})`;
}

/** Refuses the first link that leads nowhere, in one statement for all. */
export async function requireLinks(ctx: Context, links: Link[]): Promise<void> {
  if (!links.some((link) => link.id)) return;
  const checks = links.map((link) => linkHolds(ctx, link));
  const { holds } = await onlyRow<{ holds: boolean[] }>(ctx, prepared(sql`SELECT ARRAY[${join(checks)}] AS holds`));
  const broken = links[holds.indexOf(false)];
  if (broken) throw notFound(broken.missing);
}

export interface OwnedRecords<T> {
  /** The record, if the viewer has the role in its collection. */
  one(ctx: AccountContext, id: string, role: Role): Promise<T>;
  /** The record as an answer, which any member may see: see `askedRecords`. */
  asked(ctx: AccountContext, id: string): Promise<T>;
  /** Every record, once each and in the order given, or none. */
  all(ctx: AccountContext, ids: readonly string[], role: Role): Promise<T[]>;
  /** As `all`, passing over those that are not found. */
  remaining(ctx: AccountContext, ids: readonly string[], role: Role): Promise<T[]>;
  /** A record that another is about to point to, which must be in the same collection. */
  within(ctx: AccountContext, id: string, collectionId: string): Promise<T>;
  /** The same for `requireLinks`, where the record itself is not needed. */
  link(id: Link['id'], collectionId: string): Link;
}

/** The look-ups of a kind of record that a collection owns. Someone else's is not found, exactly like a missing one. */
export function ownedRecords<T extends Owned>(entity: EntityOf<T>, missing: Message): OwnedRecords<T> {
  const distinct = (ids: readonly string[]): string[] => [...new Set(ids.map((id) => id.toLowerCase()))];

  async function find(ctx: AccountContext, ids: readonly string[], role: Role, needed: number): Promise<T[]> {
    const wanted = distinct(ids).filter(isUuid);
    if (wanted.length < needed) throw notFound(missing);
    // Two writers of one record take turns, so neither saves over what it has not seen.
    const lock = ctx.commitHooks && role !== 'VIEWER' ? sql`ORDER BY id FOR NO KEY UPDATE` : empty;
    const found = await wholeRecords(
      ctx,
      entity,
      prepared(sql`WHERE id = ANY(${wanted}) AND ${inOwnCollections(ctx)} ${lock}`),
    );
    if (found.length < needed) throw notFound(missing);
    for (const record of found) requireRole(ctx, record.collectionId, role);
    const byId = new Map(found.map((record) => [record.id, record]));
    return wanted.flatMap((id) => byId.get(id) ?? []);
  }

  const all: OwnedRecords<T>['all'] = (ctx, ids, role) => find(ctx, ids, role, distinct(ids).length);
  const remaining: OwnedRecords<T>['remaining'] = (ctx, ids, role) => find(ctx, ids, role, 0);

  async function one(ctx: AccountContext, id: string, role: Role): Promise<T> {
    const [record] = await all(ctx, [id], role);
    if (!record) throw notFound(missing);
    return record;
  }

  async function asked(ctx: AccountContext, id: string): Promise<T> {
    const clause = prepared(sql`WHERE id = ${id} AND ${inOwnCollections(ctx)}`);
    const [record] = isUuid(id) ? await askedRecords(ctx, entity, clause) : [];
    if (!record) throw notFound(missing);
    return record;
  }

  const link: OwnedRecords<T>['link'] = (id, collectionId) => ({ entity, missing, id, collectionId });

  async function within(ctx: AccountContext, id: string, collectionId: string): Promise<T> {
    await requireLinks(ctx, [link(id, collectionId)]);
    return one(ctx, id, 'VIEWER');
  }

  return { one, asked, all, remaining, within, link };
}

/** A filter on an id, if one is given. A malformed id matches nothing, like one that does not exist. */
export function whereId(id: string | null | undefined, condition: (id: string) => Sql): Sql | undefined {
  if (!id) return undefined;
  return isUuid(id) ? condition(id) : sql`FALSE`;
}
