// The tasks of a link's locations that have no plant. Only a link for every plant has those of the garden as a whole.
import type { Day } from '../../contract/days';
import { isUuid } from '../../platform/access';
import type { Context } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { Chore } from '../chores/chore.entity';
import { doChore, undoChore } from '../chores/doing.service';
import { locationsOf, wasDoneBy } from './sitter-tasks';
import type { SitterLink } from './sitter.entity';

function isCoveredBy(link: SitterLink): Sql {
  const locations = locationsOf(link);
  return allOf([sql`collection_id = ${link.collectionId}`, locations && sql`location_id IN (${locations})`]);
}

export const isChoreDue = (link: SitterLink, day: Day): Sql =>
  sql`${isCoveredBy(link)} AND NOT is_finished AND due_on <= ${day}`;

export const isChoreDone = (link: SitterLink, day: Day): Sql => sql`${isCoveredBy(link)} AND ${wasDoneBy(link, day)}`;

const lockChores = (ctx: Context, where: Sql, ids: string[]): Promise<Chore[]> =>
  wholeRecords(ctx, Chore, sql`WHERE ${where} AND id = ANY(${ids.filter(isUuid)}) ORDER BY id FOR NO KEY UPDATE`);

export async function tickOffChores(ctx: Context, link: SitterLink, today: Day, ids: string[]): Promise<void> {
  for (const chore of await lockChores(ctx, isChoreDue(link, today), ids)) await doChore(ctx, chore, today, link.id);
}

export async function takeBackChores(ctx: Context, link: SitterLink, today: Day, ids: string[]): Promise<void> {
  for (const chore of await lockChores(ctx, isChoreDone(link, today), ids)) await undoChore(ctx, chore);
}
