// Earlier values are stored as an edit would store them, so that what follows from them is kept true.
import { Any, type FindOptionsWhere } from 'typeorm';
import type { RecordTable } from '../../contract/history';
import { MAX_COUNT } from '../../contract/limits';
import type { CollectionContext } from '../../platform/context';
import { updateAll } from '../../platform/database/bulk';
import type { EntityOf, Identified } from '../../platform/database/records';
import { execute, sql } from '../../platform/database/sql';
import { AppError } from '../../platform/errors';
import { Attachment } from '../attachments/attachment.entity';
import { PastCrop } from '../beds/past-crop.entity';
import type { Change } from '../changes/change.entity';
import { QrCode } from '../codes/qr-code.entity';
import { Chore } from '../chores/chore.entity';
import { OwnCrop } from '../crops/own-crop.entity';
import { Cross } from '../crosses/cross.entity';
import { saveCross } from '../crosses/cross.service';
import { updateField } from '../field-editing/field.service';
import { Field } from '../fields/field.entity';
import { Gift } from '../gifts/gift.entity';
import { saveProblem } from '../health/problem.service';
import { JournalEntry } from '../journal/journal-entry.entity';
import { LocationNote } from '../location-notes/location-note.entity';
import { Location } from '../locations/location.entity';
import { updateLocation } from '../locations/location.service';
import { MapSheet, Position, Shape } from '../map/map.entity';
import { Photo } from '../photos/photo.entity';
import { savePlannedSowing } from '../plan/plan-store';
import { PlannedSowing } from '../plan/planned-sowing.entity';
import { savePlants } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { AffectedPlant, Problem } from '../problems/problem.entity';
import { treeWithout } from '../propagation/family-tree';
import { Sowing } from '../propagation/sowing.entity';
import { saveSowing } from '../propagation/sowing.service';
import { yieldCover } from '../restoring/settle-in';
import { followJournal, saveSchedules } from '../schedules/schedule-store';
import { Schedule } from '../schedules/schedule.entity';
import { PlantSource } from '../sources/source.entity';
import { updateSource } from '../sources/source.service';
import { StockTake } from '../stock-takes/stock-take.entity';
import { Wish } from '../wishlist/wish.entity';
import type { Reason } from './history.types';

/** By column name. */
export type Values = Record<string, unknown>;

export interface Edit {
  change: Change;
  now: Values;
  /** What to store. */
  values: Values;
}

/** Reports a record that stays as it is, with what a revert would have given some columns and what they keep. */
export type Leave = (
  change: Change,
  reason: Reason,
  columns?: Record<string, [wanted: unknown, kept: unknown]>,
) => void;

interface Saver {
  /** Gives the number that it saved. */
  save(ctx: CollectionContext, edits: Edit[], leave: Leave): Promise<number>;
  /** Its columns depend on each other, so they are put back together or not at all. */
  isWhole?: true;
  only?: string[];
}

type Edited<T> = Array<{ edit: Edit; was: T; record: T }>;

function saving<T extends Identified>(
  entity: EntityOf<T>,
  store: (ctx: CollectionContext, records: T[], edited: Edited<T>, leave: Leave) => Promise<number | void>,
): Saver['save'] {
  return async (ctx, edits, leave) => {
    const { columns } = ctx.db.dataSource.getMetadata(entity);
    const where = { id: Any(edits.map(({ change }) => change.recordId)) } as FindOptionsWhere<T>;
    const stored = new Map((await ctx.db.findBy(entity, where)).map((record) => [record.id, record]));
    const edited = edits.flatMap((edit): Edited<T> => {
      const was = stored.get(edit.change.recordId);
      if (!was) return [];
      const record = { ...was };
      for (const column of columns.filter(({ databaseName }) => databaseName in edit.values)) {
        const value = edit.values[column.databaseName];
        column.setEntityValue(
          record,
          column.type === 'timestamptz' && typeof value === 'string' ? new Date(value) : value,
        );
      }
      return [{ edit, was, record }];
    });
    const records = edited.map(({ record }) => record);
    return (await store(ctx, records, edited, leave)) ?? edited.length;
  };
}

function refuse({ change, values, now }: Edit, leave: Leave, columns = Object.keys(values)): void {
  leave(change, 'REFUSED', Object.fromEntries(columns.map((column) => [column, [values[column], now[column]]])));
}

