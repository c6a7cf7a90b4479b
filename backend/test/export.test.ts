import { useServer } from './support/server';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { zipOf } from '../src/platform/zip';
import { unzipped } from './hostile/files';
import { exportFile, importFile, plantsOf } from './support/transfer';

const server = useServer();

const text = fc.oneof(
  fc.constantFrom(
    '=1+1',
    "'=1+1",
    "'Brandywine'",
    'a\nb',
    'a\r\nb',
    '-5',
    '@x',
    'a,"b";c',
    '007',
    '_x000D_',
    'Total',
    '<&>',
  ),
  fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 8 })
    .filter((each) => each.trim() !== '' && [...each].length < 50),
);
const plant = fc.record(
  {
    displayName: text,
    notes: text,
    publicNote: text,
    isPublic: fc.boolean(),
    quantity: fc.integer({ min: 1, max: 5000 }),
    plantedDate: fc.constantFrom('1899-01-02', '2024-02-29'),
    tags: fc.uniqueArray(text, { maxLength: 3 }),
    extraFields: fc.array(fc.record({ name: fc.oneof(text, fc.constant('Notes')), value: text }), { maxLength: 1 }),
  },
  { requiredKeys: ['displayName'] },
);

test(
  'every export comes back equal in an empty account, and changes nothing in its own',
  () =>
    fc.assert(
      fc.asyncProperty(fc.array(plant, { minLength: 3, maxLength: 8 }), text, async (plants, name) => {
        const owner = await server.gardener();
        const source = await owner.addSource({ name, type: 'NURSERY', website: 'https://example.org' });
        await owner.addSource({ name: 'Unused' });
        const place = async (name: string) =>
          (await owner.graphql('mutation ($name: String!) { createLocation(input: { name: $name }) { id } }', { name }))
            .createLocation.id;
        await place('Unused');
        const parent = await owner.addPlant({
          sourceId: source.id,
          locationId: await place(name),
          plantVarietyId: (await owner.findVariety('kale')).id,
        });
        for (const each of plants) await owner.addPlant({ ...each, parentId: parent.id });

        for (const file of ['plants.csv', 'plants.xlsx', 'collection.zip']) {
          const [bytes, other] = [await exportFile(owner, file), await server.gardener()];
          await importFile(other, bytes);
          expect(await plantsOf(other, 'variety { id }')).toEqual(await plantsOf(owner, 'variety { id }'));
          expect(await importFile(owner, bytes)).toMatchObject({ id: null, unchanged: plants.length + 1 });
          if (file === 'plants.csv') expect(String(bytes)).not.toMatch(/(?:^|,)"?=1\+1/m);
          if (file !== 'collection.zip') continue;
          expect(await other.graphql('{ sources { total } locations { total } }')).toEqual({
            sources: { total: 2 },
            locations: { total: 2 },
          });
        }
      }),
      { seed: 6, numRuns: 3, endOnFailure: true },
    ),
  300_000,
);

test('a workbook holds text as text, and counts and days as numbers', async () => {
  const [owner, other] = [await server.gardener(), await server.gardener()];
  const notes = '_x0041_ _x0041\r\u0001\uffff <&>';
  await owner.addPlant({ displayName: '=1+1', number: '007', quantity: 12, plantedDate: '2024-02-29', notes });
  const workbook = await exportFile(owner, 'plants.xlsx');

  const sheet = String((await unzipped(workbook))['xl/worksheets/sheet1.xml']);
  expect([...sheet.matchAll(/<v>(.*?)<\/v>/g)].map(([, value]) => value)).toEqual(['12', '45351', '1']);
  expect(sheet).not.toMatch(/<f[ >]|\uffff/);
  await importFile(other, workbook);
  expect(await plantsOf(other)).toEqual(await plantsOf(owner));
});

test('opens a collection exported by 0.1.0, whose labels work unless their codes are taken', async () => {
  const released = readFileSync(path.join(__dirname, 'released/collection-0.1.0.zip'));
  const [first, second] = [await server.gardener(), await server.gardener()];
  expect(await importFile(first, released)).toMatchObject({ created: 2, problems: [] });
  const [fern, division] = await plantsOf(first, 'qrCodeId photos { total } tasks { everyDays }');
  expect(fern).toMatchObject({
    displayName: 'Fern',
    location: { path: 'House › Hall' },
    photos: { total: 1 },
    tasks: [{ everyDays: 7 }],
  });
  expect(division.parent).toEqual({ number: fern.number });
  expect(await first.graphql('{ journal { items { note } } }')).toEqual({ journal: { items: [{ note: 'Soaked' }] } });

  const { problems } = await importFile(second, released);
  expect(problems).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining(`${fern.qrCodeId} is taken`) }),
  );
});

test('refuses a newer format', async () => {
  const content = JSON.stringify({ format: 'sprigbook-collection', version: 2 });
  const zip = await buffer(zipOf(Readable.from([{ name: 'collection.json', content, compress: true }])));
  await expect(importFile(await server.gardener(), zip)).rejects.toThrow(/newer Sprigbook/);
});
