import { useServer } from './support/server';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { restoreBackup } from '../src/modules/backup/restore-backup';
import { writeBackup } from '../src/modules/backup/write-backup';
import { linesInBatches } from '../src/platform/database/batches';
import { sql } from '../src/platform/database/sql';
import { writeWhole } from '../src/platform/files';
import { openZip } from '../src/platform/zip';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';
import { exportFile, importFile, plantsOf, zipped } from './support/transfer';

const server = useServer();
const inData = (name: string) => path.join(server.ctx.config.dataDir, name);
const lines = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

async function partsOf(gardener: Gardener) {
  writeFileSync(inData('export.zip'), await exportFile(gardener, 'collection.zip'));
  const zip = await openZip(inData('export.zip'));
  const parts: Record<string, string> = {};
  for (const name of zip.sizes.keys()) parts[name] = await text(await zip.open(name));
  zip.close();
  return parts;
}

async function gardenWithANote() {
  const owner = await server.gardener();
  const { id } = await owner.addPlant();
  await owner.graphql(`mutation { logCare(input: { plantIds: ["${id}"], kind: NOTE, note: "Hello" }) { id } }`);
  const parts = await partsOf(owner);
  return { parts, entry: JSON.parse(parts['journal.jsonl']!) };
}

describe('a collection zip', () => {
  test('is held to the limits of the forms, and a refusal names the field', async () => {
    const { parts, entry } = await gardenWithANote();
    const zip = await zipped({ ...parts, 'journal.jsonl': lines([{ ...entry, note: 'x'.repeat(10_001) }]) });
    await expect(importFile(await server.gardener(), zip)).rejects.toThrow(
      'journal.jsonl, record 1: note is not valid (Note too long)',
    );
  });

  test('may nest locations as deep as a form may, and no deeper', async () => {
    const gardener = await server.gardener();
    const parts = await partsOf(gardener);
    const nested = (depth: number) => {
      const ids = Array.from({ length: depth }, () => randomUUID());
      const chain = ids.map((id, at) => ({ id, parentId: ids[at - 1] ?? null, name: `Box ${at + 1}` }));
      return zipped({ ...parts, 'locations.jsonl': lines(chain) });
    };
    await expect(importFile(gardener, await nested(3000))).rejects.toThrow(/at most 1,000 deep, and Box 1001 /);

    await importFile(gardener, await nested(1000));
    const [outer, inner] = (await gardener.graphql('{ locations(offset: 998) { items { id depth } } }')).locations
      .items;
    expect(inner.depth).toBe(999);
    const add = (parentId: string | null) =>
      gardener.ask('mutation ($parentId: ID) { createLocation(input: { name: "Bag", parentId: $parentId }) { id } }', {
        parentId,
      });
    expect((await add(inner.id)).message).toMatch(/at most 1,000 deep/);
    const bag = (await add(null)).data.createLocation;
    await add(bag.id);
    const move = await gardener.ask(
      `mutation { updateLocation(id: "${bag.id}", input: { parentId: "${outer.id}" }) { id } }`,
    );
    expect(move.message).toMatch(/at most 1,000 deep/);
  });

  test('may hold more than 200 MB of records', async () => {
    const { parts, entry } = await gardenWithANote();
    // Spaces make it large without making it slow to store.
    const line = `${JSON.stringify(entry)}${' '.repeat(2 ** 20)}\n`;
    const zip = await zipped({ ...parts, 'journal.jsonl': Readable.from(Array(201).fill(line)) });
    const gardener = await server.gardener();
    await importFile(gardener, zip);
    expect((await gardener.graphql('{ journal { total } }')).journal.total).toBe(201);
  });
});

test('large plants among small ones, with 1,200 different extra fields, come back whole from every export', async () => {
  const owner = await server.gardener();
  for (let plant = 0; plant < 12; plant++) {
    const value = plant % 3 === 0 ? '[{'.repeat(4500) : 'short';
    await owner.addPlant({ extraFields: Array.from({ length: 100 }, (_, n) => ({ name: `=${plant}.${n}`, value })) });
  }
  for (const file of ['collection.zip', 'plants.csv', 'plants.xlsx']) {
    const other = await server.gardener();
    await importFile(other, await exportFile(owner, file));
    expect(await plantsOf(other)).toEqual(await plantsOf(owner));
  }
});

describe('a backup', () => {
  const fileKeys = async () => {
    const keys: string[] = [];
    for await (const { key } of server.ctx.files.list()) keys.push(key);
    return keys;
  };

  test('has the files of a plant that is deleted meanwhile, and a restore names a photo that lacks one', async () => {
    const owner = await server.gardener();
    const { id } = await owner.addPlant({ displayName: 'Fern' });
    await uploadPhoto(owner, id);
    const keys = await fileKeys();

    await writeBackup(server.ctx, async (archive) => {
      await owner.rest('DELETE', `/plants/${id}`);
      await owner.graphql('mutation { emptyBin }');
      await writeWhole(inData('backup.zip'), archive);
    });
    await server.runJob('sweeping photo files');
    expect(await fileKeys()).toEqual([]);
    const restored = await restoreBackup(server.ctx, inData('backup.zip'), { replace: true });
    expect(await fileKeys()).toEqual(keys);
    expect(restored.lostPhotos).toEqual([]);

    await server.ctx.files.remove(keys[0]!);
    await writeBackup(server.ctx, (archive) => writeWhole(inData('backup.zip'), archive));
    expect((await restoreBackup(server.ctx, inData('backup.zip'), { replace: true })).lostPhotos).toEqual(['Fern']);
  });

  test('reads large rows a few megabytes at a time', async () => {
    const statement = sql`SELECT repeat('x', 900000) AS line FROM generate_series(1, 20)`;
    const batches: string[][] = [];
    await server.ctx.db.transaction(async (db) => {
      for await (const batch of linesInBatches(db, statement)) batches.push(batch);
    });
    expect(batches.flat()).toHaveLength(20);
    expect(Math.max(...batches.map((batch) => batch.join('').length))).toBeLessThan(5_000_000);
  });

  test('holds 320 plants with 900 kB of extra fields each', async () => {
    const owner = await server.gardener();
    const extraFields = Array.from({ length: 30 }, (_, n) => ({ name: `Field ${n}`, value: 'x'.repeat(30_000) }));
    const { id } = await owner.addPlant({ displayName: 'Heavy', extraFields });
    await importFile(owner, `Name\n${'Heavy\n'.repeat(319)}`);
    const { db } = server.ctx;
    await db.query(
      `UPDATE plant SET extra_fields = (SELECT extra_fields FROM plant WHERE id = $1) WHERE display_name = 'Heavy'`,
      [id],
    );

    await writeBackup(server.ctx, (archive) => writeWhole(inData('backup.zip'), archive));
    await db.query(`DELETE FROM plant WHERE display_name = 'Heavy'`);
    await restoreBackup(server.ctx, inData('backup.zip'), { replace: true });
    const whole = await db.query(
      `SELECT id FROM plant WHERE display_name = 'Heavy' AND octet_length(extra_fields::text) > 900000`,
    );
    expect(whole).toHaveLength(320);
  }, 300_000);
});
