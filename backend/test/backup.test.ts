import { TestServer, useServer } from './support/server';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { restoreBackup } from '../src/modules/backup/restore-backup';
import { ownTables } from '../src/modules/backup/tables';
import { openZip, zipOf } from '../src/platform/zip';
import type { Gardener } from './support/client';
import { driftOf } from './support/drift';
import { sprigbook } from './support/program';
import { onPostgres } from './support/storage';

const server = useServer();
const inData = (name: string) => path.join(server.ctx.config.dataDir, name);
let admin: Gardener;
let plant: { id: string; qrCodeId: string };
let backup: string;

async function download(from: Gardener, name: string) {
  writeFileSync(inData(name), Buffer.from(await (await from.fetch('/api/admin/backup')).arrayBuffer()));
  return inData(name);
}

/** A job may add their rows up at any moment, which leaves the sums alone. */
const TALLIES = `SELECT collection_id, facet, label, sum(count) FROM tally WHERE facet <> 'revision' GROUP BY 1, 2, 3 HAVING sum(count) <> 0`;

/** Every row but those that a backup leaves out, and every file. */
async function contentsOf({ ctx }: TestServer) {
  const contents: Record<string, unknown> = {};
  for (const table of (await ownTables(ctx)).filter(
    (name) => !['session', 'rate_limit', 'server_value'].includes(name),
  )) {
    const rows = await ctx.db.query(table === 'tally' ? TALLIES : `SELECT * FROM "${table}"`);
    contents[table] = createHash('sha256')
      .update(
        rows
          .map((row: object) => JSON.stringify(row))
          .sort()
          .join(),
      )
      .digest('hex');
  }
  for await (const { key } of ctx.files.list())
    contents[key] = (await buffer((await ctx.files.open(key))!)).toString('base64');
  return contents;
}

/** A copy of the backup with its entries changed. */
async function altered(change: (entries: Map<string, Buffer>) => void) {
  const zip = await openZip(backup);
  const entries = new Map<string, Buffer>();
  for (const name of zip.sizes.keys()) entries.set(name, await buffer(await zip.open(name)));
  zip.close();
  change(entries);
  async function* items() {
    for (const [name, content] of entries) yield { name, content, compress: false };
  }
  return buffer(zipOf(items()));
}

const withManifest = (change: (manifest: ReturnType<typeof JSON.parse>, entries: Map<string, Buffer>) => void) =>
  altered((entries) => {
    const manifest = JSON.parse(String(entries.get('manifest.json')));
    change(manifest, entries);
    entries.set('manifest.json', Buffer.from(JSON.stringify(manifest)));
  });

async function withRawName(name: string) {
  const placeholder = 'x'.repeat(name.length);
  const bytes = await altered((entries) => entries.set(placeholder, Buffer.from('x')));
  return Buffer.from(bytes.toString('latin1').replaceAll(placeholder, name), 'latin1');
}

async function withLink() {
  const bytes = readFileSync(backup);
  // The file type is in the top bits of the last entry's external attributes.
  bytes.writeUInt32LE(0o120777 * 0x10000, bytes.lastIndexOf('PK\x01\x02') + 38);
  return bytes;
}

beforeAll(async () => {
  admin = await server.admin();
  const parent = await admin.addPlant({
    plantVarietyId: (await admin.findVariety('tomato')).id,
    sourceId: (await admin.addSource()).id,
  });
  plant = await admin.addPlant({
    displayName: `'Brandywine' 🍅`,
    notes: 'two\nlines \u2028 \\n',
    parentId: parent.id,
    plantedDate: '2024-02-29',
  });
  await server.ctx.files.put('samples/leaf.bin', Buffer.from([0, 255, 10]));
  backup = await download(admin, 'backup.zip');
});

test('goes into an embedded server and back with every row and file equal, and passwords and codes work', async () => {
  const before = await contentsOf(server);
  const other = new TestServer();
  await other.start({ DATABASE_URL: '' });
  try {
    await restoreBackup(other.ctx, backup);
    expect(await contentsOf(other)).toEqual(before);
    expect((await other.stranger().fetch(`/plant/${plant.qrCodeId}`)).status).toBe(200);

    const there = Object.assign(other.stranger(), { user: admin.user, token: '' });
    await other.signIn(there);
    const returning = await download(there, 'returning.zip');
    await admin.addPlant({ displayName: 'Added since' });
    await restoreBackup(server.ctx, returning, { replace: true });
  } finally {
    await other.stop();
  }
  expect(await contentsOf(server)).toEqual(before);
  expect(await driftOf(server.ctx)).toEqual([]);
  await server.signIn(admin);
  expect((await admin.addPlant()).number).toBe('3');
});

