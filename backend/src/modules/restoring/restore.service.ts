import { groupBy } from '../../contract/groups';
import { type Message, msg } from '../../contract/message';
import { isUuid, requireRole } from '../../platform/access';
import type { AccountContext, CollectionContext } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { firstRow, sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { removeDiscardedFiles } from '../../platform/discarded-files';
import { conflict, notFound } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { BinItem } from '../bin/bin.entity';
import { RestoreArgs } from '../bin/bin.inputs';
import { NOT_IN_BIN, ownedBinItems } from '../bin/bin.service';
import { loadAction } from '../changes/actions';
import { nameOf } from '../changes/records';
import { putBack, type Substitution } from './put-back';
import { SETTLE_IN, type Tell } from './settle-in';

type Names = { name: string; gone: string; nearest: string };

/** By the table that a link leads to: what to say if something stands in, and if nothing does. */
const SUBSTITUTED: Record<string, (names: Names) => Message> = {
  location: (names) =>
    names.nearest
      ? msg('{gone} is gone, so {name} is now in {nearest}', names)
      : msg('{gone} is gone, so {name} has no location', names),
  plant_source: (names) =>
    names.nearest
      ? msg('{gone} is gone, so the source of {name} is now {nearest}', names)
      : msg('{gone} is gone, so {name} has no source', names),
  plant_variety: (names) =>
    names.nearest
      ? msg('{gone} is gone from the catalogue, so the variety of {name} is now {nearest}', names)
      : msg('{gone} is gone from the catalogue, so {name} has no variety', names),
  plant: (names) => msg('{gone} is gone, so {name} has no parent', names),
};

async function explain(ctx: AccountContext, item: BinItem, { table, goneId, nearestId }: Substitution): Promise<void> {
  const words = SUBSTITUTED[table];
  // A cross keeps the name of a parent that has gone.
  if (!words || item.plantId || item.tableName === 'plant_cross') return;
  const [name = '', gone = '', nearest = ''] = await Promise.all([
    nameOf(ctx, item.tableName, item.id),
    nameOf(ctx, table, goneId),
    nameOf(ctx, table, nearestId),
  ]);
  item.notes?.push(words({ name, gone, nearest }));
}

/** The plants that must come back for these to have somewhere to go. */
async function plantsNeededBy(ctx: AccountContext, items: readonly BinItem[]): Promise<BinItem[]> {
  const asked = new Set(items.map(({ id }) => id));
  const plantIds = items.flatMap(({ plantId }) => (plantId && !asked.has(plantId) ? plantId : []));
  const needed = await ownedBinItems.remaining(ctx, plantIds, 'EDITOR');
  const lost = await firstRow<{ id: string }>(
    ctx,
    sql`SELECT unnest(${plantIds}::uuid[]) AS id EXCEPT SELECT id FROM plant WHERE id = ANY(${plantIds})
        EXCEPT SELECT id FROM bin_item WHERE id = ANY(${plantIds})`,
  );
  if (!lost) return needed;
  const name = (await nameOf(ctx, 'plant', lost.id)) ?? '';
  throw conflict(msg('This belonged to {name}, which has been deleted for good', { name }));
}

/** Brings items of one collection back, with any plant that they belong to. Each is given its `notes`. */
export async function restoreItems(given: CollectionContext, asked: readonly BinItem[]): Promise<BinItem[]> {
  const ctx = { ...given, budget: null };
  for (const tree of ['locations', 'lineage']) await takeTurn(ctx, `${tree} ${ctx.collectionId}`);
  const needed = await plantsNeededBy(ctx, asked);
  const items = [...asked, ...needed].map((item): BinItem => Object.assign(item, { notes: [] }));
  const byId = new Map(items.map((item) => [item.id, item]));
  const tell: Tell = (id, message) => byId.get(id)?.notes?.push(message);

  const substitutions = await putBack(ctx, [...byId.keys()]);
  await Promise.all([
    ...needed.map(async ({ id }) => {
      const name = (await nameOf(ctx, 'plant', id)) ?? '';
      tell(id, msg('{name} was in the bin too, and has come back with it', { name }));
    }),
    ...substitutions.flatMap((each) => {
      const item = byId.get(each.itemId);
      return item ? explain(ctx, item, each) : [];
    }),
  ]);
  for (const alike of groupBy(items, ({ tableName }) => tableName).values()) {
    if (alike[0]) await SETTLE_IN[alike[0].tableName]?.(ctx, alike, tell);
  }
  await removeDiscardedFiles(ctx);
  return items;
}

export const itemsDeletedBy = (ctx: CollectionContext, actionId: string, ids: string[]): Promise<BinItem[]> =>
  wholeRecords(
    ctx,
    BinItem,
    sql`WHERE collection_id = ${ctx.collectionId} AND action_id = ${actionId}
          AND id = ANY(${ids.filter(isUuid)}) ORDER BY id FOR NO KEY UPDATE`,
  );

/** One that is back already is passed over. A carer restores only what they themselves deleted. */
export const restoreFromBin = operation(
  { access: 'account', writes: true, input: RestoreArgs, failure: msg('Failed to restore it') },
  async (ctx, { ids }: RestoreArgs): Promise<BinItem[]> => {
    const items = await ownedBinItems.remaining(ctx, ids, 'CARER');
    if (items.length === 0 && ids.length > 0) throw notFound(NOT_IN_BIN);
    const deletions = await Promise.all(items.map((item) => loadAction(ctx, item)));
    items.forEach(({ collectionId, tableName }, index) => {
      const isOwn =
        ['journal_entry', 'location_note', 'photo'].includes(tableName) &&
        deletions[index]?.actorId === ctx.viewer.userId;
      if (!isOwn) requireRole(ctx, collectionId, 'EDITOR');
    });

    let restored: BinItem[] = [];
    for (const [collectionId, ofOne] of groupBy(items, (item) => item.collectionId)) {
      restored = restored.concat(await restoreItems({ ...ctx, collectionId }, ofOne));
    }
    return restored;
  },
);
