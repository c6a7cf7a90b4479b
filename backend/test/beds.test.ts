import { useServer } from './support/server';
import { unzipped } from './hostile/files';
import { addLocation, change, mutate, remove, restore } from './support/bin';
import type { Gardener } from './support/client';
import { addBed, addPastCrop } from './support/ground';
import { exportFile, importFile, zipped } from './support/transfer';

const server = useServer();
let owner: Gardener;
let bed: { id: string };

async function travelTo(day: string) {
  server.setTime(`${day}T12:00:00Z`);
  await server.signIn(owner);
}
beforeEach(async () => {
  owner = await server.gardener();
  await travelTo('2022-05-01');
  bed = await addBed(owner);
});

const varietyId = async (name: string): Promise<string> => (await owner.findVariety(name)).id;
const plant = async (displayName: string, fields = {}) =>
  owner.addPlant({ displayName, plantVarietyId: await varietyId(displayName), locationId: bed.id, ...fields });
const look = async (fields: string, args = '', as = owner, { id } = bed) =>
  (await as.graphql(`{ bed(id: "${id}" ${args}) { ${fields} } }`)).bed;
const namesOn = async (day: string) =>
  (await look('contents { name }', `on: "${day}"`)).contents.map(({ name }: { name: string }) => name);

test('a bed knows what stood in it on any day, under any name, and after a merge or a spell in the bin', async () => {
  const [leek, kale] = [await plant('Leek', { locationId: null }), await plant('Kale')];
  await plant('Pea', { status: 'SEED' });
  await travelTo('2022-06-01');
  await change(owner, leek, { locationId: (await addLocation(owner, 'Row 1', bed)).id });
  await travelTo('2022-09-01');
  await change(owner, kale, { locationId: (await addLocation(owner, 'Pot')).id });
  await mutate(owner, `updateLocation(id: "${bed.id}", input: { name: "Long bed" })`);
  await travelTo('2023-02-01');
  await change(owner, leek, { status: 'FINISHED' });

  async function expectItsPast() {
    const days = ['2022-04-30', '2022-05-01', '2022-08-31', '2022-09-01', '2023-02-01'];
    expect(await Promise.all(days.map(namesOn))).toEqual([[], ['Kale'], ['Kale', 'Leek'], ['Leek'], []]);
  }
  await expectItsPast();
  expect((await look('years { year crops { name } }')).years).toEqual([
    { year: 2023, crops: [{ name: 'Leek' }] },
    { year: 2022, crops: [{ name: 'Kale' }, { name: 'Leek' }] },
  ]);
  await remove(owner, 'locations', bed);
  await restore(owner, bed);
  await expectItsPast();
  const other = await addBed(owner);
  await mutate(owner, `mergeLocations(input: { ids: ["${bed.id}"], intoId: "${other.id}" })`);
  bed = other;
  await expectItsPast();
});

test("fullness follows each crop's spacing, and leaves out what has none", async () => {
  const { plantVarietyId } = await plant('Lettuce', { quantity: 8 });
  await owner.addPlant({ displayName: 'Mystery', locationId: bed.id });
  await mutate(owner, `updateCrop(varietyId: "${plantVarietyId}", input: { spacingCm: 25 })`, '{ spacingCm }');
  expect(await look('fullness contents { share }')).toEqual({
    fullness: 0.25,
    contents: [{ share: 0.25 }, { share: null }],
  });
  await mutate(owner, `updateLocation(id: "${bed.id}", input: { widthCm: null })`);
  expect(await look('fullness')).toEqual({ fullness: null });
});

test('a family that returns within three years is warned of, whether its past was grown or typed in', async () => {
  const potato = { locationId: bed.id, year: 2019, name: 'Potato', plantVarietyId: await varietyId('Potato') };
  expect(await addPastCrop(owner, potato)).toEqual(await addPastCrop(owner, potato));
  await expect(addPastCrop(owner, { ...potato, year: 2023 })).rejects.toThrow('cannot be in the future');
  const [leek] = [await plant('Leek'), await plant('Tomato')];
  expect((await look('contents { warning { family year name } }')).contents).toEqual([
    { warning: null },
    { warning: { family: 'Solanaceae', year: 2019, name: 'Potato' } },
  ]);

  await travelTo('2022-10-01');
  await change(owner, leek, { status: 'FINISHED' });
  const onion = await varietyId('Onion');
  const warned = async (on: string) =>
    (
      await owner.graphql(
        `{ it: rotationWarning(locationId: "${bed.id}", varietyId: "${onion}", on: "${on}") { year } }`,
      )
    ).it?.year;
  expect(await Promise.all(['2022-10-02', '2023-01-01', '2025-12-31', '2026-01-01'].map(warned))).toEqual([
    undefined,
    2022,
    2022,
    undefined,
  ]);
});

test('a zip whose moves have only names gives a bed its past, and its crops join a bed that is there', async () => {
  const kale = await plant('Kale');
  await addPastCrop(owner, { locationId: bed.id, name: 'Beans' });
  await travelTo('2022-09-01');
  await change(owner, kale, { locationId: null });
  const files = await unzipped(await exportFile(owner, 'collection.zip'));
  const journal = String(files['journal.jsonl']).replace(/"fromLocationId":"[^"]+",/, '');
  expect(journal).not.toContain('fromLocationId');

  const other = await server.gardener();
  const theirs = await addBed(other);
  await importFile(other, await zipped({ ...files, 'journal.jsonl': journal }));
  expect((await look('years { year crops { name } }', '', other, theirs)).years).toEqual([
    { year: 2022, crops: [{ name: 'Kale' }] },
    { year: 2020, crops: [{ name: 'Beans' }] },
  ]);
});
