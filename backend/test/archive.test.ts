// Nothing here lists tables or fields: it all follows from the entities and the modules' parts.
import { useServer } from './support/server';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { modules } from '../src/app/modules';
import { platformTables } from '../src/app/platform-tables';
import { viewerOf } from '../src/modules/accounts/viewer';
import { importFile as importAs } from '../src/modules/archive/import.service';
import { PLANT_FIELDS } from '../src/modules/plants/plant-fields';
import type { Accounted, ArchivePart } from '../src/platform/archive/part';
import { unzipped } from './hostile/files';
import type { Gardener } from './support/client';
import { fullGarden } from './support/full-garden';
import { exportFile, importFile } from './support/transfer';

const [server, elsewhere] = [useServer(), useServer()];
const fieldsOf = (part: ArchivePart) => Object.keys(part.record.properties);

async function contextOf({ user }: Gardener) {
  const viewer = (await viewerOf(server.ctx, user.id))!;
  return { ...server.ctx, viewer, collectionId: viewer.homeCollectionId };
}

test('every column is carried by a part of the archive, or stays out for a reason', () => {
  const { db, archiveParts } = server.ctx;
  const accounts: Array<Accounted & { fields?: string[] }> = [
    ...[platformTables, ...modules].flatMap((module) => module.notArchived ?? []),
    ...archiveParts.flatMap((part) => {
      const fields = fieldsOf(part);
      const carried = Object.fromEntries(fields.map((field) => [field, { as: field }]));
      const own = {
        entity: part.entity,
        columns: { collectionId: 'The importer names it', ...carried, ...part.others },
      };
      return [own, ...(part.joined ?? [])].map((account) => ({ ...account, fields }));
    }),
  ];
  const forgotten = db.dataSource.entityMetadatas.flatMap(({ target, name, columns }) => {
    const account = accounts.find(({ entity }) => entity === target);
    return columns.flatMap(({ propertyName }) => {
      const fate = typeof account?.columns === 'string' ? account.columns : account?.columns[propertyName];
      const isSettled = typeof fate === 'object' ? account?.fields?.includes(fate.as) : fate?.trim();
      return isSettled ? [] : [`${name}.${propertyName} is in neither its module's archive nor its notArchived`];
    });
  });
  expect(forgotten).toEqual([]);
});

type Records = Array<Record<string, unknown>>;
const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

async function exported(gardener: Gardener) {
  const files = await unzipped(await exportFile(gardener, 'collection.zip'));
  const linesOf = (name: string) => String(files[`${name}.jsonl`]).split('\n').filter(Boolean);
  return Object.fromEntries(
    server.ctx.archiveParts.map(({ name }): [string, Records] => [name, linesOf(name).map((line) => JSON.parse(line))]),
  );
}

/** Each id is replaced by the values of its record, so that copies compare equal if their links lead to the same. */
function withoutIds(parts: Record<string, Records>, fields?: string[]) {
  const named = Object.values(parts).flatMap((records) => records.filter((record) => record['id']));
  const names = new Map(named.map((record) => [record['id'], JSON.stringify(record, fields).replace(UUID, '')]));
  const lineOf = (record: object) => JSON.stringify(record, fields).replace(UUID, (id) => names.get(id) ?? 'nowhere');
  return Object.fromEntries(Object.entries(parts).map(([name, records]) => [name, records.map(lineOf).sort()]));
}

describe('a garden that uses every field', () => {
  let owner: Gardener;
  let original: Record<string, Records>;

  beforeAll(async () => {
    ({ owner } = await fullGarden(server));
    original = await exported(owner);
  });

  test('is what support/full-garden.ts makes', () => {
    // A collection has only one map.
    const unvaried = server.ctx.archiveParts
      .filter(({ name }) => name !== 'map')
      .flatMap((part) =>
        fieldsOf(part)
          .filter((field) => new Set(original[part.name]!.map((record) => JSON.stringify(record[field]))).size < 2)
          .map((field) => `${part.name}.${field} needs two different values in full-garden.ts`),
      );
    expect(unvaried).toEqual([]);
  });

  test.each(['plants.csv', 'plants.xlsx'])('keeps every field of its plants in %s', async (file) => {
    const other = await server.gardener();
    await importFile(other, await exportFile(owner, file));
    const fields = [...Object.keys(PLANT_FIELDS), 'name', 'value', 'genus', 'species', 'cultivar'];
    expect(withoutIds(await exported(other), fields)['plants']).toEqual(withoutIds(original, fields)['plants']);
  });

  test('comes back whole from its zip on another server, and only once', async () => {
    const [zip, other] = [await exportFile(owner, 'collection.zip'), await elsewhere.gardener()];
    expect(await importFile(other, zip)).toMatchObject({ problems: [] });
    expect(withoutIds(await exported(other))).toEqual(withoutIds(original));

    // One plant is missing, so the second import has something to write.
    const { plants } = await other.graphql('{ plants(filter: { search: "Old fig" }) { items { id } } }');
    await other.rest('DELETE', `/plants/${plants.items[0].id}`);
    expect(await importFile(other, zip)).toMatchObject({ created: 1 });
    expect(withoutIds(await exported(other))).toEqual(withoutIds(original));
  });
});

test('an older zip opens: a part may be absent, and a field that is new needs Type.Optional', async () => {
  const ctx = await contextOf(await server.gardener());
  const archiveParts = [...ctx.archiveParts, { ...ctx.archiveParts.at(-1)!, name: 'later' }];
  const released = readFileSync(path.join(__dirname, 'released/collection-0.1.0.zip'));
  expect(await importAs({ ...ctx, archiveParts }, () => Readable.from([released]), {})).toMatchObject({ created: 2 });
});

test('a zip made by release 0.2.0 opens whole', async () => {
  const gardener = await elsewhere.gardener();
  const released = readFileSync(path.join(__dirname, 'released/collection-0.2.0.zip'));
  expect(await importFile(gardener, released)).toMatchObject({ created: 9, problems: [] });
});
