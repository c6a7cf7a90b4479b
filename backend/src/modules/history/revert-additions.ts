// Moves to the bin what an action added, unless someone has worked on it since.
import { Any } from 'typeorm';
import type { RecordTable } from '../../contract/history';
import type { CollectionContext } from '../../platform/context';
import type { EntityOf, Identified } from '../../platform/database/records';
import { empty, raw, rows, sql, type Sql } from '../../platform/database/sql';
import { Attachment } from '../attachments/attachment.entity';
import { PastCrop } from '../beds/past-crop.entity';
import { moveToBin } from '../bin/move-to-bin';
import { Chore } from '../chores/chore.entity';
import type { Change } from '../changes/change.entity';
import { OwnCrop } from '../crops/own-crop.entity';
import { Cross, Seedling } from '../crosses/cross.entity';
import { valuesOf } from '../fields/field-store';
import { Field } from '../fields/field.entity';
import { JournalEntry } from '../journal/journal-entry.entity';
import { LocationNote } from '../location-notes/location-note.entity';
import { HOLDS_SOMETHING } from '../locations/belongings';
import { Location } from '../locations/location.entity';
import { MapSheet, Position, Shape } from '../map/map.entity';
import { Photo } from '../photos/photo.entity';
import { PlannedSowing } from '../plan/planned-sowing.entity';
import { Plant } from '../plants/plant.entity';
import { AffectedPlant, Problem } from '../problems/problem.entity';
import { Sowing } from '../propagation/sowing.entity';
import { followJournal } from '../schedules/schedule-store';
import { Schedule } from '../schedules/schedule.entity';
import { PlantSource } from '../sources/source.entity';
import { StockTake } from '../stock-takes/stock-take.entity';
import { Wish } from '../wishlist/wish.entity';
import type { Leave } from './edit-savers';
import type { Reason } from './history.types';

interface Addition {
  entity: EntityOf<Identified & { collectionId: string }>;
  /** Holds for a row `it` that must stay. `added` is the change that made it. */
  stays: (ctx: CollectionContext, addedIds: string[]) => Sql;
  reason: Reason;
}

const laterChange = (condition: Sql): Pick<Addition, 'stays' | 'reason'> => ({
  stays: () => sql`EXISTS (SELECT FROM change WHERE plant_id = added.plant_id AND position > added.position
    AND action_id <> added.action_id AND ${condition})`,
  reason: 'CHANGED_SINCE',
});
const ofItself = laterChange(sql`record_id = added.record_id`);

/** For a record that belongs to no plant. It stays if a later change is to itself, or to one of the rows that `parts` selects. */
const standalone = (parts = empty): Pick<Addition, 'stays' | 'reason'> => ({
  stays: (ctx) => sql`EXISTS (SELECT FROM change WHERE collection_id = ${ctx.collectionId} AND position > added.position
    AND action_id <> added.action_id AND record_id IN (SELECT id::text FROM (SELECT it.id ${parts}) AS own))`,
  reason: 'CHANGED_SINCE',
});
const PROBLEM_PARTS = sql`UNION ALL SELECT id FROM affected_plant WHERE problem_id = it.id
  UNION ALL SELECT task.id FROM care_schedule AS task JOIN affected_plant ON affected_plant.id = affected_plant_id WHERE problem_id = it.id`;

