import { useServer } from './support/server';
import fc from 'fast-check';
import { getNamedType, type GraphQLField, isLeafType, isObjectType, isRequiredArgument } from 'graphql';
import { addDays } from '../src/contract/days';
import { schema } from '../src/app/schema';
import { ensureSpecies, ensureVarieties } from '../src/modules/taxonomy/taxon-store';
import { rows, sql } from '../src/platform/database/sql';
import { deleteEntries, logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { uploadPhoto } from './support/photos';
import { statementsOf } from './support/statements';

const server = useServer();
const today = new Date().toISOString().slice(0, 10);
const idsOf = (records) => records.map((record) => record.id);

const mutate = async (gardener: Gardener, call: string) =>
  Object.values(await gardener.graphql(`mutation { ${call} }`))[0] as never;
const addLocation = (gardener: Gardener, name: string, parentId?: string): Promise<{ id: string }> =>
  mutate(gardener, `createLocation(input: { name: "${name}", parentId: ${JSON.stringify(parentId ?? null)} }) { id }`);

describe('the number of statements', () => {
  const ARGUMENTS = { from: today, to: addDays(today, 30), on: addDays(today, 7) };
  const needs = (field: GraphQLField<unknown, unknown>) => field.args.filter(isRequiredArgument).map((arg) => arg.name);
  const canAsk = (field: GraphQLField<unknown, unknown>) => needs(field).every((name) => name in ARGUMENTS);

  /** A field with all its plain fields, once for each way down from it that is at most `depth` long. */
  function selectionsOf(field: GraphQLField<unknown, unknown>, depth: number): string[] {
    const given = needs(field).map((name) => `${name}: "${ARGUMENTS[name]}"`);
    const call = field.name + (given.length > 0 ? `(${given.join()})` : '');
    const type = getNamedType(field.type);
    if (!isObjectType(type)) return [call];
    const fields = Object.values(type.getFields()).filter(canAsk);
    const plain = fields.filter((each) => isLeafType(getNamedType(each.type)));
    const deeper = fields.filter((each) => !plain.includes(each) && (depth > 0 || each.name === 'items'));
    const ways = deeper.flatMap((each) => selectionsOf(each, each.name === 'items' ? depth : depth - 1));
    return (ways.length > 0 ? ways : ['']).map(
      (way) => `${call} { __typename ${plain.map((each) => each.name).join(' ')} ${way} }`,
    );
  }

  async function grow(gardener: Gardener, varieties) {
    for (const { id: plantVarietyId } of varieties) {
      const location = await addLocation(gardener, 'Shelf', (await addLocation(gardener, plantVarietyId)).id);
      const plant = await gardener.addPlant({
        plantVarietyId,
        sourceId: (await gardener.addSource()).id,
        locationId: location.id,
      });
      const photo = (await uploadPhoto(gardener, plant.id)).data;
      await logCare(gardener, [plant], { kind: 'HARVEST', amount: 1, unit: 'KG', photoIds: [photo.id] });
      await scheduleCare(gardener, [plant]);
      await mutate(gardener, `propagatePlant(id: "${plant.id}", input: { method: SOW, count: 1 }) { id }`);
      await mutate(gardener, `createGift(plantId: "${plant.id}") { id }`);
      await mutate(gardener, 'createInvite { id }');
      await mutate(gardener, 'inviteMember(role: VIEWER) { id }');
    }
  }

  const statementsFor = async (gardener: Gardener, query: string) =>
    (await statementsOf(server, () => gardener.graphql(query))).length;

  test('does not grow with the rows, down any path from any query', async () => {
    const [few, many] = [await server.admin(), await server.admin()];
    const varieties = (await few.graphql('{ varieties(limit: 12) { items { id } } }')).varieties.items;
    await grow(few, varieties.slice(0, 2));
    await grow(many, varieties);
    // This server has no provider to sign in with.
    const roots = Object.values(schema.getQueryType()!.getFields()).filter(
      (field) => canAsk(field) && !field.name.endsWith('Attempt'),
    );
    const queries = roots.flatMap((field) => selectionsOf(field, 1)).map((selection) => `{ ${selection} }`);
    expect(queries.length).toBeGreaterThan(40);

    const grown: string[] = [];
    for (const query of queries) {
      // The catalogue is the same for both, so its lists differ by their limit.
      const shorter = query.replace(/^\{ (varieties|genera|species) /, '{ $1(limit: 2) ');
      // A second try rules out a job that happened to run, or batches that the database's timing split.
      const grows = async () => (await statementsFor(many, query)) >= (await statementsFor(few, shorter)) + 4;
      if ((await grows()) && (await grows())) grown.push(query);
    }
    expect(grown).toEqual([]);
    expect(await statementsFor(many, '{ plants { items { qrCodeId coverPhoto { id } } } }')).toBeGreaterThanOrEqual(4);
  });
});

test('every count that is tallied or remembered agrees with the rows, through any run of changes', async () => {
  const gardener = await server.gardener();
  const varieties = [(await gardener.findVariety('tomato')).id, (await gardener.findVariety('basil')).id, null];
  const bed = await addLocation(gardener, 'Bed');
  let source = await gardener.addSource();
  const plants = [await gardener.addPlant()];
  const entries = [];
  const update = (at: number, input: object) =>
    gardener.graphql('mutation ($id: ID!, $input: UpdatePlantInput!) { updatePlant(id: $id, input: $input) { id } }', {
      id: plants[at % plants.length].id,
      input,
    });
  const some = (at: number) => plants.slice(at % plants.length);
  const changes = [
    async (at) =>
      plants.push(await gardener.addPlant({ plantVarietyId: varieties[at % 3], sourceId: source.id, tags: ['pot'] })),
    (at) => update(at, { status: ['DEAD', 'GROWING', 'SEED'][at % 3], locationId: at % 2 ? bed.id : null }),
    (at) => update(at, { plantVarietyId: varieties[at % 3], tags: at % 2 ? ['pot', 'gift'] : [] }),
    (at) => scheduleCare(gardener, some(at), { everyDays: 1 + (at % 4) }),
    async (at) =>
      entries.push(...(await logCare(gardener, some(at), at % 2 ? { kind: 'HARVEST', amount: 2, unit: 'G' } : {}))),
    () => entries.length > 0 && deleteEntries(gardener, entries.splice(-1)),
    async () => {
      await mutate(gardener, `deleteSource(id: "${source.id}")`);
      source = await gardener.addSource();
    },
    async (at) => {
      if (plants.length < 2) return;
      await mutate(gardener, `deletePlant(id: "${plants.splice(at % plants.length, 1)[0].id}")`);
      entries.length = 0;
    },
    () => server.runJob('adding up tallies'),
  ];

  for (const [change, at] of fc.sample(fc.tuple(fc.nat(changes.length - 1), fc.nat(30)), { seed: 8, numRuns: 60 })) {
    await changes[change](at);
    // A page of none cannot tell its total from its own length.
    const { all, summary, ...seen } = await gardener.graphql(`{
      all: plants(limit: 200) { items { status tags sourceId locationId plantVarietyId tasks { dueOn } } }
      summary: collectionSummary { plantCount varietyCount tags { label count } }
      plants(limit: 0) { total }
      dead: plants(limit: 0, filter: { statuses: [DEAD] }) { total }
      inBed: plants(limit: 0, filter: { locationId: "${bed.id}" }) { total }
      location(id: "${bed.id}") { total: plantCount }
      source(id: "${source.id}") { total: plantCount }
      due: tasks(limit: 0, dueBy: "${addDays(today, 1)}") { total }
      entries: journal(limit: 200) { items { kind } }
      journal(limit: 0) { total }
      wateredToday: journal(limit: 0, kinds: [WATER], from: "${today}", to: "${today}") { total }
      yields { items { grams } }
    }`);
    const count = (test, items = all.items) => ({ total: items.filter(test).length });
    const { items: logged } = seen.entries;
    expect(seen).toMatchObject({
      plants: count(Boolean),
      dead: count((plant) => plant.status === 'DEAD'),
      inBed: count((plant) => plant.locationId),
      location: count((plant) => plant.locationId),
      source: count((plant) => plant.sourceId),
      due: count(
        (task) => task.dueOn <= addDays(today, 1),
        all.items.flatMap((plant) => plant.tasks),
      ),
      journal: count(Boolean, logged),
      wateredToday: count((entry) => entry.kind === 'WATER', logged),
    });
    expect(seen.yields.items.reduce((sum, each) => sum + each.grams, 0)).toBe(
      2 * count((entry) => entry.kind === 'HARVEST', logged).total,
    );
    expect(summary).toMatchObject({
      plantCount: all.items.length,
      varietyCount: new Set(all.items.flatMap((plant) => plant.plantVarietyId ?? [])).size,
    });
    expect(summary.tags.reduce((sum, tag) => sum + tag.count, 0)).toBe(all.items.flatMap((plant) => plant.tags).length);
  }

  await server.runJob('adding up tallies');
  expect(
    await rows(server.ctx, sql`SELECT label FROM tally GROUP BY collection_id, facet, label HAVING count(*) > 1`),
  ).toEqual([]);
});

test('remembered figures follow every column that they read, and the catalogue', async () => {
  const admin = await server.admin();
  const [leek, mint] = [await admin.findVariety('leek'), await admin.findVariety('peppermint')];
  const plant = await admin.addPlant({ plantVarietyId: leek.id });
  await logCare(admin, [plant], { kind: 'HARVEST', amount: 2, unit: 'G' });
  const update = (input: string) => mutate(admin, `updatePlant(id: "${plant.id}", input: { ${input} }) { id }`);
  const read = () =>
    admin.graphql(`{ collectionSummary { byType { label } } yields { items { variety { id } } }
      myBadges { badges { badge { name } } progress { badge { name } current } } }`);
  const earned = async () => (await read()).myBadges.badges.map(({ badge }) => badge.name);
  const seasons = async () => (await read()).myBadges.progress.find(({ badge }) => /season/i.test(badge.name)).current;

  expect(await seasons()).toBe(0);
  await update('plantedDate: "2024-03-23"');
  expect(await seasons()).toBe(1);

  const before = await earned();
  await update('notes: "From seed"');
  expect(await earned()).toHaveLength(before.length + 1);
  const source = await admin.addSource({ name: 'Local stall' });
  await earned();
  await update(`sourceId: "${source.id}"`);
  expect(await earned()).toHaveLength(before.length + 2);

  await update(`plantVarietyId: "${mint.id}"`);
  expect((await read()).yields.items).toEqual([{ variety: { id: mint.id } }]);
  await admin.rest('PUT', `/plant-varieties/${mint.id}`, { plantType: 'weed' });
  expect((await read()).collectionSummary.byType).toEqual([{ label: 'weed' }]);
});

test('deep pages, which are read from the nearer end, carry on from the shallow ones in every order', async () => {
  const gardener = await server.gardener();
  const lines = Array.from({ length: 1330 }, (_, at) => `Pot ${at % 7},${at % 3 ? `2020-01-${10 + (at % 9)}` : ''}`);
  await gardener.rest('POST', '/imports', Buffer.from(['Name,Planted', ...lines].join('\n')));

  for (const order of ['ASC', 'DESC']) {
    const plants = [];
    for (let offset = 0; offset < 1600; offset += 200) {
      const query = `{ plants(sort: { by: PLANTED_DATE, order: ${order} }, limit: 200, offset: ${offset}) { total items { number plantedDate } } }`;
      const page = (await gardener.graphql(query)).plants;
      expect(page.total).toBe(1330);
      plants.push(...page.items);
    }
    const sign = order === 'ASC' ? 1 : -1;
    const expected = plants.toSorted(
      (a, b) =>
        Number(!a.plantedDate) - Number(!b.plantedDate) ||
        sign * ((a.plantedDate ?? '').localeCompare(b.plantedDate ?? '') || a.number - b.number),
    );
    expect(new Set(plants.map((plant) => plant.number)).size).toBe(1330);
    expect(plants).toEqual(expected);
  }
});

test('search and the order of tasks follow a renamed plant, source and variety', async () => {
  const admin = await server.admin();
  const [variety, source] = [await admin.findVariety('parsnip'), await admin.addSource()];
  const plants = [
    await admin.addPlant({ displayName: 'A', plantVarietyId: variety.id, sourceId: source.id }),
    await admin.addPlant({ displayName: 'B' }),
  ];
  await scheduleCare(admin, plants);
  await mutate(admin, `updatePlant(id: "${plants[0].id}", input: { displayName: "C" }) { id }`);
  await mutate(admin, `updateSource(id: "${source.id}", input: { name: "Quayside" }) { id }`);
  await mutate(admin, `updateVariety(id: "${variety.id}", input: { primaryCommonName: "Whiteroot" }) { id }`);
  const found = async (search: string) =>
    (await admin.graphql(`{ plants(filter: { search: "${search}" }) { total } }`)).plants.total;

  expect(await found('quays teroo')).toBe(1);
  const { tasks } = await admin.graphql('{ tasks { items { plant { displayName } } } }');
  expect(tasks.items.map((task) => task.plant.displayName)).toEqual(['B', 'C']);
  await mutate(admin, `deleteSource(id: "${source.id}")`);
  expect([await found('quays'), await found('teroo')]).toEqual([0, 1]);
});

test('a type-ahead with more matches than it scores puts the exact name first and still pages through all', async () => {
  const gardener = await server.gardener();
  const names = Array.from({ length: 130 }, (_, at) => ({
    genus: 'Zyzzia',
    species: `a${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
  }));
  const species = await ensureSpecies(server.ctx, names);
  const commonNames = species.map((_, at) => (at === 129 ? 'Zyzzia' : `Lesser zyzzia ${at}`));
  await ensureVarieties(
    server.ctx,
    species.map((each, at) => ({ species: each, primaryCommonName: commonNames[at], origin: 'checklist' })),
  );

  for (const search of ['zyzzia', 'zzyzia']) {
    const found = [];
    for (let offset = 0; offset < 140; offset += 20) {
      const query = `{ varieties(search: "${search}", limit: 20, offset: ${offset}) { total items { id primaryCommonName } } }`;
      const { total, items } = (await gardener.graphql(query)).varieties;
      expect(total).toBe(130);
      found.push(...items);
    }
    expect(found[0].primaryCommonName).toBe('Zyzzia');
    expect([found.length, new Set(idsOf(found)).size]).toEqual([130, 130]);
  }
});
