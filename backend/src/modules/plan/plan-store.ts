import { randomUUID } from 'node:crypto';
import { msg } from '../../contract/message';
import { faultIn, type PlannedDays } from '../../contract/plan';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { insertAll, updateAll } from '../../platform/database/bulk';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { loaderById } from '../../platform/loaders';
import { PlannedSowing } from './planned-sowing.entity';

export const ownedPlannedSowings = ownedRecords(PlannedSowing, msg('That sowing is no longer in the plan'));
export const loadPlannedSowing = loaderById(PlannedSowing);

export const IS_UNSOWN = sql`sown_on IS NULL AND NOT is_dropped`;
export const PLAN_ORDER = sql`sow_on, name, id`;

/** Checks no access. */
export const plannedSowingsOf = (ctx: Context, collectionId: string, where: Sql): Promise<PlannedSowing[]> =>
  rows(
    ctx,
    sql`SELECT * FROM planned_sowing WHERE collection_id = ${collectionId} AND ${where} ORDER BY ${PLAN_ORDER}`,
  );

export function refuseFaultyDays(days: PlannedDays): void {
  const fault = faultIn(days);
  if (fault) throw invalid(...fault);
}

export type PlannedDraft = PlannedDays &
  Pick<
    PlannedSowing,
    | 'collectionId'
    | 'name'
    | 'plantVarietyId'
    | 'packetId'
    | 'locationId'
    | 'quantity'
    | 'note'
    | 'lastFrost'
    | 'firstFrost'
  >;

/** A draft may be a copy of another sowing: nothing that was done to that comes with it. */
export async function insertPlannedSowings(ctx: Context, drafts: readonly PlannedDraft[]): Promise<PlannedSowing[]> {
  drafts.forEach(refuseFaultyDays);
  const sowings = drafts.map((draft): PlannedSowing => ({
    ...draft,
    id: randomUUID(),
    archiveKey: randomUUID(),
    sownOn: null,
    plantedOutOn: null,
    harvestBeganOn: null,
    snoozedUntil: null,
    isDropped: false,
    sowingId: null,
    beforePlanting: null,
    createdAt: ctx.now(),
  }));
  await insertAll(ctx, PlannedSowing, sowings);
  return sowings;
}

export async function savePlannedSowing(ctx: Context, sowing: PlannedSowing): Promise<PlannedSowing> {
  refuseFaultyDays(sowing);
  await updateAll(ctx, PlannedSowing, [sowing]);
  return sowing;
}
