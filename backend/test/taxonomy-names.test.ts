import fc from 'fast-check';
import { formatName } from '../src/contract/botanical-name';
import type { NameDoubt } from '../src/contract/names';
import type { Gardener } from './support/client';
import { cases } from './support/generated';
import { useServer } from './support/server';
import { importFile } from './support/transfer';

const server = useServer();
let reader: Gardener;
beforeAll(async () => void (reader = await server.gardener()));

const preview = (file: string) => importFile(reader, file, 'dryRun=true');
const named = (...names: string[]) => ['Name', ...names.map((name) => `"${name}"`)].join('\n');
const linksOf = async (file: string): Promise<Array<string | null>> =>
  (await preview(file)).preview.map((row: { botanicalName: string | null }) => row.botanicalName);

test.each([
  ["Tomato 'Brandywine'", "Solanum lycopersicum 'Brandywine'"],
  ['Brandywine tomatoes', "Solanum lycopersicum 'Brandywine'"],
  ["Leek 'Tall Tom'", expect.stringMatching(/^Allium .* 'Tall Tom'$/)],
  ['Acer Bloodgood', "Acer palmatum 'Bloodgood'"],
  ['Geranium rozanne', "Geranium 'Rozanne'"],
  ['Salvia hot lips', expect.stringMatching(/^Salvia.* 'Hot Lips'$/)],
  ['Pothos Njoy', "Epipremnum aureum 'N'Joy'"],
  ['BELLIS perennis L. double pink', 'Bellis perennis'],
  ['Spider plants 12cm', 'Chlorophytum comosum'],
  ['Apple tree', 'Malus domestica'],
  ['Scindapsus aureus', 'Epipremnum aureum'],
  ['Ficus elasticum', 'Ficus elastica'],
  ['Onc. Tiny Dancer', 'Oncidium Tiny Dancer'],
  ["Paph. Lady Luck 'Ruby' AM/AOS (one x other)", "Paphiopedilum Lady Luck 'Ruby'"],
  ["Den. nobile 'Snow' x self", 'Dendrobium nobile'],
  ['Den. Aphyllum', 'Dendrobium aphyllum'],
  ['Salvia greggii x S. microphylla', 'Salvia greggii × microphylla'],
  ["Cym. Red Fox x memoria 'Ann Lee'", 'Cymbidium Red Fox × Memoria Ann Lee'],
  ['Cym. memoria Ann Lee', 'Cymbidium Memoria Ann Lee'],
  ['Cym. Scrumptious', 'Cymbidium Scrumptious'],
  ['Cym. Red Fox 12cm', 'Cymbidium Red Fox'],
  ['Astilbe Arendsii Group', 'Astilbe Arendsii Group'],
  ['KERRIA multicaule low form', 'Kerria multicaule'],
  ['Kerria florida', 'Kerria florida'],
  ['Medicago arborea', 'Medicago arborea'],
  ['Begonia', 'Begonia sp.'],
  ['Asparagus', 'Asparagus officinalis'],
  ['Mięta długolistna', null],
  ['Hosta*', 'Hosta sp.'],
])('%s is %s', async (name, link) => expect(await linksOf(named(name))).toEqual([link]));

test.each([
  ['Ficus elastika', 'Ficus elastica'],
  ['Ficus eastica', 'Ficus elastica'],
  ['Monsterra deliciosa', 'Monstera deliciosa'],
  ["Tomato 'Brandywyne'", "Solanum lycopersicum 'Brandywine'"],
  ['Clemetis Nelly Moser', "Clematis 'Nelly Moser'"],
  ['Tomatoe Brandywine', "Solanum lycopersicum 'Brandywine'"],
  ['Salvia hot pants', "Salvia 'hot pants'"],
  ['Monstera bedroom', 'Monstera sp.'],
  ['Monstera Marcus', "Monstera 'Marcus'"],
  ['A. palmatum', 'Acer palmatum'],
  ['Beans', 'Phaseolus coccineus'],
  ["Bean 'Giant Runner'", "Phaseolus coccineus 'Giant Runner'"],
  ['Radish tree', 'Raphanus sativus'],
])('%s is doubtful, and may be %s', async (name, candidate) => {
  const report = await preview(named(name, name));
  expect(report.preview[0]).toMatchObject({ displayName: name, botanicalName: null });
  expect(report.names).toMatchObject({ probably: 2, doubts: [{ text: name, plants: 2 }] });
  expect(report.names.doubts[0].candidates.map(formatName)).toContain(candidate);
  expect(report.problems[0].message).toContain(candidate);
});

