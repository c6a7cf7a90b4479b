import { Readable } from 'node:stream';
import type { CollectionContext } from '../../../platform/context';
import { rows, type Sql, sql } from '../../../platform/database/sql';
import { batchesOf } from '../../../platform/lists';
import { type ZipItem, zipOf } from '../../../platform/zip';
import { openPhoto } from '../../photos/photo-store';
import { FORMAT, FORMAT_VERSION, MANIFEST, PART_NAMES, type PartName, PARTS, photoEntry } from './format';

type Stored = Record<string, unknown> & { id: string };

function queriesFor(collectionId: string): Record<PartName, Sql> {
  const ours = sql`collection_id = ${collectionId}`;
  return {
    varieties: sql`SELECT variety.*, genus.name AS genus, family, species.name AS species, cultivar_name AS cultivar,
        primary_common_name AS common_name
      FROM plant_variety AS variety JOIN species ON species.id = species_id JOIN genus ON genus.id = genus_id
      WHERE variety.id IN (SELECT plant_variety_id FROM plant WHERE ${ours})`,
    sources: sql`SELECT * FROM plant_source WHERE ${ours} ORDER BY created_at, name`,
    locations: sql`SELECT * FROM location WHERE ${ours} ORDER BY created_at, name`,
    plants: sql`SELECT * FROM plant WHERE ${ours} ORDER BY created_at, number`,
    // A gift's code stays with the server on which it is to be claimed, and a deleted plant's is spent.
    codes: sql`SELECT * FROM qr_code WHERE ${ours} AND (coalesce(plant_id, source_id) IS NOT NULL
      OR (attached_at IS NULL AND NOT EXISTS (SELECT FROM gift WHERE qr_code_id = qr_code.id))) ORDER BY attached_at, id`,
    schedules: sql`SELECT * FROM care_schedule WHERE ${ours} ORDER BY started_at`,
    journal: sql`SELECT *, ARRAY(SELECT photo_id::text FROM journal_photo WHERE entry_id = journal_entry.id) AS photo_ids
      FROM journal_entry WHERE ${ours} ORDER BY created_at`,
    sowings: sql`SELECT * FROM sowing WHERE ${ours} ORDER BY created_at`,
    photos: sql`SELECT * FROM photo WHERE ${ours} ORDER BY created_at`,
    descent: sql`SELECT plant_descent.* FROM plant_descent JOIN plant ON id = plant_id WHERE ${ours}`,
  };
}

function* linesOf(name: PartName, records: Stored[]): Generator<string> {
  const fields = Object.keys(PARTS[name].properties);
  for (const batch of batchesOf(records, 200)) {
    yield batch
      .map((record) => `${JSON.stringify(Object.fromEntries(fields.map((field) => [field, record[field]])))}\n`)
      .join('');
  }
}

/** Reads the collection as of one moment, then streams it with the database free again. */
export async function archiveOf(ctx: CollectionContext): Promise<Readable> {
  const queries = queriesFor(ctx.collectionId);
  const parts = new Map<PartName, Stored[]>();
  await ctx.db.transaction('REPEATABLE READ', async (db) => {
    for (const name of PART_NAMES) parts.set(name, await rows<Stored>({ db }, queries[name]));
  });

  async function* items(): AsyncGenerator<ZipItem> {
    yield {
      name: MANIFEST,
      content: JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, exportedAt: ctx.now() }),
      compress: true,
    };
    for (const [name, records] of parts)
      yield { name: `${name}.jsonl`, content: Readable.from(linesOf(name, records)), compress: true };
    for (const photo of parts.get('photos') ?? []) {
      const content = await openPhoto(ctx, photo, 'full');
      if (content) yield { name: photoEntry(photo.id), content, compress: false };
    }
  }
  return zipOf(items());
}
