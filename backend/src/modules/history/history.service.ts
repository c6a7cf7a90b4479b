import { addDays, startOfDay } from '../../contract/days';
import { RECORD_KINDS } from '../../contract/history';
import { msg } from '../../contract/message';
import { inOwnCollections, isUuid, requireRole } from '../../platform/access';
import type { AccountContext, CollectionContext, Role } from '../../platform/context';
import { allOf, firstRow, rows, sql, type Sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { fetchPage, type Page } from '../../platform/paging';
import type { Change, ChangeAction } from '../changes/change.entity';
import { ownedPlants } from '../plants/plant-store';
import { HAS_HEADLINE, KIND_OF_ACTION } from './headlines';
import { ActivityArgs, ChangeArgs } from './history.inputs';

const FAILED = msg('Failed to load the history');

/**
 * Holds for a row of `change` that has a line of its own. What merely came or went with its plant has none, and nor has
 * the journal entry that a move writes.
 */
export const IS_SHOWN = sql`change.table_name = ANY(${Object.keys(RECORD_KINDS)}) AND NOT EXISTS (
  SELECT FROM change AS own WHERE own.plant_id = change.plant_id AND own.action_id = change.action_id
    AND own.table_name = 'plant' AND change.table_name <> 'plant'
    AND (own.kind <> 'UPDATE' OR change.table_name = 'journal_entry' AND own.after ?| '{status, location_id}'))`;

export async function findAction(ctx: AccountContext, id: string, role: Role): Promise<ChangeAction> {
  // One action may have touched several collections, and the one that the caller has open is meant.
  const open = ctx.requestedCollectionId?.toLowerCase() ?? ctx.viewer.homeCollectionId;
  const action = await firstRow<ChangeAction>(
    ctx,
    sql`SELECT * FROM change_action WHERE id = ${isUuid(id) ? id : null} AND collection_id = ANY(${[...ctx.viewer.roles.keys()]})
        ORDER BY collection_id::text = ${open} DESC`,
  );
  if (!action) throw notFound(msg('Action not found'));
  requireRole(ctx, action.collectionId, role);
  return action;
}

async function scopeOf(ctx: CollectionContext, { plantId, actionId }: ChangeArgs): Promise<[Sql, orderBy: Sql]> {
  const plant = plantId ? await ownedPlants.one(ctx, plantId, 'VIEWER') : undefined;
  const ofPlant = plant && sql`change.plant_id = ${plant.id} AND ${inOwnCollections(ctx, sql`change.collection_id`)}`;
  if (actionId) {
    const { collectionId, id } = await findAction(ctx, actionId, 'VIEWER');
    const ofAction = sql`change.collection_id = ${collectionId} AND change.action_id = ${id}`;
    return [sql`WHERE ${allOf([ofAction, ofPlant])}`, sql`change.position`];
  }
  if (ofPlant) return [sql`WHERE ${ofPlant}`, sql`change.position DESC`];
  return [
    sql`JOIN change_action AS action ON (action.collection_id, action.id) = (change.collection_id, change.action_id)
        WHERE action.collection_id = ${ctx.collectionId}`,
    sql`action.at DESC, action.position DESC, change.position DESC`,
  ];
}

export const listChanges = operation(
  { access: 'VIEWER', input: ChangeArgs, failure: FAILED },
  async (ctx, args: ChangeArgs): Promise<Page<Change>> => {
    const [scope, orderBy] = await scopeOf(ctx, args);
    const notCare = args.withoutCare && sql`NOT (change.table_name = 'journal_entry' AND change.kind = 'INSERT')`;
    const from = sql`FROM change ${scope} AND ${allOf([IS_SHOWN, notCare])}`;
    return fetchPage(ctx, { select: sql`change.*`, from, orderBy }, args);
  },
);

export const listActivity = operation(
  { access: 'VIEWER', input: ActivityArgs, failure: FAILED },
  (ctx, args: ActivityArgs): Promise<Page<ChangeAction>> => {
    const { actorName, day, kind } = args.filter ?? {};
    const { timeZone } = ctx.viewer;
    const where = allOf([
      sql`collection_id = ${ctx.collectionId} AND ${HAS_HEADLINE}`,
      actorName && sql`actor_name = ${actorName}`,
      day && sql`at >= ${startOfDay(timeZone, day)} AND at < ${startOfDay(timeZone, addDays(day, 1))}`,
      kind && sql`${KIND_OF_ACTION} = ${kind}`,
    ]);
    const from = sql`FROM change_action AS action WHERE ${where}`;
    return fetchPage(ctx, { select: sql`*`, from, orderBy: sql`at DESC, position DESC` }, args);
  },
);

/** Jumps from name to name in the index, so it costs the same however much each has done. */
export const listActors = operation({ access: 'VIEWER', failure: FAILED }, async (ctx): Promise<string[]> => {
  const least = sql`SELECT min(actor_name) FROM change_action WHERE collection_id = ${ctx.collectionId}`;
  const found = await rows<{ name: string }>(
    ctx,
    sql`WITH RECURSIVE actor (name) AS (
          (${least}) UNION ALL SELECT (${least} AND actor_name > actor.name) FROM actor WHERE name IS NOT NULL
        ) SELECT name FROM actor WHERE name IS NOT NULL ORDER BY name COLLATE human`,
  );
  return found.map(({ name }) => name);
});

/** By `collectionId actionId effect table`: the first such change. */
export const loadFirstChange = loader(async (ctx, keys) => {
  const found = await rows<Change & { key: string }>(
    ctx,
    sql`SELECT key, first.* FROM unnest(${keys}::text[]) AS key, string_to_array(key, ' ') AS part, LATERAL (
          SELECT * FROM change WHERE collection_id = part[1]::uuid AND action_id = part[2]::uuid
            AND kind = part[3] AND table_name = part[4] ORDER BY position LIMIT 1) AS first`,
  );
  return new Map(found.map((change) => [change.key, change]));
});
