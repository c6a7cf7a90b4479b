import { useServer } from './support/server';
import type { Gardener } from './support/client';
import { exportFile, importFile, plantsOf } from './support/transfer';

const server = useServer();
let reader: Gardener;
beforeAll(async () => void (reader = await server.gardener()));

const preview = (file: string | Buffer, query = '') => importFile(reader, file, `dryRun=true&${query}`);

test.each<[string, string | Buffer, string, string | null]>([
  [
    'a split name',
    'Genus,Species,Cultivar\nAcer,palmatum,Bloodgood',
    "Acer palmatum 'Bloodgood'",
    "Acer palmatum 'Bloodgood'",
  ],
  [
    'a title, in Windows-1252',
    Buffer.from('Mein Garten;\r\n\r\nDeutscher Name;Art\r\nFächerahorn;Acer palmatum', 'latin1'),
    'Fächerahorn',
    'Acer palmatum',
  ],
  [
    'UTF-16 and capitals',
    Buffer.from('\ufeffNOM\tQté\nABIES koreana\t2\nTotal\t2', 'utf16le'),
    'Abies koreana',
    'Abies koreana',
  ],
  ['an old name', 'Naam|Aantal\n\nSansevieria trifasciata|1|x', 'Sansevieria trifasciata', 'Dracaena trifasciata'],
  [
    'a crop and its variety',
    'Crop,Variety\nTomatoes,Brandywine',
    "Tomatoes 'Brandywine'",
    "Solanum lycopersicum 'Brandywine'",
  ],
  ['an abbreviation', 'Name\nPhal. amabilis', 'Phal. amabilis', 'Phalaenopsis amabilis'],
  ['a lone word before quotes', "Name\nBouton 'D'", "Bouton 'D'", null],
  ['a misspelt genus', 'Name\nDendrobum nobile', 'Dendrobum nobile', null],
  ['a genus two letters out', 'Name\nPhaleonopsis sp.', 'Phaleonopsis sp.', null],
  ['a short misspelt genus with a known epithet', 'Name\nFuschia magellanica', 'Fuschia magellanica', null],
  [
    'a real genus that resembles another',
    'Name\nVerbesina alternifolia',
    'Verbesina alternifolia',
    'Verbesina alternifolia',
  ],
  [
    'a grex',
    "Name\nPaphiopedilum Maudiae 'The Queen'",
    "Paphiopedilum Maudiae 'The Queen'",
    "Paphiopedilum Maudiae 'The Queen'",
  ],
  ['a grex of a hybrid genus', 'Name\nBrassocattleya Maikai', 'Brassocattleya Maikai', '× Brassocattleya Maikai'],
  [
    'a grex of a genus named after a person',
    'Name\nTsubotaara Melinda Marie',
    'Tsubotaara Melinda Marie',
    'Tsubotaara Melinda Marie',
  ],
  ['an orchid species with a capital', 'Name\nPhalaenopsis Amabilis', 'Phalaenopsis Amabilis', 'Phalaenopsis amabilis'],
  ['rows pasted with a code fence', '```csv\nName,Count\nOld thing,2\n```', 'Old thing', null],
  ['a name turned round', 'Crop\n"Potato, sweet"', 'Potato, sweet', 'Ipomoea batatas'],
  ['a mixture', 'Name\nHosta assorted', 'Hosta assorted', 'Hosta sp.'],
  ['a cross', "Name\nRosa gallica x sib ('A' x 'B')", "Rosa gallica x sib ('A' x 'B')", 'Rosa gallica'],
  ['one column with commas', 'Plant\nOld thing, by the shed', 'Old thing, by the shed', null],
])('reads %s', async (_, file, displayName, botanicalName) => {
  expect(await preview(file)).toMatchObject({ created: 1, preview: [{ displayName, botanicalName }] });
});

test('asks rather than guesses', async () => {
  const dates = 'Name,Planted\nFern,03/04/2024';
  expect((await preview(dates)).question).toBe('dateOrder');
  expect((await reader.call('POST', '/imports', Buffer.from(dates))).status).toBe(400);
  expect((await preview(dates, 'dateOrder=mdy')).preview[0].plantedDate).toBe('2024-03-04');
  expect((await preview(`${dates}\nIvy,25/04/2024`)).preview[0].plantedDate).toBe('2024-04-03');
  expect((await preview('Herb,Dill,3\nHerb,Mint,4')).question).toBe('columns');
  expect((await preview('Herb,Dill,3\nHerb,Mint,4', 'columns=extra,displayName')).created).toBe(2);
});

test.each([
  ['%PDF-1.7', /PDF/],
  ['\xd0\xcf\x11\xe0', /old \.xls/],
  ['Name\n"Fern\nIvy', /Row 2 .* never closed/],
  ['', /empty/],
])('explains why it cannot read %j', async (file, message) => {
  await expect(preview(Buffer.from(file, 'latin1'))).rejects.toThrow(message);
});

test('keeps what it cannot use, adds only new rows, and undoes', async () => {
  const gardener = await server.gardener();
  const file =
    'No,Name,Planted,Soil,Source,Source website\n007,Fern,May?1,loam,Fair,ftp://x\n007,Fern,May?1,loam,Fair,ftp://x\n,,,clay';
  const first = await importFile(gardener, file);
  expect(first.problems).toContainEqual({ row: 4, column: null, message: 'Skipped: this row has no name' });
  const [plant] = await plantsOf(gardener);
  expect(plant).toMatchObject({ number: '007', plantedDate: null, source: { name: 'Fair', website: null } });
  expect(plant.extraFields.map((field: { value: string }) => field.value)).toEqual(['May?1', 'loam', 'ftp://x']);
  expect(await importFile(gardener, `${file}\n007,Ivy`)).toMatchObject({ created: 1, updated: 0, unchanged: 2 });
  await gardener.rest('DELETE', `/imports/${first.id}`);
  expect(await plantsOf(gardener)).toMatchObject([{ displayName: 'Ivy' }]);
});

test('a cause or date of death makes a plant dead, unless its status says otherwise', async () => {
  const gardener = await server.gardener();
  const rows = ['A,root rot,,', 'B,,2021-05-01,', 'C,,,', 'D,n/a,-,', 'E,frost,,dormant'];
  await importFile(gardener, ['Name,Cause of death,Date of Death,Status', ...rows].join('\n'));
  const plants = await plantsOf(gardener);
  expect(plants.map((plant: { status: string }) => plant.status)).toEqual([
    'DEAD',
    'DEAD',
    'GROWING',
    'GROWING',
    'DORMANT',
  ]);
  expect(plants[0].extraFields).toEqual([{ name: 'Cause of death', value: 'root rot' }]);
});

test('an exported id updates its plant, in that collection only', async () => {
  const [owner, other] = [await server.gardener(), await server.gardener()];
  await owner.addPlant({ displayName: 'Fern' });
  const edited = String(await exportFile(owner, 'plants.csv')).replace('Fern', 'Ivy');
  expect(await importFile(other, edited)).toMatchObject({ created: 1, updated: 0 });
  const { id, updated } = await importFile(owner, edited);
  expect([updated, await plantsOf(owner)]).toMatchObject([1, [{ displayName: 'Ivy' }]]);
  await owner.rest('DELETE', `/imports/${id}`);
  expect(await plantsOf(owner)).toMatchObject([{ displayName: 'Fern' }]);
});
