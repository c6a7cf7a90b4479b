import { groupBy } from '../../contract/groups';
import { monthsIntoYear, planYear } from '../../contract/plan';
import { foldText } from '../../contract/text';
import { allOf, rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { fetchPage, type Page, sliceOf } from '../../platform/paging';
import { collectionOf } from '../collections/collection.service';
import { HARVEST_TOTALS } from './outcome';
import { IS_UNSOWN, plannedSowingsOf } from './plan-store';
import { PlanYearArgs, SeasonYieldArgs } from './plan.inputs';
import { LOADING } from './plan.service';
import type { SeasonYield, SeedNeed } from './plan.types';
import type { PlannedSowing } from './planned-sowing.entity';
import { packetFinder, shortageOf, soundSeedsIn } from './supply';

export const listSeedNeeds = operation(
  { ...LOADING, access: 'VIEWER', input: PlanYearArgs },
  async (ctx, args: PlanYearArgs): Promise<Page<SeedNeed>> => {
    const { to } = planYear(await collectionOf(ctx), args.year);
    const unsown = await plannedSowingsOf(ctx, ctx.collectionId, sql`${IS_UNSOWN} AND sow_on <= ${to}`);
    const packetsFor = await packetFinder(ctx, ctx.collectionId, unsown);
    const needs = [...groupBy(unsown, ({ name }) => foldText(name)).values()].flatMap((sowings): SeedNeed[] => {
      const packets = [...new Set(sowings.flatMap(packetsFor))];
      const [needed, inStock] = [sowings.reduce((sum, { quantity }) => sum + quantity, 0), soundSeedsIn(packets)];
      const [next] = sowings;
      if (!next || inStock >= needed) return [];
      const { name, plantVarietyId, sowOn: neededOn } = next;
      return [
        {
          name,
          plantVarietyId,
          neededOn,
          needed,
          inStock,
          packetId: packets[0]?.id ?? null,
          shortage: shortageOf(packets),
        },
      ];
    });
    return sliceOf(needs, args);
  },
);

const NAMES = {
  CROP: sql`coalesce((SELECT primary_common_name FROM plant_variety WHERE id = plant.plant_variety_id), plant.display_name)`,
  // Where the plant stood that day: the place that its next move left, or else where it still is.
  BED: sql`(SELECT name FROM location WHERE id = (SELECT CASE count(*) WHEN 0 THEN plant.location_id
    ELSE (array_agg(move.from_location_id ORDER BY move.date, move.created_at))[1] END FROM journal_entry AS move
    WHERE move.plant_id = plant.id AND move.kind = 'MOVE' AND (move.date, move.created_at) > (entry.date, entry.created_at)))`,
};

export const listSeasonYields = operation(
  { ...LOADING, access: 'VIEWER', input: SeasonYieldArgs },
  async (ctx, args: SeasonYieldArgs): Promise<Page<SeasonYield>> => {
    const months = monthsIntoYear(await collectionOf(ctx));
    const from = sql`FROM (
      SELECT extract(year FROM entry.date - make_interval(months => ${months}))::int AS year,
        ${NAMES[args.by]} COLLATE human AS name, ${HARVEST_TOTALS}
      FROM journal_entry AS entry JOIN plant ON plant.id = entry.plant_id
      WHERE entry.collection_id = ${ctx.collectionId} AND entry.kind = 'HARVEST' GROUP BY 1, 2) AS totals
      WHERE ${allOf([args.years && sql`year = ANY(${args.years})`])}`;
    return fetchPage(ctx, { select: sql`*`, from, orderBy: sql`name, year` }, args);
  },
);

/** By packet id: the next sowing that is planned from it. Checks no access. */
export const loadNextPlanned = loader(async (ctx, packetIds) => {
  const found = await rows<PlannedSowing>(
    ctx,
    sql`SELECT DISTINCT ON (packet_id) * FROM planned_sowing WHERE packet_id = ANY(${packetIds}) AND ${IS_UNSOWN}
        ORDER BY packet_id, sow_on, id`,
  );
  return new Map(found.map((sowing) => [sowing.packetId ?? '', sowing]));
});

/** By collection id. Checks no access. */
export const loadGrowsFromSeed = loader(async (ctx, ids) => {
  const found = await rows<{ id: string; grows: boolean }>(
    ctx,
    sql`SELECT id, last_frost IS NOT NULL OR is_frost_free
          OR EXISTS (SELECT FROM plant WHERE collection_id = it.id AND status = 'SEED')
          OR EXISTS (SELECT FROM planned_sowing WHERE collection_id = it.id)
          OR EXISTS (SELECT FROM location WHERE collection_id = it.id AND is_bed) AS grows
        FROM collection AS it WHERE id = ANY(${ids})`,
  );
  return new Map(found.map(({ id, grows }) => [id, grows]));
});
