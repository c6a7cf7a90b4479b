import fc from 'fast-check';
import { keysOf } from '../src/contract/keys';
import { PLANT_SORTS, type PlantConditions, selectPlants } from '../src/contract/plant-filter';
import { cases, FUZZ_TIMEOUT, SEED } from './support/generated';
import { useServer } from './support/server';
import { openProblem } from './support/records';

const server = useServer();

const NAMES = ['Fig', 'fig', 'Fig 2', 'Fig 10', 'Éclair', 'eclair', 'Zinnia', '50% sun', 'a_b', 'Ölweide', '桜'];
const WORDS = ['fig', 'ECLAIR', '10', '%', '_', 'tomato', 'solanum', 'nursery', 'shade', 'pot', 'gate', ' ', 'zz'];
const TAGS = ['shade', 'Shade', 'gift'];
const STATUSES = ['GROWING', 'DORMANT', 'DEAD'];
const NOBODY = '00000000-0000-4000-8000-000000000000';

const maybe = <T>(values: readonly T[]) => fc.option(fc.constantFrom(...values), { freq: 3 });

async function plantGarden() {
  const gardener = await server.gardener();
  const create = async (name: string, input: object) =>
    (
      await gardener.graphql(`mutation ($input: Create${name}Input!) { made: create${name}(input: $input) { id } }`, {
        input,
      })
    ).made.id;

  const places: string[] = [];
  for (const parent of [-1, 0, 1, 0, -1])
    places.push(await create('Location', { name: `Place ${places.length}`, parentId: places[parent] }));
  const sources = [(await gardener.addSource({ name: 'Hill Nursery' })).id, (await gardener.addSource()).id];
  const varieties = [await gardener.findVariety('tomato'), await gardener.findVariety('rose')].map(({ id }) => id);

  const drafts = fc.record({
    displayName: fc.constantFrom(...NAMES),
    status: fc.constantFrom(...STATUSES),
    tags: fc.subarray(TAGS.slice(1)),
    notes: maybe(['By the gate']),
    publicNote: maybe(['In a pot']),
    extraFields: fc.subarray([{ name: 'Light', value: 'Half shade' }]),
    plantedDate: maybe(['2019-05-01', '2021-10-09', '2021-02-20']),
    locationId: maybe(places),
    sourceId: maybe(sources),
    plantVarietyId: maybe(varieties),
  });
  const ids: string[] = [];
  for (const [at, draft] of fc.sample(drafts, { seed: SEED, numRuns: 40 }).entries()) {
    ids.push(await create('Plant', { ...draft, parentId: at % 4 === 3 ? ids[at % 3] : null }));
  }
  for (const id of ids.slice(5, 9)) await gardener.rest('PUT', `/plants/${id}`, { notes: 'Moved to the gate' });
  const printed = await gardener.fetch('/api/labels/csv', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ stock: 'avery-5160', plantIds: ids.slice(0, 6) }),
  });
  await printed.text();
  await server.settled();
  return { gardener, places, sources, varieties, ids };
}

test(
  'with no signal, a filter and a sort give the plants that the server gives',
  async () => {
    const { gardener, places, sources, varieties, ids } = await plantGarden();
    const problems = [];
    for (const from of [0, 2, 4]) {
      problems.push(
        (
          await openProblem(
            gardener,
            ids.slice(from, from + 3).map((id) => ({ id })),
          )
        ).id,
      );
    }
    await gardener.graphql(`mutation { closeProblem(id: "${problems[2]}", input: {}) { id } }`);

    const kept = await gardener.graphql(`{
      locations { items { id parentId } }
      plants(limit: 100) { items {
        id number displayName searchText status tags parentId labelPrinted plantedDate createdAt updatedAt
        variety { id plantType toxicToPets } source { id } location { id } openProblems { id }
      } }
    }`);
    const snapshot = { plants: kept.plants.items, locations: kept.locations.items };
    expect(selectPlants(snapshot, { labelPrinted: true })).toHaveLength(6);

    const conditions: Record<keyof PlantConditions, fc.Arbitrary<unknown>> = {
      search: fc.subarray(WORDS, { maxLength: 2 }).map((words) => words.join(' ')),
      number: fc.constantFrom('1', '12', '99'),
      sourceId: fc.constantFrom(...sources, NOBODY),
      plantVarietyId: fc.constantFrom(...varieties),
      locationId: fc.constantFrom(...places, NOBODY),
      parentId: fc.constantFrom(...ids.slice(0, 4)),
      statuses: fc.subarray(STATUSES),
      tag: fc.constantFrom(...TAGS),
      plantType: fc.constantFrom(
        'fungus',
        ...snapshot.plants.flatMap((plant: { variety?: { plantType: string } }) => plant.variety?.plantType ?? []),
      ),
      toxicToPets: fc.boolean(),
      labelPrinted: fc.boolean(),
      hasProblem: fc.boolean(),
      problemId: fc.constantFrom(...problems),
      ids: fc.subarray(ids),
    };
    const filters = fc
      .subarray(keysOf(conditions), { maxLength: 3 })
      .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, conditions[name]]))));
    const sorts = fc.record({ by: maybe(keysOf(PLANT_SORTS)), order: maybe(['ASC', 'DESC'] as const) });

    await fc.assert(
      fc.asyncProperty(filters, sorts, async (filter, sort) => {
        const { plants } = await gardener.graphql(
          'query ($filter: PlantFilter, $sort: PlantSort) { plants(filter: $filter, sort: $sort, limit: 100) { total items { number } } }',
          { filter, sort },
        );
        const offline = selectPlants(snapshot, filter, sort).map(({ number }) => ({ number }));
        expect(plants).toEqual({ total: offline.length, items: offline });
      }),
      cases(250),
    );
  },
  FUZZ_TIMEOUT,
);