test.each([
  ['cut short', async () => readFileSync(backup).subarray(0, -2000), 'cut short'],
  [
    'with a changed table',
    () => altered((entries) => entries.set('tables/plant.jsonl', Buffer.from(''))),
    'has changed',
  ],
  ['with a missing file', () => altered((entries) => entries.delete('files/samples/leaf.bin')), 'is missing'],
  ['of a newer format', () => withManifest((manifest) => (manifest.formatVersion = 2)), 'newer Sprigbook'],
  [
    'with newer tables',
    () => withManifest((manifest) => manifest.migrations.push('later-9999999999999')),
    'newer Sprigbook',
  ],
  ['that is something else', () => altered((entries) => entries.delete('manifest.json')), 'not a Sprigbook backup'],
  ['with ..', () => withRawName('files/../../escaped-from-here'), 'invalid relative path'],
  ['with an absolute path', () => withRawName('/tmp/escaped-from-the-archive'), 'absolute path'],
  ['with a link', withLink, 'is a link'],
  [
    'that fails at its last step',
    () =>
      withManifest((manifest, entries) => {
        entries.set('tables/plant_source.jsonl', Buffer.from(''));
        manifest.checksums['tables/plant_source.jsonl'] = createHash('sha256').digest('hex');
      }),
    'foreign key',
  ],
])('an archive %s is refused, and the data stays whole', async (_, make, message) => {
  const before = await contentsOf(server);
  writeFileSync(inData('bad.zip'), await make());
  await expect(restoreBackup(server.ctx, inData('bad.zip'), { replace: true })).rejects.toThrow(message);
  expect(await contentsOf(server)).toEqual(before);
});

(onPostgres ? test.skip : test)('it backs up before it migrates, and that older backup opens', async () => {
  await server.ctx.db.query(`DROP TABLE answered_write; DELETE FROM migrations WHERE name LIKE 'answered-writes-%'`);
  await server.start();
  const [name] = readdirSync(inData('backups')).filter((each) => each.startsWith('before-upgrade-'));
  const before = await contentsOf(server);
  const { tables } = await restoreBackup(server.ctx, inData(`backups/${name}`), { replace: true });
  expect(tables).not.toHaveProperty('answered_write');
  expect(await contentsOf(server)).toEqual(before);
});

(onPostgres ? test : test.skip)('the commands back up, and restore over accounts only with --force', async () => {
  const settings = { DATA_DIR: server.ctx.config.dataDir, DATABASE_URL: server.ctx.config.databaseUrl! };
  expect((await sprigbook(['backup', 'typed.zip'], settings, inData(''))).status).toBe(0);
  expect(await sprigbook(['restore', inData('typed.zip')], settings)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect((await sprigbook(['restore', '--force', inData('typed.zip')], settings)).stdout).toContain('Accounts: 1.');
});

/** Restores a release's backup, sees that every row is back, and signs in as its gardener. */
async function restoreReleased(version: string) {
  const { tables } = await restoreBackup(server.ctx, path.join(__dirname, `released/backup-${version}.zip`), {
    replace: true,
  });
  for (const [table, total] of Object.entries(tables).filter(([name]) => name !== 'server_value')) {
    expect([table, await server.ctx.db.query(`SELECT count(*)::int AS total FROM "${table}"`)]).toEqual([
      table,
      [{ total }],
    ]);
  }

  const gardener = Object.assign(server.stranger(), { user: { email: 'released@example.org' }, token: '' });
  await server.signIn(gardener);
  return gardener;
}

test('a backup made by release 0.2.0 opens whole', async () => {
  const gardener = await restoreReleased('0.2.0');
  expect(
    await gardener.graphql(`{ bin { items { name } }
      plants(filter: { number: "Z-1" }) { items { variety { botanicalName } extraFields { value } problems { name } } } }`),
  ).toMatchObject({
    bin: { items: [{ name: 'Binned basil' }] },
    plants: {
      items: [
        {
          variety: { botanicalName: "Zorbia altera var. nana 'Dot'" },
          extraFields: [{ value: 'loam' }],
          problems: { length: 2 },
        },
      ],
    },
  });
});

test('a backup made by release 0.1.0 opens whole', async () => {
  const gardener = await restoreReleased('0.1.0');
  const { plants, journal } = await gardener.graphql(`{
    plants(sort: { by: NUMBER }) { items { qrCodeId variety { botanicalName } location { path } coverPhoto { url } tasks { dueOn } } }
    journal(kinds: [WATER]) { items { note } } }`);
  const [plant] = plants.items;
  expect(plant).toMatchObject({
    variety: { botanicalName: "Solanum lycopersicum 'Brandywine'" },
    location: { path: 'Greenhouse' },
    tasks: [{ dueOn: '2024-06-10' }],
  });
  expect(journal.items).toEqual([{ note: 'A good soak' }]);
  expect(
    await gardener.graphql(
      '{ fields { name kind } plants(filter: { fields: [{ name: "Soil", equals: "=1+1" }] }) { total } }',
    ),
  ).toEqual({ fields: [{ name: 'Soil', kind: 'TEXT' }], plants: { total: 1 } });
  expect([
    (await gardener.fetch(plant.coverPhoto.url)).status,
    (await server.stranger().fetch(`/plant/${plant.qrCodeId}`)).status,
  ]).toEqual([200, 200]);
});
