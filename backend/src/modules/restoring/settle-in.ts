// The garden has moved on while a record was in the bin. These make each kind obey its rules again.
import { Any } from 'typeorm';
import { groupBy } from '../../contract/groups';
import type { RecordTable } from '../../contract/history';
import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import { type Message, msg } from '../../contract/message';
import { replacedBy } from '../../contract/settling';
import { foldText, unusedName } from '../../contract/text';
import type { CollectionContext } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import { execute, rows, sql } from '../../platform/database/sql';
import { batchesOf } from '../../platform/lists';
import type { BinItem } from '../bin/bin.entity';
import { issueCodes } from '../codes/qr-code.service';
import { followProblems } from '../health/treatment.service';
import { reindexValues } from '../fields/field-store';
import { JournalEntry } from '../journal/journal-entry.entity';
import { outsideIn } from '../locations/location-tree';
import { Location } from '../locations/location.entity';
import { Plant } from '../plants/plant.entity';
import { treeWithout } from '../propagation/family-tree';
import { followJournal, saveSchedules } from '../schedules/schedule-store';
import { Schedule } from '../schedules/schedule.entity';
import { giveValuesBack } from './field-values';

/** Tells the gardener something about one of the restored records. */
export type Tell = (id: string, message: Message) => void;
type Settle = (ctx: CollectionContext, items: BinItem[], tell: Tell) => Promise<void>;

const idsIn = (records: ReadonlyArray<{ id: string }>): string[] => records.map(({ id }) => id);

const plants: Settle = async (ctx, items, tell) => {
  const restored = await rows<Pick<Plant, 'id' | 'parentId' | 'displayName'> & { hasCode: boolean }>(
    ctx,
    sql`SELECT id, parent_id, display_name, EXISTS (SELECT FROM qr_code WHERE plant_id = plant.id) AS has_code
        FROM plant WHERE id = ANY(${idsIn(items)})`,
  );
  // Their fields may have changed in kind, or gone.
  for (const batch of batchesOf(idsIn(items), 500))
    await reindexValues(ctx, await ctx.db.findBy(Plant, { id: Any(batch) }));

  const uncoded = restored.filter(({ hasCode }) => !hasCode);
  await issueCodes(ctx, 'plant', ctx.collectionId, idsIn(uncoded));
  for (const { id, displayName: name } of uncoded) {
    tell(id, msg('The label of {name} now leads to another plant, so it has a new QR code', { name }));
  }

  await followProblems(ctx, sql`plant_id = ANY(${idsIn(items)})`);

  const withParent = restored.filter(({ parentId }) => parentId);
  if (withParent.length === 0) return;
  const tree = await treeWithout(ctx, ctx.collectionId, idsIn(withParent));
  for (const { id, parentId, displayName: name } of withParent) {
    if (tree.link(id, parentId)) continue;
    await ctx.db.update(Plant, id, { parentId: null });
    tell(id, msg('{name} did not get its earlier parent back, since that plant now descends from it', { name }));
  }
};

/** Takes back what deleting the locations wrote: new names for those inside, and moves that nobody has written in. */
async function forgetDeletion(ctx: CollectionContext, items: BinItem[]): Promise<void> {
  const written = sql`change.collection_id = ${ctx.collectionId} AND change.action_id = ANY(${items.map(({ actionId }) => actionId)})`;
  const ids = idsIn(items);
  await execute(
    ctx,
    sql`UPDATE location SET name = before->>'name' FROM change WHERE ${written} AND table_name = 'location'
          AND record_id = location.id::text AND parent_id = ANY(${ids}) AND name = after->>'name'`,
  );
  const moves = sql`SELECT plant_id, record_id FROM change WHERE ${written} AND table_name = 'journal_entry' AND kind = 'INSERT'`;
  await execute(
    ctx,
    sql`DELETE FROM journal_entry USING (${moves}) AS move JOIN plant ON plant.id = move.plant_id
        WHERE journal_entry.id = record_id::uuid AND kind = 'MOVE' AND note IS NULL AND location_id = ANY(${ids})`,
  );
  await execute(
    ctx,
    sql`DELETE FROM bin_row AS held USING (${moves}) AS move
          JOIN bin_row AS plant ON plant.table_name = 'plant' AND plant.record_id = move.plant_id::text
        WHERE held.table_name = 'journal_entry' AND held.record_id = move.record_id AND held.item_id = plant.item_id
          AND held.record->>'note' IS NULL AND plant.record->>'location_id' = ANY(${ids})`,
  );
}

