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
import { Plant } from '../src/modules/plants/plant.entity';
import { type Ids, linksOf } from '../src/platform/archive/links';
import type { Accounted, ArchivePart } from '../src/platform/archive/part';
import { readRows } from '../src/platform/archive/read-rows';
import { writeRows } from '../src/platform/archive/write-rows';
import { updateAll } from '../src/platform/database/bulk';
import { raw, rows, sql } from '../src/platform/database/sql';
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
    const unvaried = server.ctx.archiveParts.flatMap((part) =>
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

test('the parts can take plants out and put them back with their ids, authors and inward links', async () => {
  const { owner, plantIds } = await fullGarden(server);
  const ctx = await contextOf(owner);
  const tables = ctx.db.dataSource.entityMetadatas;
  const everything = async () => {
    const found: Record<string, string[]> = {};
    // Tables without links, such as the tallies, record the delete itself. Nothing points to a journal_photo's id.
    for (const { tableName } of tables.filter((table) => linksOf(ctx, table.target as never).length > 0)) {
      const row = tableName === 'journal_photo' ? sql`to_jsonb(each) - 'id'` : sql`to_jsonb(each)`;
      const select = sql`SELECT (${row})::text AS line FROM ${raw(tableName)} AS each ORDER BY 1`;
      found[tableName] = (await rows<{ line: string }>(ctx, select)).map(({ line }) => line);
    }
    return found;
  };
  const before = await everything();

  const taken: Array<[ArchivePart, Records]> = [];
  for (const part of ctx.archiveParts) {
    const ownerLink = linksOf(ctx, part.entity).find(({ target, isOwner }) => isOwner && target === Plant);
    const column = part.entity === Plant ? 'id' : ownerLink?.column;
    if (!column) continue;
    for await (const batch of readRows(ctx, part, sql`${raw(column)} = ANY(${plantIds})`)) {
      taken.push([part, JSON.parse(JSON.stringify(batch))]);
    }
  }
  const inward: Array<[entity: never, Array<{ id: string }>]> = [];
  for (const { target, tableName } of tables) {
    for (const link of linksOf(ctx, target as never).filter((each) => each.target === Plant && !each.isOwner)) {
      const column = raw(link.column);
      const select = sql`SELECT id, ${column} FROM ${raw(tableName)} WHERE ${column} = ANY(${plantIds})`;
      inward.push([target as never, await rows(ctx, select)]);
    }
  }

  await owner.graphql('mutation ($ids: [ID!]!) { deletePlants(ids: $ids) }', { ids: plantIds });
  const deleted = await everything();
  const touched = Object.keys(before).filter((name) => String(before[name]) !== String(deleted[name]));
  expect(touched).toEqual(expect.arrayContaining(['journal_entry', 'journal_photo', 'gift', 'qr_code']));

  const kept: Ids = { assign: (_part, id) => id, follow: (_link, id) => id };
  for (const [part, records] of taken) await writeRows(ctx, part, records, kept);
  for (const [entity, links] of inward) await updateAll(ctx, entity, links);
  expect(await everything()).toEqual(before);
});
