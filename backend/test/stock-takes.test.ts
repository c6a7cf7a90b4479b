import { useServer } from './support/server';
import { addLocation, change, mutate, read, remove } from './support/bin';
import type { Gardener } from './support/client';
import { revertLast } from './support/records';
import { joinAs } from './support/sharing';
import { importFile } from './support/transfer';

type Thing = { id: string };

const server = useServer();
let owner: Gardener;
beforeEach(async () => void (owner = await server.gardener()));

const idsOf = (things: Thing[]) => JSON.stringify(things.map(({ id }) => id));
const start = (location?: Thing) =>
  mutate(owner, `startStockTake(input: { locationId: ${JSON.stringify(location?.id ?? null)} })`);
const check = (take: Thing, plants: Thing[], input: string, as = owner) =>
  mutate(as, `checkStock(id: "${take.id}", input: { plantIds: ${idsOf(plants)}, ${input} })`);
const foundIn = ({ id }: Thing) => `isFound: true, locationId: "${id}"`;
const finish = (take: Thing, moved: Thing[], lost: Thing[]) =>
  mutate(
    owner,
    `finishStockTake(id: "${take.id}", input: { movedPlantIds: ${idsOf(moved)}, lostPlantIds: ${idsOf(lost)} })`,
  );

async function outcomesOf({ id }: Thing) {
  const { items } = (await owner.graphql(`{ stockReport(id: "${id}") { items { name outcome } } }`)).stockReport;
  const names: Record<string, string[]> = {};
  for (const { name, outcome } of items) (names[outcome] ??= []).push(name);
  return names;
}

test('of 60 plants that two people check, exactly the 3 missing and 2 misplaced are reported and applied', async () => {
  const rows = Array.from({ length: 60 }, (_, at) => `P${at},Glasshouse > ${at < 30 ? 'East' : 'West'}`);
  await importFile(owner, `Name,Location\n${rows.join('\n')}`);
  await owner.addPlant({ displayName: 'Outside' });
  const { locations, plants: page } = await owner.graphql(
    '{ locations { items { id } } plants(limit: 60, sort: { by: NUMBER, order: ASC }) { items { id } } }',
  );
  const [[house, east, west], plants] = [locations.items, page.items];
  const carer = await server.gardener();
  await joinAs('CARER', owner, carer);

  const take = await start(house);
  expect(await start(house)).toEqual(take);
  await check(take, plants.slice(3, 30), foundIn(east));
  await check(take, [...plants.slice(32), plants[0], plants[1]], foundIn(west), carer);
  expect((await outcomesOf(take))['UNCHECKED']).toEqual(['P2', 'P30', 'P31']);
  // The owner has not seen what the carer found.
  await check(take, [...plants.slice(0, 3), plants[30], plants[31]], 'isFound: false');
  const expected = {
    FOUND: rows.map((_, at) => `P${at}`).filter((_, at) => ![0, 1, 2, 30, 31].includes(at)),
    ELSEWHERE: ['P0', 'P1'],
    MISSING: ['P2', 'P30', 'P31'],
  };
  expect(await outcomesOf(take)).toEqual(expected);

  await finish(take, plants, plants);
  const states = () => Promise.all([0, 2, 3].map((at) => read(owner, plants[at], 'status locationId lastSeenOn')));
  expect(await states()).toEqual([
    { status: 'GROWING', locationId: west.id, lastSeenOn: expect.any(String) },
    { status: 'MISSING', locationId: east.id, lastSeenOn: null },
    { status: 'GROWING', locationId: east.id, lastSeenOn: expect.any(String) },
  ]);
  expect((await owner.graphql(`{ location(id: "${house.id}") { livingCount } }`)).location.livingCount).toBe(57);
  expect(await outcomesOf(take)).toEqual(expected);
  await expect(check(take, [plants[2]], foundIn(east))).rejects.toThrow('has been finished');
  await expect(finish(take, [], [])).rejects.toThrow('has been finished');

  await revertLast(owner);
  expect(await states()).toMatchObject([{ locationId: east.id }, { status: 'GROWING' }, {}]);
  await check(take, [plants[2]], foundIn(east));
});

test('a move after the check stands, a late finding yields to a later one, and a tick can be taken back', async () => {
  const [a, b, c] = [await addLocation(owner, 'A'), await addLocation(owner, 'B'), await addLocation(owner, 'C')];
  const [fig, ivy, oak] = [
    await owner.addPlant({ displayName: 'Fig', locationId: a.id }),
    await owner.addPlant({ displayName: 'Ivy', locationId: a.id }),
    await owner.addPlant({ displayName: 'Oak', locationId: a.id }),
  ];
  const take = await start();
  await check(take, [fig], foundIn(b));
  await check(take, [ivy], 'isFound: false');
  for (const plant of [fig, ivy]) await change(owner, plant, { locationId: c.id });
  await check(take, [oak], foundIn(a));
  await check(take, [oak], `${foundIn(b)}, checkedAt: "2020-01-01T00:00:00Z"`);
  expect(await outcomesOf(take)).toEqual({ FOUND: ['Fig', 'Oak'], UNCHECKED: ['Ivy'] });
  await remove(owner, 'plants', ivy);
  await check(take, [oak, ivy], 'isFound: null');
  expect(await outcomesOf(take)).toEqual({ FOUND: ['Fig'], UNCHECKED: ['Oak'] });
});

test('a missing plant that turns up lives again, and its last sighting outlasts the stock-take and the location', async () => {
  const shed = await addLocation(owner, 'Shed');
  const fig = await owner.addPlant({ displayName: 'Fig', status: 'MISSING' });
  await owner.addPlant({ displayName: 'Ivy' });
  const take = await start(shed);
  await check(take, [fig], 'isFound: true');
  await finish(take, [fig], []);
  expect(await read(owner, fig, 'status locationId')).toEqual({ status: 'GROWING', locationId: shed.id });

  const next = await start(shed);
  await remove(owner, 'locations', shed);
  expect(await outcomesOf(next)).toEqual({});
  await mutate(owner, `deleteStockTake(id: "${take.id}")`, '');
  expect(await read(owner, fig, 'lastSeenOn cells(columns: ["lastSeen"])')).toEqual({
    lastSeenOn: expect.any(String),
    cells: [expect.any(String)],
  });
});