const locations: Settle = async (ctx, items, tell) => {
  await forgetDeletion(ctx, items);
  const all = await ctx.db.findBy(Location, { collectionId: ctx.collectionId });
  const ids = new Set(idsIn(items));
  const restored = all.filter(({ id }) => ids.has(id));

  // One that is in a ring is never reached.
  const fitting = [...outsideIn(all)].filter(([, depth]) => depth <= MAX_COUNT.locationDepth);
  for (const location of fitting.length < all.length ? restored : []) {
    const { id, name, parentId } = location;
    if (parentId) tell(id, msg('{name} no longer fits where it was, so it is now inside nothing else', { name }));
    location.parentId = null;
  }

  const sideBySide = groupBy(all, ({ parentId }) => parentId ?? '');
  for (const location of restored) {
    const { id, name, parentId } = location;
    const others = sideBySide.get(parentId ?? '')?.filter((other) => other !== location) ?? [];
    if (!others.some((other) => foldText(other.name) === foldText(name))) continue;
    location.name = unusedName(name, others, MAX_LENGTH.locationName);
    tell(id, msg('There is another {name} now, so this one is called {newName}', { name, newName: location.name }));
  }
  await updateAll(ctx, Location, restored);
};

/** A cover that was chosen meanwhile stays, since it is the one on the public page. */
export async function yieldCover(ctx: CollectionContext, photos: ReadonlyArray<{ id: string }>): Promise<void> {
  await execute(
    ctx,
    sql`UPDATE photo SET is_cover = FALSE WHERE id = ANY(${idsIn(photos)}) AND is_cover
          AND EXISTS (SELECT FROM photo AS other WHERE plant_id = photo.plant_id AND is_cover AND id <> photo.id)`,
  );
}

const schedules: Settle = async (ctx, items, tell) => {
  const ids = new Set(idsIn(items));
  const all = await ctx.db.findBy(Schedule, { plantId: Any(items.map(({ plantId }) => plantId ?? '')) });
  const restored = all.filter(({ id }) => ids.has(id));
  await saveSchedules(ctx, restored);
  const others = groupBy(
    all.filter(({ id }) => !ids.has(id)),
    ({ plantId }) => plantId,
  );
  for (const schedule of restored.filter((each) => replacedBy(each, others.get(each.plantId) ?? []))) {
    tell(schedule.id, msg('{name} has another schedule of the same kind', { name: schedule.plantName ?? '' }));
  }
};

/** A parent may have been renamed meanwhile. */
const crosses: Settle = (ctx, items) =>
  execute(
    ctx,
    sql`UPDATE plant_cross SET
          seed_parent_name = coalesce((SELECT display_name FROM plant WHERE id = seed_parent_id), seed_parent_name),
          pollen_parent_name = coalesce((SELECT display_name FROM plant WHERE id = pollen_parent_id), pollen_parent_name)
        WHERE id = ANY(${idsIn(items)})`,
  );

export const SETTLE_IN: Partial<Record<RecordTable, Settle>> = {
  plant: plants,
  location: locations,
  field: giveValuesBack,
  photo: yieldCover,
  care_schedule: schedules,
  plant_cross: crosses,
  problem: (ctx, items) => followProblems(ctx, sql`problem_id = ANY(${idsIn(items)})`),
  affected_plant: (ctx, items) => followProblems(ctx, sql`id = ANY(${idsIn(items)})`),
  journal_entry: async (ctx, items) => followJournal(ctx, await ctx.db.findBy(JournalEntry, { id: Any(idsIn(items)) })),
};
