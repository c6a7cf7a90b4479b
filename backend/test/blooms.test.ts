import { useServer } from './support/server';
import fc from 'fast-check';
import { foldText } from '../src/contract/text';
import { mutate, read } from './support/bin';
import { deleteEntries, logCare } from './support/care';
import type { Gardener } from './support/client';

const server = useServer();
let gardener: Gardener;
let rose: { id: string }, iris: { id: string };
beforeEach(async () => {
  server.setTime('2025-03-10T12:00:00Z');
  gardener = await server.gardener();
  rose = await gardener.addPlant({ displayName: 'Rose' });
  iris = await gardener.addPlant({ displayName: 'Iris' });
});

const bloom = async (plant: { id: string }, date: string, endedOn?: string) =>
  (await logCare(gardener, [plant], { kind: 'BLOOM', date, endedOn }))[0];

test('the calendar has each month that a bloom touches, across the new year', async () => {
  await gardener.addPlant();
  await bloom(rose, '2023-11-30', '2024-02-01');
  await bloom(rose, '2024-02-20');
  await bloom(iris, '2024-05-31');
  const calendar = async (args: string) =>
    (await gardener.graphql(`{ bloomCalendar(${args}) { items { displayName blooms { year months } } } }`))
      .bloomCalendar.items;
  expect(await calendar('limit: 9')).toEqual([
    { displayName: 'Iris', blooms: [{ year: 2024, months: [5] }] },
    {
      displayName: 'Rose',
      blooms: [
        { year: 2024, months: [1, 2] },
        { year: 2023, months: [11, 12] },
      ],
    },
  ]);
  for (const args of ['year: 2023', 'month: 1', 'month: 11', 'year: 2024, month: 2', 'search: "ros"'])
    expect(await calendar(args)).toMatchObject([{ displayName: 'Rose' }]);
  for (const args of ['year: 2024, month: 12', 'year: 2023, month: 10', 'month: 3', 'month: 10', 'year: 2022'])
    expect(await calendar(args)).toEqual([]);
  expect((await gardener.graphql('{ bloomCalendar(limit: 1) { total } }')).bloomCalendar.total).toBe(2);
  expect((await gardener.graphql('{ bloomYears }')).bloomYears).toEqual([2024, 2023]);
});

test('a bloom is current until it is ended, or long past', async () => {
  await bloom(iris, '2024-05-01');
  await bloom(rose, '2024-12-01');
  const { id } = await bloom(rose, '2025-01-15');
  expect(await read(gardener, iris, 'currentBloom { id }')).toEqual({ currentBloom: null });
  expect(await read(gardener, rose, 'currentBloom { id }')).toEqual({ currentBloom: { id } });
  await mutate(gardener, `endBloom(id: "${id}")`);
  expect(await read(gardener, rose, 'currentBloom { id } blooms { months }')).toEqual({
    currentBloom: null,
    blooms: [{ months: [1, 2, 3] }, { months: [12] }],
  });
});

test('an end that makes no sense is refused, and goes when the entry is no longer a bloom', async () => {
  await expect(bloom(rose, '2024-05-02', '2024-05-01')).rejects.toThrow('cannot end before it began');
  await expect(bloom(rose, '2025-03-01', '2025-04-01')).rejects.toThrow('cannot be in the future');
  await expect(bloom(rose, '2014-05-01', '2024-05-20')).rejects.toThrow('at most three years');
  await expect(logCare(gardener, [rose], { endedOn: '2025-03-10' })).rejects.toThrow('Only a bloom has an end');
  const { id } = await bloom(rose, '2024-05-01', '2024-06-01');
  const edit = (input: string) =>
    mutate(gardener, `updateJournalEntry(id: "${id}", input: { ${input} })`, '{ endedOn }');
  await expect(edit('date: "2024-07-01"')).rejects.toThrow('cannot end before it began');
  expect(await edit('kind: FEED')).toEqual({ endedOn: null });
});

describe('searching the journal', () => {
  const SEARCH =
    'query ($search: String, $plantId: ID) { journal(search: $search, plantId: $plantId) { total items { note } } }';
  const found = async (search: string, plantId?: string) =>
    (await gardener.graphql(SEARCH, { search, plantId })).journal;

  test("finds words in a note or in its plant's name, in the collection alone", async () => {
    const other = await server.gardener();
    await logCare(other, [await other.addPlant()], { note: 'Crème' });
    await logCare(gardener, [rose, iris], { note: 'Crème buds, 50% open' });
    await logCare(gardener, [rose]);
    const searches = ['OPEN creme', 'rose creme', 'rose', '0%', 'b%s', 'tulip'];
    expect(await Promise.all(searches.map(async (search) => (await found(search)).total))).toEqual([2, 1, 2, 2, 0, 0]);
  });

  test('folds a note as it folds the search', async () => {
    const letters = [...'aZéÉñßẞÆœØŁĐðÞİıΣςЖйёﬁ²花が‘’`´ʼ“„×'];
    const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 6 });
    const notes = [...letters, ...fc.sample(word, { seed: 1, numRuns: 200 })];
    const folded: Array<{ words: string }> = await server.ctx.db.query(
      'SELECT fold_words(note) AS words FROM unnest($1::text[]) AS note',
      [notes],
    );
    const bare = (text: string) => text.replace(/\s/g, '');
    expect(folded.map(({ words }) => bare(words))).toEqual(notes.map((note) => bare(foldText(note))));
  });
});

test("the calendar's years and its count follow a bloom that is logged, ended and deleted", async () => {
  const counted = async () => {
    const { bloomYears, bloomCalendar } = await gardener.graphql(
      '{ bloomYears bloomCalendar(year: 2024, limit: 0) { total } }',
    );
    return [bloomYears, bloomCalendar.total];
  };
  expect(await counted()).toEqual([[], 0]);
  const [bloom] = await logCare(gardener, [rose], { kind: 'BLOOM', date: '2023-12-20' });
  expect(await counted()).toEqual([[2023], 0]);
  await gardener.graphql(`mutation { endBloom(id: "${bloom.id}", endedOn: "2024-01-10") { id } }`);
  expect(await counted()).toEqual([[2024, 2023], 1]);
  await deleteEntries(gardener, [bloom]);
  expect(await counted()).toEqual([[], 0]);
});
