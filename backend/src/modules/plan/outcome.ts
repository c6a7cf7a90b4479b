// What has become of planned sowings. None of it checks access.
import { type PlanStep, stepsOf } from '../../contract/plan';
import { type Context, todayOf } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { totalOf } from '../journal/yield.service';
import type { SowingOutcome } from './plan.types';
import type { PlannedSowing } from './planned-sowing.entity';

export const HARVEST_TOTALS = sql`count(entry.id)::int AS harvests, ${totalOf('weight')} AS grams, ${totalOf('count')} AS pieces`;

/** What is split or cut from its plants is still its crop. Seed that is saved from them begins another. */
const loadOutcome = loader(async (ctx, ids) => {
  const found = await rows<SowingOutcome & { id: string }>(
    ctx,
    sql`WITH RECURSIVE grown (id, plant_id) AS (
          SELECT planned_sowing_id, plant_id FROM planned_plant WHERE planned_sowing_id = ANY(${ids})
          UNION SELECT grown.id, child.id FROM grown JOIN plant AS child ON child.parent_id = grown.plant_id
            WHERE child.status <> 'SEED' AND NOT EXISTS (SELECT FROM sowing WHERE plant_id = child.id)
        )
        SELECT grown.id, ${HARVEST_TOTALS}, min(entry.date) AS first_harvest_on, max(entry.date) AS last_harvest_on,
          coalesce(array_agg(DISTINCT plant.id::text) FILTER (WHERE status IN ('GROWING', 'DORMANT')), '{}') AS plant_ids
        FROM grown JOIN plant ON plant.id = grown.plant_id
          LEFT JOIN journal_entry AS entry ON entry.plant_id = plant.id AND entry.kind = 'HARVEST'
        GROUP BY grown.id`,
  );
  return new Map(found.map((outcome) => [outcome.id, outcome]));
});

const NOTHING: SowingOutcome = {
  plantIds: [],
  harvests: 0,
  grams: null,
  pieces: null,
  firstHarvestOn: null,
  lastHarvestOn: null,
};

export const outcomeOf = async (ctx: Context, { id, sownOn }: PlannedSowing): Promise<SowingOutcome> =>
  (await loadOutcome(ctx, sownOn && id)) ?? NOTHING;

export async function stepsNow(ctx: Context, sowing: PlannedSowing): Promise<PlanStep[]> {
  const { plantIds, firstHarvestOn } = await outcomeOf(ctx, sowing);
  const [harvestBeganOn = null] = [sowing.harvestBeganOn, firstHarvestOn].filter(Boolean).sort();
  const isOver = sowing.isDropped || (sowing.sownOn !== null && plantIds.length === 0);
  return stepsOf({ ...sowing, harvestBeganOn }, todayOf(ctx)).map((step) => ({
    ...step,
    isOpen: step.isOpen && !isOver,
  }));
}
