import type { Readable } from 'node:stream';
import { keysOf } from '../../contract/keys';
import type { CollectionContext } from '../../platform/context';
import { idsOf, rowsInBatches } from '../../platform/database/batches';
import { selectFrom } from '../../platform/database/records';
import { rows, type Sql, sql } from '../../platform/database/sql';
import { batchesOf } from '../../platform/lists';
import { type ZipItem, zipOf } from '../../platform/zip';
import { openPhoto } from '../photos/photo-store';
import { Plant } from '../plants/plant.entity';
import { FORMAT, FORMAT_VERSION, MANIFEST, partEntry, type PartName, PARTS, photoEntry } from './format';

type Stored = Record<string, unknown> & { id: string };
type Batches = AsyncIterable<Stored[]>;

/**
 * How each part is read, in the order of the zip. The collection may change meanwhile, so what a record points to is
 * read after it, or is passed over by the import when it is missing.
 */
function readersFor(ctx: CollectionContext, photoIds: string[]): Record<PartName, () => Batches> {
  const { db } = ctx;
  const ours = sql`collection_id = ${ctx.collectionId}`;
  const byId = sql`id = wanted::uuid`;
  const varietyIds = new Set<string>();

  async function* listed(ids: Sql, select: Sql): Batches {
    yield* rowsInBatches(db, await idsOf(db, ids), select);
  }
  const table = (name: Sql, order: Sql, columns = sql`*`): Batches =>
    listed(
      sql`SELECT id FROM ${name} WHERE ${ours} ORDER BY ${order}`,
      sql`SELECT ${columns} FROM ${name} WHERE ${byId}`,
    );

  return {
    journal: () =>
      table(
        sql`journal_entry`,
        sql`created_at`,
        sql`*, ARRAY(SELECT photo_id::text FROM journal_photo WHERE entry_id = journal_entry.id) AS photo_ids`,
      ),
    schedules: () => table(sql`care_schedule`, sql`started_at`),
    sowings: () => table(sql`sowing`, sql`created_at`),
    async *photos() {
      for await (const photos of table(sql`photo`, sql`created_at`)) {
        photoIds.push(...photos.map(({ id }) => id));
        yield photos;
      }
    },
    descent: () =>
      listed(
        sql`SELECT id FROM plant_descent JOIN plant ON id = plant_id WHERE ${ours}`,
        sql`SELECT * FROM plant_descent WHERE plant_id = wanted::uuid`,
      ),
    async *plants() {
      const ids = sql`SELECT id FROM plant WHERE ${ours} ORDER BY created_at, number`;
      for await (const plants of listed(ids, sql`${selectFrom(ctx, Plant)} WHERE ${byId}`)) {
        for (const { plantVarietyId } of plants) if (typeof plantVarietyId === 'string') varietyIds.add(plantVarietyId);
        yield plants;
      }
    },
    // A gift's code stays with the server on which it is to be claimed, and a deleted plant's is spent.
    codes: () =>
      listed(
        sql`SELECT id FROM qr_code WHERE ${ours} ORDER BY attached_at, id`,
        sql`SELECT * FROM qr_code WHERE id = wanted AND ${ours} AND (coalesce(plant_id, source_id) IS NOT NULL
          OR (attached_at IS NULL AND NOT EXISTS (SELECT FROM gift WHERE qr_code_id = qr_code.id)))`,
      ),
    varieties: () =>
      rowsInBatches(
        db,
        [...varietyIds],
        sql`SELECT variety.*, genus.name AS genus, family, species.name AS species, cultivar_name AS cultivar,
            primary_common_name AS common_name
          FROM plant_variety AS variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
          WHERE variety.id = wanted::uuid`,
      ),
    sources: () => table(sql`plant_source`, sql`created_at, name`),
    // In one statement, since a tree that is read at two moments may not be a tree.
    async *locations() {
      const all = await rows<Stored>({ db }, sql`SELECT * FROM location WHERE ${ours} ORDER BY created_at, name`);
      yield* batchesOf(all, 1000);
    },
  };
}

async function* linesOfPart(name: PartName, batches: Batches): AsyncGenerator<string> {
  const fields = Object.keys(PARTS[name].properties);
  for await (const batch of batches) {
    yield batch
      .map((record) => `${JSON.stringify(Object.fromEntries(fields.map((field) => [field, record[field]])))}\n`)
      .join('');
  }
}

async function* itemsOf(ctx: CollectionContext): AsyncGenerator<ZipItem> {
  const manifest = { format: FORMAT, version: FORMAT_VERSION, exportedAt: ctx.now() };
  yield { name: MANIFEST, content: JSON.stringify(manifest), compress: true };
  const photoIds: string[] = [];
  const readers = readersFor(ctx, photoIds);
  for (const name of keysOf(readers)) {
    yield { name: partEntry(name), content: linesOfPart(name, readers[name]()), compress: true };
  }
  for (const id of photoIds) {
    const content = await openPhoto(ctx, { id }, 'full');
    if (content) yield { name: photoEntry(id), content, compress: false };
  }
}

/** The collection is read as the zip is, so neither memory nor the database is held. */
export const archiveOf = (ctx: CollectionContext): Readable => zipOf(itemsOf(ctx));