/** In this order, since a source or a location can go only after its plants. */
const ADDITIONS: Array<[RecordTable, Addition]> = [
  ['plant', { entity: Plant, ...laterChange(sql`TRUE`) }],
  ['journal_entry', { entity: JournalEntry, ...ofItself }],
  ['care_schedule', { entity: Schedule, ...ofItself }],
  ['chore', { entity: Chore, ...standalone() }],
  ['location_note', { entity: LocationNote, ...standalone() }],
  ['past_crop', { entity: PastCrop, ...standalone() }],
  ['problem', { entity: Problem, ...standalone(PROBLEM_PARTS) }],
  [
    'affected_plant',
    {
      entity: AffectedPlant,
      reason: 'IN_USE',
      stays: () => sql`EXISTS (SELECT FROM care_schedule WHERE affected_plant_id = it.id)`,
    },
  ],
  ['plant_cross', { entity: Cross, ...standalone(sql`UNION ALL SELECT id FROM seedling WHERE cross_id = it.id`) }],
  ['planned_sowing', { entity: PlannedSowing, ...standalone() }],
  ['seedling', { entity: Seedling, ...ofItself }],
  ['garden_map', { entity: MapSheet, ...standalone() }],
  ['map_shape', { entity: Shape, ...standalone() }],
  ['plant_position', { entity: Position, ...ofItself }],
  [
    'stock_take',
    { entity: StockTake, ...standalone(sql`UNION ALL SELECT id FROM sighting WHERE stock_take_id = it.id`) },
  ],
  ['own_crop', { entity: OwnCrop, ...standalone() }],
  ['wish', { entity: Wish, ...standalone() }],
  [
    'photo',
    {
      ...ofItself,
      entity: Photo,
      stays: (...given) => sql`it.plant_id IS DISTINCT FROM added.plant_id OR ${ofItself.stays(...given)}`,
    },
  ],
  ['attachment', { entity: Attachment, ...ofItself }],
  ['field', { entity: Field, reason: 'IN_USE', stays: () => sql`EXISTS (SELECT ${valuesOf(sql`it.id`)})` }],
  ['sowing', { entity: Sowing, ...ofItself }],
  [
    'plant_source',
    { entity: PlantSource, reason: 'IN_USE', stays: () => sql`EXISTS (SELECT FROM plant WHERE source_id = it.id)` },
  ],
  [
    'location',
    {
      entity: Location,
      reason: 'IN_USE',
      stays: (ctx, addedIds) => sql`it.id IN (WITH RECURSIVE used (id) AS (
        SELECT id FROM location WHERE collection_id = ${ctx.collectionId}
          AND (id <> ALL(${addedIds}) OR ${HOLDS_SOMETHING})
        UNION SELECT parent_id FROM location JOIN used USING (id)) SELECT id FROM used)`,
    },
  ],
];

/** Takes an action's inserts, and gives the number of records that went to the bin. */
export async function revertAdditions(ctx: CollectionContext, inserts: Change[], leave: Leave): Promise<number> {
  const known = new Set<string>(ADDITIONS.map(([table]) => table));
  for (const change of inserts.filter(({ tableName }) => !known.has(tableName))) leave(change, 'REFUSED');

  let binned = 0;
  for (const [table, { entity, stays, reason }] of ADDITIONS) {
    const changes = new Map(
      inserts.filter(({ tableName }) => tableName === table).map((each) => [each.recordId, each]),
    );
    if (changes.size === 0) continue;
    const given = JSON.stringify(
      [...changes.values()].map(({ recordId, plantId, actionId, position }) => ({
        record_id: recordId,
        plant_id: plantId,
        action_id: actionId,
        position,
      })),
    );
    const found = await rows<{ id: string; stays: boolean }>(
      ctx,
      sql`SELECT it.id, coalesce(${stays(ctx, [...changes.keys()])}, FALSE) AS stays FROM jsonb_populate_recordset(NULL::change, ${given}) AS added
            JOIN ${raw(table)} AS it ON it.id = record_id::uuid ORDER BY it.id FOR NO KEY UPDATE OF it`,
    );
    for (const { id } of found.filter((each) => each.stays)) {
      const change = changes.get(id);
      if (change) leave(change, reason);
    }
    const ids = found.filter((each) => !each.stays).map(({ id }) => id);
    const entries = entity === JournalEntry ? await ctx.db.findBy(JournalEntry, { id: Any(ids) }) : [];
    await moveToBin(ctx, entity, ids);
    if (entries.length > 0) await followJournal(ctx, entries);
    binned += ids.length;
  }
  return binned;
}
