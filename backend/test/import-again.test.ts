// A file that comes back: an edited export, a sheet that has grown, and a zip after its spreadsheet.
import { createHash } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { logCare } from './support/care';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';
import { useServer } from './support/server';
import { exportFile, importFile, plantsOf } from './support/transfer';

const server = useServer();
let gardener: Gardener;
beforeEach(async () => void (gardener = await server.gardener()));

type Row = Record<string, string>;
const exportedRows = async (): Promise<Row[]> =>
  parse(await exportFile(gardener, 'plants.csv'), { columns: true, bom: true });
const send = (rows: Row[], query = '') => importFile(gardener, stringify(rows, { header: true }), query);
const create = async (input: object) =>
  (await gardener.graphql('mutation ($input: CreatePlantInput!) { createPlant(input: $input) { id } }', { input }))
    .createPlant;
const undo = ({ id }: { id: string }, client = gardener) => client.rest('DELETE', `/imports/${id}`);

describe('an export', () => {
  test.each(['plants.csv', 'plants.xlsx'])(
    '%s is unchanged if it is not edited, whatever its names hold',
    async (file) => {
      const place = await gardener.graphql('mutation { createLocation(input: { name: "Bed > north" }) { id } }');
      const [one, twin] = [await gardener.addSource({ name: 'Fair' }), await gardener.addSource({ name: 'Fair' })];
      await create({
        displayName: 'Fig',
        sourceId: one.id,
        locationId: place.createLocation.id,
        notes: 'Two\r\nlines',
      });
      await create({
        displayName: '=Fig',
        sourceId: twin.id,
        extraFields: [
          { name: 'Name', value: '007' },
          { name: 'Pot', value: '' },
        ],
      });
      expect(await importFile(gardener, await exportFile(gardener, file))).toMatchObject({
        id: null,
        created: 0,
        updated: 0,
        unchanged: 2,
      });
    },
  );

  test('an absent column keeps its values, and an empty cell clears one', async () => {
    const variety = await gardener.findVariety('tomato brandywine');
    await create({
      displayName: 'Tom',
      notes: 'Tall',
      plantVarietyId: variety.id,
      extraFields: [
        { name: 'Pot', value: '9 cm' },
        { name: 'Soil', value: 'loam' },
        { name: 'Cost', value: '4' },
      ],
    });
    const [{ Pot: _pot, Notes: _notes, Cultivar: _cultivar, ...row }] = await exportedRows();
    const report = await send([{ ...row, Soil: '', Cost: '5' }]);
    expect(report.updates).toEqual([
      {
        row: 2,
        displayName: 'Tom',
        isEditedSince: false,
        cells: [
          { column: 'Soil', before: 'loam', after: '' },
          { column: 'Cost', before: '4', after: '5' },
        ],
      },
    ]);
    expect(await plantsOf(gardener, 'variety { id }')).toMatchObject([
      {
        notes: 'Tall',
        variety: { id: variety.id },
        extraFields: [
          { name: 'Pot', value: '9 cm' },
          { name: 'Cost', value: '5' },
        ],
      },
    ]);
  });

  test("a source's website is filled in on the source, and Undo takes it off", async () => {
    const { id } = await gardener.addSource({ name: 'Hill' });
    for (const displayName of ['Fig', 'Fern']) await create({ displayName, sourceId: id });
    const [first, second] = await exportedRows();
    const report = await send([{ ...first, 'Source website': 'https://hill.example' }, second]);
    const sources = async () => (await gardener.graphql('{ sources { items { website } } }')).sources.items;
    expect([report.updated, await sources()]).toEqual([1, [{ website: 'https://hill.example' }]]);
    await undo(report);
    expect(await sources()).toEqual([{ website: null }]);
    await importFile(gardener, 'Name,Source,Source website\nIvy,hill,https://hill.example');
    expect(await sources()).toEqual([{ website: 'https://hill.example' }]);
  });

  test('an edited common name is reported, and makes no variety', async () => {
    const variety = await gardener.findVariety('tomato');
    await create({ displayName: 'Tom', plantVarietyId: variety.id });
    const [row] = await exportedRows();
    const report = await send([{ ...row, 'Common name': 'Love apple of mine' }]);
    expect(report).toMatchObject({ updated: 0, problems: [{ row: 2, column: 'Common name' }] });
    expect(await plantsOf(gardener, 'variety { id }')).toMatchObject([{ variety: { id: variety.id } }]);
  });

  test('a mangled cell is held back, and a plant that was edited since is marked', async () => {
    const { id } = await create({ displayName: 'Fig', number: '007', extraFields: [{ name: 'Row', value: '3-12' }] });
    const [row] = await exportedRows();
    await gardener.rest('PUT', `/plants/${id}`, { notes: 'Newer' });
    const report = await send([{ ...row, Number: '7', Row: '12-Mar', Quantity: '2' }], 'dryRun=true');
    expect(report.problems.map(({ column }: Row) => column)).toEqual(['Number', 'Row']);
    expect(report.updates).toMatchObject([
      { isEditedSince: true, cells: [{ column: 'Quantity' }, { column: 'Notes', before: 'Newer', after: '' }] },
    ]);
  });
});

