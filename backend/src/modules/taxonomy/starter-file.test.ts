import { foldText } from '../../contract/text';
import { parseBotanicalName } from './parse-name';
import { bundledFiles, readStarterFiles, type StarterRow } from './starter-file';

describe('the format', () => {
  const FAMILIES = 'Fictaceae | pets: toxic | people: toxic\n  Alba\n  Mitis | people: | pets: non-toxic';
  const read = (...lines: string[]) =>
    readStarterFiles({ 'families.txt': FAMILIES, 'crops.txt': lines.join('\n') }).map((row) => row.details);

  test('a value comes from the heading, the family, the genus and the line, the last of them winning', () => {
    expect(
      read('= Crops | light: shade | water: 3', 'Alba una | One | water: 9 | people: parts', 'Mitis duo | water:'),
    ).toMatchObject([
      { light: 'SHADE', waterEveryDays: 9, toxicToPets: 'TOXIC', toxicToPeople: 'TOXIC_PARTS' },
      { primaryCommonName: 'Mitis duo', waterEveryDays: null, toxicToPets: null, toxicToPeople: null },
    ]);
  });

  test("a cultivar takes its own crop's values and names, but never 'non-toxic'", () => {
    const [, , , curly, giant] = read(
      'Alba una | Cabbage | water: 2',
      'Alba una var. laxa | Kale | also: Borecole | synonyms: Alba laxa | water: 5 | people: non-toxic',
      '  Dwarf; Curly',
      '  Giant | crop: Collard',
    );
    expect(curly).toMatchObject({
      primaryCommonName: "Kale 'Curly'",
      alternativeNames: ["Borecole 'Curly'"],
      synonyms: ["Alba laxa 'Curly'"],
      waterEveryDays: 5,
      toxicToPets: 'TOXIC',
      toxicToPeople: null,
    });
    expect(giant).toMatchObject({ primaryCommonName: "Collard 'Giant'", alternativeNames: [] });
  });

  test.each([
    ['Alba una | ligth: shade', 'the unknown label "ligth"'],
    ['Alba una | light: dim', 'the unknown value "dim"'],
    ['Alba una | water: often', '"often" where a whole number belongs'],
    ['Alba una | One | Two', 'two values for "name"'],
    ['Ignota una', 'the genus Ignota, which families.txt lacks'],
    ['  Dwarf', 'no plant above it'],
  ])('%s is refused with its place', (line, problem) => {
    expect(() => read('# A comment', line)).toThrow(`Line 2 of the starter catalogue's crops.txt has ${problem}.`);
  });
});

describe('the bundled catalogue', () => {
  let rows: StarterRow[];
  beforeAll(async () => {
    rows = readStarterFiles(await bundledFiles());
  });

  const FOOD = ['vegetable', 'herb', 'fruit', 'berry', 'spice'];
  const ORNAMENTAL = 'houseplant succulent orchid flower bulb grass fern climber shrub tree aquatic'.split(' ');
  type Plant = StarterRow['details'] & StarterRow['taxon'];
  const is = (plant: Plant, ...types: string[]) => types.includes(plant.plantType ?? '');
  const says = (plant: Plant, words: RegExp) => words.test(plant.category ?? '');
  const waterUnder = (plant: Plant, days: number) => (plant.waterEveryDays ?? Infinity) < days;
  const waterOver = (plant: Plant, days: number) => (plant.waterEveryDays ?? 0) > days;
  const isShaded = ({ light }: Plant) => light === 'SHADE' || light === 'LOW_LIGHT';

  const ABSURD: Record<string, (plant: Plant) => boolean> = {
    'plant of an unknown type': (plant) => !is(plant, ...FOOD, ...ORNAMENTAL),
    'cactus that is no succulent': (plant) => plant.family === 'Cactaceae' && !is(plant, 'succulent', ...FOOD),
    'succulent watered more than weekly': (plant) => is(plant, 'succulent') && waterUnder(plant, 7),
    'desert cactus watered within a fortnight': (plant) =>
      says(plant, /(?<!forest )cactus/) && plant.genus !== 'Pereskia' && waterUnder(plant, 14),
    'succulent in deep shade': (plant) => is(plant, 'succulent') && isShaded(plant),
    'drought-tolerant plant watered every few days': (plant) => says(plant, /drought/) && waterUnder(plant, 5),
    'fern or vegetable left dry': (plant) => is(plant, 'fern', 'vegetable') && waterOver(plant, 10),
    'fern in full sun': (plant) => is(plant, 'fern') && plant.light === 'FULL_SUN',
    'short-lived vegetable in deep shade': (plant) =>
      is(plant, 'vegetable') && isShaded(plant) && plant.growthPattern !== 'perennial',
    'pond plant that needs watering': (plant) => is(plant, 'aquatic') && waterOver(plant, 0),
    'annual tree or shrub': (plant) => is(plant, 'tree', 'shrub') && plant.growthPattern !== 'perennial',
    'orchid of another family': (plant) => is(plant, 'orchid') && plant.family !== 'Orchidaceae',
    'food that is toxic to people': (plant) => is(plant, ...FOOD) && plant.toxicToPeople === 'TOXIC',
    'ornamental described as food, unless known to be safe': (plant) =>
      !is(plant, ...FOOD) && plant.toxicToPeople !== 'NON_TOXIC' && says(plant, new RegExp(FOOD.join('|'))),
    'plant toxic to people and safe for pets': (plant) =>
      plant.toxicToPeople === 'TOXIC' && plant.toxicToPets === 'NON_TOXIC',
    'popularity above 5': (plant) => plant.popularity > 5,
    'synonym that is no botanical name': (plant) =>
      plant.synonyms.some((synonym) => !parseBotanicalName(synonym, { trusted: true })),
  };

  test.each(Object.entries(ABSURD))('has no %s', (_, isAbsurd) => {
    expect(rows.filter((row) => isAbsurd({ ...row.details, ...row.taxon })).map((row) => row.key)).toEqual([]);
  });

  const doubled = (names: string[]) => {
    const seen = new Set<string>();
    return names.map(foldText).filter((name) => seen.has(name) || !seen.add(name));
  };

  test('gives each botanical name and synonym to one variety', () => {
    expect(doubled(rows.flatMap(({ key, details }) => [key, ...details.synonyms]))).toEqual([]);
  });

  test('gives each common name to one variety', () => {
    expect(doubled(rows.flatMap(({ details }) => [details.primaryCommonName, ...details.alternativeNames]))).toEqual(
      [],
    );
  });

  test('holds at least 5,000 species and 2,500 cultivars', () => {
    const named = rows.filter(({ taxon }) => taxon.species !== 'sp.');
    expect(new Set(named.map(({ taxon }) => `${taxon.genus} ${taxon.species}`)).size).toBeGreaterThanOrEqual(5000);
    expect(rows.filter(({ details }) => details.cultivarName).length).toBeGreaterThanOrEqual(2500);
  });
});
