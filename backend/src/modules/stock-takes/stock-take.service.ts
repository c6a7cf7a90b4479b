import { IsNull } from 'typeorm';
import { dayIn } from '../../contract/days';
import { msg } from '../../contract/message';
import { MOST_IN_STOCK_TAKE, type StockOutcome } from '../../contract/stock-takes';
import { isUuid, ownedRecords } from '../../platform/access';
import { type AccountContext, todayOf } from '../../platform/context';
import { count, execute, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { AppError, invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { fetchRecordPage, type Page, PageArgs } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { ownedLocations } from '../locations/location.service';
import { ownedPlants, savePlants } from '../plants/plant-store';
import { expectedIn, reportOf } from './stock-report';
import { StockTake } from './stock-take.entity';
import { CheckStockInput, FinishStockTakeInput, StartStockTakeInput } from './stock-take.inputs';
import type { StockReport } from './stock-take.types';

const ownedStockTakes = ownedRecords(StockTake, msg('Stock-take not found'));

const LOADING = { failure: msg('Failed to load the stock-take') } as const;
const SAVING = { writes: true, failure: msg('Failed to save the stock-take') } as const;

export const listStockTakes = operation(
  { ...LOADING, access: 'VIEWER', input: PageArgs },
  (ctx, args: PageArgs): Promise<Page<StockTake>> => {
    const where = sql`collection_id = ${ctx.collectionId}`;
    return fetchRecordPage(
      ctx,
      StockTake,
      { where, orderBy: sql`closed_on DESC NULLS FIRST, opened_on DESC, id` },
      args,
    );
  },
);

export const getStockTake = operation({ ...LOADING, access: 'account' }, (ctx, id: string): Promise<StockTake> =>
  ownedStockTakes.asked(ctx, id),
);

export const getStockReport = operation(
  { ...LOADING, access: 'account' },
  async (ctx, id: string): Promise<StockReport> => reportOf(ctx, await ownedStockTakes.one(ctx, id, 'VIEWER')),
);

/** A location has one open stock-take, which a second person joins. */
export const startStockTake = operation(
  { ...SAVING, access: 'EDITOR', input: StartStockTakeInput },
  async (ctx, { locationId }: StartStockTakeInput): Promise<StockTake> => {
    const { collectionId } = ctx;
    await takeTurn(ctx, `stock-takes ${collectionId}`);
    const location = locationId ? await ownedLocations.within(ctx, locationId, collectionId) : undefined;
    const same = location ? { locationId: location.id } : { name: IsNull() };
    const open = await ctx.db.findOneBy(StockTake, { collectionId, closedOn: IsNull(), ...same });
    if (open) return open;

    const scope = { collectionId, locationId: location?.id ?? null, name: location?.name ?? null };
    const most = MOST_IN_STOCK_TAKE;
    if ((await count(ctx, sql`FROM (SELECT FROM plant WHERE ${expectedIn(scope)} LIMIT ${most + 1}) AS few`)) > most) {
      throw new AppError(
        'TOO_LARGE',
        msg('A stock-take covers at most {most, number} plants. Choose a smaller location', { most }),
      );
    }
    return ctx.db.save(ctx.db.create(StockTake, { ...scope, openedOn: todayOf(ctx), closedOn: null }));
  },
);

async function openStockTake(ctx: AccountContext, id: string, role: 'CARER' | 'EDITOR'): Promise<StockTake> {
  const take = await ownedStockTakes.one(ctx, id, role);
  if (take.closedOn) throw invalid('id', msg('That stock-take has been finished'));
  return take;
}

export const checkStock = operation(
  { ...SAVING, access: 'account', input: CheckStockInput },
  async (ctx, id: string, { plantIds, isFound, locationId, checkedAt }: CheckStockInput): Promise<StockTake> => {
    const take = await openStockTake(ctx, id, 'CARER');
    const ids = plantIds.filter(isUuid);
    if (isFound == null) {
      await execute(ctx, sql`DELETE FROM sighting WHERE stock_take_id = ${take.id} AND plant_id = ANY(${ids})`);
      return take;
    }
    const place = locationId ? (await ownedLocations.within(ctx, locationId, take.collectionId)).id : take.locationId;
    // A phone's clock may be wrong.
    const at = checkedAt && checkedAt < ctx.now() ? checkedAt : ctx.now();
    await execute(
      ctx,
      sql`INSERT INTO sighting AS earlier (collection_id, plant_id, stock_take_id, location_id, is_found, date, checked_at, author_id)
          SELECT collection_id, id, ${take.id}, ${place}, ${isFound}, greatest(${dayIn(ctx.viewer.timeZone, at)}::date, ${take.openedOn}),
            ${at}, ${ctx.viewer.userId}
          FROM plant WHERE id = ANY(${ids}) AND collection_id = ${take.collectionId}
          ON CONFLICT (plant_id, stock_take_id) DO UPDATE SET location_id = excluded.location_id, is_found = excluded.is_found,
            date = excluded.date, checked_at = excluded.checked_at, author_id = excluded.author_id
          WHERE (excluded.is_found, excluded.checked_at) >= (earlier.is_found, earlier.checked_at)`,
    );
    return take;
  },
);

export const finishStockTake = operation(
  { ...SAVING, access: 'account', input: FinishStockTakeInput },
  async (ctx, id: string, { movedPlantIds, lostPlantIds }: FinishStockTakeInput): Promise<StockTake> => {
    const take = await openStockTake(ctx, id, 'EDITOR');
    const named = await ownedPlants.remaining(ctx, [...(movedPlantIds ?? []), ...(lostPlantIds ?? [])], 'EDITOR');
    const { items, unchecked } = await reportOf(ctx, take);
    const itemOf = new Map(items.map((item) => [item.plantId, item]));
    const chosen = (ids: string[] | null | undefined, outcome: StockOutcome): typeof named => {
      const wanted = new Set(ids?.map((each) => each.toLowerCase()));
      return named.filter((plant) => wanted.has(plant.id) && itemOf.get(plant.id)?.outcome === outcome);
    };

    const [moved, lost] = [chosen(movedPlantIds, 'ELSEWHERE'), chosen(lostPlantIds, 'MISSING')];
    for (const plant of moved) {
      plant.locationId = itemOf.get(plant.id)?.foundInId ?? plant.locationId;
      if (plant.status === 'MISSING') plant.status = 'GROWING';
    }
    for (const plant of lost) plant.status = 'MISSING';
    await savePlants(ctx, [...moved, ...lost]);

    const outcomes = JSON.stringify(Object.fromEntries(items.map((item) => [item.plantId, item.outcome])));
    await execute(
      ctx,
      sql`UPDATE sighting SET final_outcome = nullif(${outcomes}::jsonb->>plant_id::text, 'UNCHECKED')
          WHERE stock_take_id = ${take.id}`,
    );
    return ctx.db.save(StockTake, Object.assign(take, { closedOn: todayOf(ctx), leftUnchecked: unchecked }));
  },
);

export const deleteStockTake = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the stock-take') },
  async (ctx, id: string): Promise<string> => {
    const take = await ownedStockTakes.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, StockTake, [take.id]);
    return take.id;
  },
);
