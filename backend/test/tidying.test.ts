import type { NameCandidate } from '../src/contract/names';
import type { Gardener } from './support/client';
import { useServer } from './support/server';
import { importFile, plantsOf } from './support/transfer';

const server = useServer();

async function answer(gardener: Gardener, text: string, candidate: NameCandidate | null, mendsPlants = false) {
  const name = candidate && { ...candidate, isNew: undefined };
  const mutation = 'mutation ($input: AnswerNamesInput!) { answerNames(input: $input) }';
  return (await gardener.graphql(mutation, { input: { answers: [{ text, name }], mendsPlants } })).answerNames;
}

const linksOf = async (gardener: Gardener) =>
  (await plantsOf(gardener, 'variety { botanicalName }')).map(
    (plant: { variety: { botanicalName: string } | null }) => plant.variety?.botanicalName,
  );

const untidy = async (gardener: Gardener) =>
  (
    await gardener.graphql(
      '{ untidyNames { text plants candidates { genus species subspecies cultivar commonName } } }',
    )
  ).untidyNames;

test('an answer settles every row with that text, in that collection only, and can be changed', async () => {
  const [gardener, other] = [await server.gardener(), await server.gardener()];
  const file = 'Name\nFicus lyratta\nficus  lyratta\nHoya upstairs';
  const [ficus, hoya] = (await importFile(gardener, file, 'dryRun=true')).names.doubts;
  await answer(gardener, ficus.text, ficus.candidates.at(-1));
  await answer(gardener, ficus.text, ficus.candidates[0]);
  await answer(gardener, hoya.text, null);

  const { names, problems } = await importFile(gardener, file);
  expect(names).toMatchObject({ matched: 2, probably: 0, doubts: [{ answer: 'first' }, { answer: 'none' }] });
  expect([problems, await linksOf(gardener)]).toEqual([[], ['Ficus lyrata', 'Ficus lyrata', undefined]]);
  expect(await untidy(gardener)).toEqual([]);
  expect((await importFile(other, file, 'dryRun=true')).names.probably).toBe(3);
});

test('tidying gives plants a variety, from their name or the cells that an import kept', async () => {
  const gardener = await server.gardener();
  await gardener.addPlant({ displayName: 'Spike', extraFields: [{ name: 'Latin name', value: 'Aloe vera' }] });
  for (const displayName of ['Carrots', 'Carrots', 'Gerald']) await gardener.addPlant({ displayName });
  const names = await untidy(gardener);
  expect(names).toMatchObject([
    { text: 'Carrots', plants: 2 },
    { text: 'Spike, Aloe vera' },
    { text: 'Gerald', candidates: [] },
  ]);

  expect(await answer(gardener, 'Carrots', names[0].candidates[0], true)).toBe(2);
  expect(await answer(gardener, 'Carrots', names[0].candidates[0], true)).toBe(0);
  await answer(gardener, names[1].text, names[1].candidates[0], true);
  await answer(gardener, 'Gerald', null, true);
  const carrot = expect.stringMatching(/^Daucus/);
  expect([await linksOf(gardener), await untidy(gardener)]).toEqual([['Aloe vera', carrot, carrot, undefined], []]);
});

test('a misspelt variety is mended on all the plants of one collection', async () => {
  const [gardener, other] = [await server.gardener(), await server.gardener()];
  const { createVariety } = await gardener.graphql(
    'mutation { createVariety(input: { genusName: "Ficus", speciesName: "elastika", primaryCommonName: "Rubber" }) { id } }',
  );
  for (const owner of [gardener, gardener, other])
    await owner.addPlant({ displayName: 'R', plantVarietyId: createVariety.id });
  const [{ text, candidates }] = await untidy(gardener);
  expect(await answer(gardener, text, candidates[0], true)).toBe(2);
  expect([await linksOf(gardener), await linksOf(other)]).toEqual([
    ['Ficus elastica', 'Ficus elastica'],
    ['Ficus elastika'],
  ]);
});

test.each([
  ['Sources', 'Source', { source: { name: 'Unknown' } }],
  ['Locations', 'Location', { location: { path: 'Unknown' } }],
])('%s that are one thing are merged', async (kind, heading, merged) => {
  const gardener = await server.gardener();
  await importFile(gardener, `Name,${heading}\nA,Unknown\nB,Unknown\nC,Unkown\nD,not known\nE,Market`);
  const alike = async () => (await gardener.graphql(`{ sets: alike${kind} { id plants } }`)).sets;
  const [[into, ...others]] = await alike();
  expect([into.plants, others.length]).toEqual([2, 2]);

  const input = { intoId: into.id, ids: others.map(({ id }: { id: string }) => id) };
  const merge = () =>
    gardener.graphql(`mutation ($input: MergePlacesInput!) { merge${kind}(input: $input) { id } }`, { input });
  await merge();
  await merge();
  expect((await plantsOf(gardener)).slice(0, 4)).toMatchObject([merged, merged, merged, merged]);
  expect(await alike()).toEqual([]);
});

test('a location is not merged into one inside it', async () => {
  const gardener = await server.gardener();
  await importFile(gardener, 'Name,Location\nA,Shed > Shelf');
  const [shed, shelf] = (await gardener.graphql('{ locations { items { id } } }')).locations.items;
  const merge = `mutation { mergeLocations(input: { ids: ["${shed.id}"], intoId: "${shelf.id}" }) { id } }`;
  await expect(gardener.graphql(merge)).rejects.toThrow('side by side');
});