/** For a record whose own operation may refuse, before it has written anything. */
function oneByOne<T extends Identified>(
  entity: EntityOf<T>,
  update: (ctx: CollectionContext, record: T) => Promise<unknown>,
): Saver['save'] {
  return saving(entity, async (ctx, _records, edited, leave) => {
    let saved = 0;
    for (const { edit, record } of edited) {
      try {
        await update(ctx, record);
        saved++;
      } catch (error) {
        if (!(error instanceof AppError) || error.code === 'INTERNAL_SERVER_ERROR') throw error;
        refuse(edit, leave);
      }
    }
    return saved;
  });
}

/** A move or a status that is taken back never happened, so its journal entry goes, unless someone has written in it. */
async function forgetAutomaticEntries(ctx: CollectionContext, edits: Edit[]): Promise<void> {
  for (const [column, kind] of Object.entries({ status: 'STATUS', location_id: 'MOVE' })) {
    const changes = edits.filter(({ values }) => column in values).map(({ change }) => change);
    if (!changes[0]) continue;
    await execute(
      ctx,
      sql`DELETE FROM journal_entry WHERE kind = ${kind} AND note IS NULL AND id IN (
            SELECT record_id::uuid FROM change WHERE collection_id = ${ctx.collectionId} AND action_id = ${changes[0].actionId}
              AND table_name = 'journal_entry' AND kind = 'INSERT' AND plant_id = ANY(${changes.map(({ plantId }) => plantId)}))`,
    );
  }
}

const plants = saving(Plant, async (ctx, _records, edited, leave) => {
  const relinked = edited.filter(({ edit }) => edit.values['parent_id']).map(({ record }) => record.id);
  const tree = relinked.length > 0 ? await treeWithout(ctx, ctx.collectionId, []) : undefined;
  const allowed = edited.filter(({ edit, record }) => {
    const fits = record.tags.length <= MAX_COUNT.tags && record.extraFields.length <= MAX_COUNT.extraFields;
    if (fits && (tree?.link(record.id, record.parentId) ?? true)) return true;
    refuse(edit, leave);
    return false;
  });
  await savePlants(
    ctx,
    allowed.map(({ record }) => record),
    { tellsJournal: false },
  );
  await forgetAutomaticEntries(
    ctx,
    allowed.map(({ edit }) => edit),
  );
  return allowed.length;
});

/** For a record from which nothing follows. */
const plainly = <T extends Identified>(entity: EntityOf<T>): Saver['save'] =>
  saving(entity, (ctx, records) => updateAll(ctx, entity, records));

export const SAVERS: Partial<Record<RecordTable, Saver>> = {
  plant: { save: plants },
  plant_source: { save: oneByOne(PlantSource, (ctx, source) => updateSource(ctx, source.id, source)) },
  location: { save: oneByOne(Location, (ctx, location) => updateLocation(ctx, location.id, location)) },
  field: { save: oneByOne(Field, (ctx, field) => updateField(ctx, field.id, field)) },
  sowing: { save: oneByOne(Sowing, saveSowing) },
  planned_sowing: { isWhole: true, save: oneByOne(PlannedSowing, savePlannedSowing) },
  plant_cross: { save: oneByOne(Cross, saveCross) },
  wish: { save: plainly(Wish) },
  chore: { isWhole: true, save: plainly(Chore) },
  location_note: { save: plainly(LocationNote) },
  own_crop: { save: plainly(OwnCrop) },
  past_crop: { save: plainly(PastCrop) },
  garden_map: { save: plainly(MapSheet) },
  map_shape: { save: plainly(Shape) },
  plant_position: { save: plainly(Position) },
  stock_take: { save: plainly(StockTake) },
  problem: { save: oneByOne(Problem, saveProblem) },
  affected_plant: { isWhole: true, save: plainly(AffectedPlant) },
  care_schedule: { isWhole: true, save: saving(Schedule, (ctx, schedules) => saveSchedules(ctx, schedules)) },
  journal_entry: {
    isWhole: true,
    save: saving(JournalEntry, async (ctx, entries, edited) => {
      await updateAll(ctx, JournalEntry, entries);
      await followJournal(ctx, [...entries, ...edited.map(({ was }) => was)]);
    }),
  },
  photo: {
    save: saving(Photo, async (ctx, photos) => {
      await updateAll(ctx, Photo, photos);
      await yieldCover(ctx, photos);
    }),
  },
  attachment: { save: plainly(Attachment) },
  gift: { only: ['plant_id'], save: plainly(Gift) },
  // A merge of sources moves their labels. One that was attached to a plant stays on it.
  qr_code: { only: ['source_id'], save: plainly(QrCode) },
};
