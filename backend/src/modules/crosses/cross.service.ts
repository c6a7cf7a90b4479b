import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { fetchRecordPage, type Page, PageArgs } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { refuseFuture } from '../journal/journal.service';
import { ownedPlants } from '../plants/plant-store';
import { CROSS_ORDER, linkSeedlings, refuseOwnDescent } from './cross-lineage';
import { Cross } from './cross.entity';
import { CreateCrossInput, UpdateCrossInput } from './cross.inputs';

export const ownedCrosses = ownedRecords(Cross, msg('Cross not found'));

const FETCH_FAILED = msg('Failed to load the crosses');
const SAVING = { writes: true, failure: msg('Failed to save the cross') } as const;

const PARENTS = [
  ['seedParentId', 'seedParentName', msg('Choose or name the seed parent')],
  ['pollenParentId', 'pollenParentName', msg('Choose or name the pollen parent')],
] as const;

export function refuseEarlyHarvest({ pollinatedOn, harvestedOn }: Pick<Cross, 'pollinatedOn' | 'harvestedOn'>): void {
  if (pollinatedOn && harvestedOn && harvestedOn < pollinatedOn) {
    throw invalid('harvestedOn', msg('Seed cannot be harvested before the pollination'));
  }
}

/** A name that is given without an id takes the place of an own plant. */
export async function saveCross(ctx: AccountContext, cross: Cross, input: UpdateCrossInput = {}): Promise<Cross> {
  for (const field of ['pollinatedOn', 'harvestedOn'] as const) {
    if (input[field] !== cross[field]) refuseFuture(ctx, input[field], field);
  }
  const changed = { ...cross, ...input };
  for (const [idField, nameField, missing] of PARENTS) {
    const id = input[nameField] && !input[idField] ? null : changed[idField];
    const plant = id ? await ownedPlants.within(ctx, id, cross.collectionId) : undefined;
    changed[idField] = plant?.id ?? null;
    changed[nameField] = plant?.displayName ?? changed[nameField];
    if (!changed[nameField]) throw invalid(nameField, missing);
  }
  const saved = Object.assign(cross, changed);
  refuseEarlyHarvest(saved);
  await refuseOwnDescent(ctx, saved, []);
  return ctx.db.save(Cross, saved);
}

export const listCrosses = operation(
  { access: 'VIEWER', input: PageArgs, failure: FETCH_FAILED },
  (ctx, args: PageArgs): Promise<Page<Cross>> => {
    const where = sql`collection_id = ${ctx.collectionId}`;
    return fetchRecordPage(ctx, Cross, { where, orderBy: CROSS_ORDER }, args);
  },
);

export const getCross = operation({ access: 'account', failure: FETCH_FAILED }, (ctx, id: string): Promise<Cross> =>
  ownedCrosses.asked(ctx, id),
);

export const createCross = operation(
  { ...SAVING, access: 'EDITOR', input: CreateCrossInput },
  async (ctx, { seedlingIds, ...input }: CreateCrossInput): Promise<Cross> => {
    const blank = { collectionId: ctx.collectionId, pollinatedOn: null, harvestedOn: null, note: null };
    const cross = await saveCross(ctx, ctx.db.create(Cross, { ...blank, createdAt: ctx.now() }), input);
    if (seedlingIds) await linkSeedlings(ctx, cross, seedlingIds);
    return cross;
  },
);

export const updateCross = operation(
  { ...SAVING, access: 'account', input: UpdateCrossInput },
  async (ctx, id: string, input: UpdateCrossInput): Promise<Cross> =>
    saveCross(ctx, await ownedCrosses.one(ctx, id, 'EDITOR'), input),
);

export const deleteCross = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the cross') },
  async (ctx, id: string): Promise<string> => {
    const cross = await ownedCrosses.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, Cross, [cross.id]);
    return cross.id;
  },
);