test('words after a known cultivar do not take its place', async () => {
  const { names } = await preview(named('Tomato Brandywine Grafted'));
  expect(formatName(names.doubts[0].candidates[0])).toBe("Solanum lycopersicum 'Brandywine'");
});

test('a new name does not take a botanical name above it for its common name', async () => {
  const gardener = await server.gardener();
  await importFile(gardener, named("Rlc. Quiet Dawn 'Ember'", 'Rlc. Quiet Dusk'));
  const { plants } = await gardener.graphql('{ plants { items { variety { botanicalName primaryCommonName } } } }');
  expect(plants.items).toHaveLength(2);
  for (const { variety } of plants.items) expect(variety.primaryCommonName).toBe(variety.botanicalName);
});

test('a crop of several species is settled by the cultivar beside it', async () => {
  const file = 'Kind,Variety\nBean,Scarlet Emperor\nBean,Blue Lake\nBasil,Holy\nSquash,Nameless Wonder';
  expect(await linksOf(file)).toEqual([
    "Phaseolus coccineus 'Scarlet Emperor'",
    "Phaseolus vulgaris 'Blue Lake'",
    'Ocimum tenuiflorum',
    null,
  ]);
});

test('beside a genus, a grex is read and a nickname is not', async () => {
  const file = "Genus,Name,Common name\nCym.,Red Fox 'Pip',\nCymbidium,Daisy,\nNepeta,,Catmint";
  expect(await linksOf(file)).toEqual(["Cymbidium Red Fox 'Pip'", 'Cymbidium sp.', 'Nepeta sp.']);
});

test('beside a genus, a label that says more is asked about and not cut down to the genus', async () => {
  const rows = ['Cymbidium,Cbsa. Red Fox', 'Cymbidium,Red Fox (Vixen x Cub)', "Cymbidium,Cymbidum Red Fox 'Pip'"];
  const { preview: read, names } = await preview(['Genus,Name', ...rows].join('\n'));
  expect(read.map((row: { botanicalName: string }) => row.botanicalName)).not.toContain('Cymbidium sp.');
  expect(names.doubts.map(({ candidates: [first] }: NameDoubt) => formatName(first!)).sort()).toEqual([
    'Cymbidium Red Fox',
    'Cymbidium Red Fox',
    "Cymbidium Red Fox 'Pip'",
  ]);
});

test('an everyday plural is no species, and the kinds that are called so come first', async () => {
  const [{ candidates }] = (await preview(named('Brassica Greens'))).names.doubts;
  expect(candidates[0]).toMatchObject({ genus: 'Brassica', isNew: false });
  expect(candidates.map(formatName)).not.toContain('Brassica greens');
});

test('every row is matched, probably or new', async () => {
  const { names, preview: rows } = await preview(named('Carrot', 'Ficus lyratta', 'Ficus inventa', 'Gerald'));
  expect(rows.map((row: { verdict: string }) => row.verdict)).toEqual(['matched', 'probably', 'new', 'new']);
  expect(names).toMatchObject({ matched: 1, probably: 1, new: 2 });
});

test('the type-ahead reads a whole label', async () => {
  const found = async (search: string) =>
    (await reader.graphql(`{ varieties(search: "${search}") { total items { botanicalName } } }`)).varieties;
  expect(await found('Bellis perennis L. 9cm pot')).toEqual({
    total: 1,
    items: [{ botanicalName: 'Bellis perennis' }],
  });
  expect((await found('Pths. nothing')).total).toBe(0);
});

test('a well-formed species is linked as written or asked about, whatever surrounds it', async () => {
  const row = fc.record({
    genus: fc.constantFrom('Salvia', 'Ficus', 'Dendrobium', 'Zorbania'),
    species: fc.stringMatching(/^[b-df-hk-np-t][aeiou][b-df-hk-np-t][aeiou][lnr]ensis$/),
    isLoud: fc.boolean(),
    after: fc.constantFrom('', ' L.', ' (Mill.) Hook. f.', ' dark blue', ' 2 litre', ' x sib', '?', ' *'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 20 }), async (rows) => {
      const texts = rows.map(
        (each) => `${each.isLoud ? each.genus.toUpperCase() : each.genus} ${each.species}${each.after}`,
      );
      const report = await preview(named(...texts));
      const doubts = report.names.doubts.map((doubt: { text: string }) => doubt.text);
      expect(report.preview.map((each: { botanicalName: string }) => each.botanicalName)).toEqual(
        rows.map(({ genus, species }, at) => (doubts.includes(texts[at]) ? null : `${genus} ${species}`)),
      );
      expect(doubts.length).toBeLessThanOrEqual(1);
    }),
    cases(10),
  );
});