describe('a sheet that comes again', () => {
  const SHEET = 'Name,Planted,No\nFig,03/04/2024,007\nFern,05/06/2024,8\nFern,05/06/2024,8';

  test('with columns added, it asks, and then updates or adds', async () => {
    await importFile(gardener, SHEET, 'dateOrder=dmy');
    await gardener.rest('PUT', `/plants/${(await plantsOf(gardener, 'id'))[0].id}`, { displayName: 'Old fig' });
    const grown =
      'Name,Soil,Planted,No,Location\nFig,loam,03/04/2024,007,Shed\nFern,peat,05/06/2024,8,\nFern,,05/06/2024,8,\nIvy,clay,,9,';
    expect(await importFile(gardener, grown, 'dateOrder=dmy&dryRun=true')).toMatchObject({
      question: 'again',
      created: 1,
      updated: 2,
      unchanged: 1,
    });
    await expect(importFile(gardener, grown, 'dateOrder=dmy')).rejects.toThrow('imported before');
    expect(await importFile(gardener, grown, 'dateOrder=dmy&again=add&dryRun=true')).toMatchObject({
      created: 3,
      updated: 0,
    });

    await importFile(gardener, grown, 'dateOrder=dmy&again=update');
    const plants = await plantsOf(gardener);
    expect(plants).toHaveLength(4);
    expect(plants[0]).toMatchObject({
      displayName: 'Old fig',
      location: { path: 'Shed' },
      extraFields: [{ name: 'Soil', value: 'loam' }],
    });
    expect(await importFile(gardener, grown, 'dateOrder=dmy')).toMatchObject({ created: 0, updated: 0, unchanged: 4 });
  });

  test('in another format it is unchanged, and with the date order corrected it offers the new dates', async () => {
    await importFile(gardener, SHEET, 'dateOrder=mdy');
    const resaved = 'Name\tPlanted\tNo\nFig\t2024-03-04\t7\nFern\t2024-05-06\t8\nFern\t2024-05-06\t8';
    expect(await importFile(gardener, resaved)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
    expect(await importFile(gardener, SHEET, 'dateOrder=dmy&dryRun=true')).toMatchObject({
      question: 'again',
      updated: 3,
    });
    await importFile(gardener, SHEET, 'dateOrder=dmy&again=update');
    expect((await plantsOf(gardener)).map(({ plantedDate }: Row) => plantedDate)).toEqual([
      '2024-04-03',
      '2024-06-05',
      '2024-06-05',
    ]);
  });

  test('a row is still known by the key that release 0.1 gave it', async () => {
    await importFile(gardener, 'Name,Planted\nFig,2024-03-04');
    const digest = createHash('sha256').update('["2024-03-04","Fig"]').digest('base64url').slice(0, 22);
    const [{ id }] = await plantsOf(gardener, 'id');
    await server.ctx.db.query('UPDATE imported_plant SET row_key = $1 WHERE plant_id = $2', [`${digest}:1`, id]);
    expect(await importFile(gardener, 'Name,Planted\nFig,2024-03-04')).toMatchObject({ created: 0, unchanged: 1 });
  });
});

test('a zip after the same collection as CSV brings photos and journal once, and Undo takes back only those', async () => {
  const plant = await gardener.addPlant();
  await logCare(gardener, [plant], { note: 'Theirs' });
  await uploadPhoto(gardener, plant.id);
  const other = await server.gardener();
  await importFile(other, await exportFile(gardener, 'plants.csv'));
  const [copy] = await plantsOf(other, 'id qrCodeId');
  await logCare(other, [copy], { note: 'Mine' });
  const history = async () => {
    const { journal, plant: found } = await other.graphql(
      `{ journal { items { note } } plant(id: "${copy.id}") { qrCodeId photos { total } } }`,
    );
    return [journal.items.map(({ note }: Row) => note).sort(), found.photos.total, found.qrCodeId];
  };

  const zip = await exportFile(gardener, 'collection.zip');
  const report = await importFile(other, zip);
  expect(report).toMatchObject({ created: 0, updated: 1, unchanged: 0 });
  expect(await importFile(other, zip)).toMatchObject({ updated: 0, unchanged: 1 });
  expect(await history()).toEqual([['Mine', 'Theirs'], 1, copy.qrCodeId]);
  await undo(report, other);
  expect(await history()).toEqual([['Mine'], 0, copy.qrCodeId]);
});

test('a past import keeps its report, and says what Undo would take', async () => {
  const { id } = await importFile(gardener, 'Name,Quantity,Source\n=Fig,lots,Hill\nFern,2,Hill', 'fileName=pots.csv');
  const [fig] = await plantsOf(gardener, 'id sourceId');
  await uploadPhoto(gardener, fig.id);
  await gardener.rest('DELETE', `/sources/${fig.sourceId}`);
  expect(
    await gardener.graphql(`{
      imports { items { id fileName created authorName } }
      importProblems(id: "${id}") { row column }
      undoForecast(id: "${id}") { plants photos entries }
    }`),
  ).toEqual({
    imports: { items: [{ id, fileName: 'pots.csv', created: 2, authorName: gardener.user.username }] },
    importProblems: [{ row: 2, column: 'Quantity' }],
    undoForecast: { plants: 2, photos: 1, entries: 0 },
  });
  const report = parse(await (await gardener.fetch(`/api/imports/${id}/report.csv`)).text(), {
    columns: true,
    bom: true,
  });
  expect(report).toEqual([
    {
      Name: "'=Fig",
      Quantity: 'lots',
      Source: 'Hill',
      Row: '2',
      Reasons: expect.stringMatching(/^Quantity: Not a whole number/),
    },
  ]);

  expect(await undo({ id })).toMatchObject({ removed: 2 });
  expect((await gardener.graphql('{ imports { total } }')).imports.total).toBe(0);
});
