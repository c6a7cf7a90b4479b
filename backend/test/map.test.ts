import { useServer } from './support/server';
import { addLocation, change, mutate, read, remove, restore } from './support/bin';
import { logCare } from './support/care';
import type { Gardener } from './support/client';
import { newShot, uploadLocationPhoto } from './support/photos';
import { revertLast } from './support/records';
import { exportFile } from './support/transfer';

const server = useServer({ MAP_TILES_URL: 'https://tiles.example.org/{z}/{x}/{y}.png?key=k' });
let gardener: Gardener;
beforeEach(async () => void (gardener = await server.gardener()));

const TRIANGLE = '[{ x: 0, y: 0 }, { x: 0.5, y: 0 }, { x: 0.5, y: 0.5 }]';
const draw = ({ id }: { id: string }, corners = TRIANGLE) =>
  mutate(gardener, `drawLocation(id: "${id}", input: { corners: ${corners} })`);
const place = ({ id }: { id: string }, input: string) =>
  mutate(gardener, `placePlant(id: "${id}", input: { ${input} })`);
const setMap = (input: string) => mutate(gardener, `updateMap(input: { ${input} })`, '{ widthMetres }');
const mapOf = async (filter = 'null') =>
  (
    await gardener.graphql(
      `{ gardenMap(filter: ${filter}) { picture { url } shapes { name matches } plants { name isMatch hasMoved pin { x y } } } }`,
    )
  ).gardenMap;

test('a filter lights up pins, and the nearest shape around a plant that has none', async () => {
  const house = await addLocation(gardener, 'Greenhouse');
  const [bench, shelf] = [await addLocation(gardener, 'Bench', house), await addLocation(gardener, 'Shelf', house)];
  await Promise.all([draw(house), draw(bench)]);
  const fig = await gardener.addPlant({ displayName: 'Fig', tags: ['rare'], locationId: bench.id });
  const ivy = await gardener.addPlant({ displayName: 'Ivy' });
  const fern = await gardener.addPlant({ displayName: 'Fern', tags: ['rare'], locationId: shelf.id });
  expect([await read(gardener, fern, 'isOnMap'), await read(gardener, ivy, 'isOnMap')]).toEqual([
    { isOnMap: true },
    { isOnMap: false },
  ]);
  await place(fig, 'pin: { x: 0.25, y: 0.75 }');
  await place(ivy, 'pin: { x: 1, y: 0 }');
  expect(await mapOf('{ tag: "rare" }')).toMatchObject({
    shapes: [
      { name: 'Greenhouse', matches: 1 },
      { name: 'Bench', matches: 1 },
    ],
    plants: [
      { name: 'Fig', isMatch: true, pin: { x: 0.25, y: 0.75 } },
      { name: 'Ivy', isMatch: false },
    ],
  });
  await expect(draw(bench, '[{ x: 0, y: 0 }]')).rejects.toThrow('three corners');
  await expect(place(fig, 'pin: { x: 1.1, y: 0 }')).rejects.toThrow('from 0 to 1');
});

test('a pin outlasts a new picture and the bin, can be reverted, and says when its plant has moved', async () => {
  const [here, there] = [await addLocation(gardener, 'Here'), await addLocation(gardener, 'There')];
  const fig = await gardener.addPlant({ displayName: 'Fig' });
  await place(fig, 'pin: { x: 0.1, y: 0.2 }');
  await place(fig, 'pin: { x: 0.9, y: 0.9 }');
  await revertLast(gardener);
  const { id } = (await uploadLocationPhoto(gardener)).data;
  await setMap(`pictureId: "${id}"`);
  await remove(gardener, 'plants', fig);
  await restore(gardener, fig);
  await change(gardener, fig, { locationId: here.id });
  expect(await mapOf()).toMatchObject({
    picture: { url: expect.stringContaining(id) },
    plants: [{ pin: { x: 0.1, y: 0.2 }, hasMoved: false }],
  });
  await change(gardener, fig, { locationId: there.id });
  await remove(gardener, 'photos', { id });
  expect(await mapOf()).toMatchObject({ picture: null, plants: [{ hasMoved: true }] });
  const theirs = (await uploadLocationPhoto(await server.gardener())).data;
  await expect(setMap(`pictureId: "${theirs.id}"`)).rejects.toThrow('Photo not found');
});

test('coordinates export as GeoJSON, longitude first', async () => {
  const exported = async (query = '') => JSON.parse((await exportFile(gardener, `plants.geojson${query}`)).toString());
  expect(await exported()).toEqual({ type: 'FeatureCollection', features: [] });
  for (const displayName of ['Oak "Old"', 'Ash'])
    await place(await gardener.addPlant({ displayName }), 'coordinates: { latitude: -41.3, longitude: 174.8 }');
  await place(await gardener.addPlant(), 'pin: { x: 0, y: 0 }');
  expect((await exported()).features).toHaveLength(2);
  expect((await exported('?search=oak')).features).toMatchObject([
    { geometry: { type: 'Point', coordinates: [174.8, -41.3] }, properties: { name: 'Oak "Old"' } },
  ]);
});

test('the tile server is allowed for pictures, and named only to members', async () => {
  const answer = await server.stranger().fetch('/api/auth/methods');
  expect(answer.headers.get('content-security-policy')).toContain('blob: https://tiles.example.org;');
  const asking = '{ server { mapTiles { url } } }';
  expect((await server.stranger().graphql(asking)).server.mapTiles).toBeNull();
  expect((await gardener.graphql(asking)).server.mapTiles.url).toContain('{z}');
});

test('the garden page shows only what the owner has turned on', async () => {
  const publish = (input: string) => mutate(gardener, `updateCollection(input: { ${input} })`, '{ publicUrl }');
  const path = new URL((await publish('hasPublicPage: true, introduction: "Open <Sundays>"')).publicUrl).pathname;
  const visit = (more = '') => server.stranger().fetch(path + more);
  const page = async (more = '') => (await visit(more)).text();
  const pinsOn = async (more = '') =>
    [...(await page(more)).matchAll(/class="(\w*)"\s*>\s*<title>(\w+)/g)].map(([, lit, name]) => name + lit);

  const plants = [];
  for (const fields of [
    { displayName: 'Rose' },
    { displayName: 'Wollemia' },
    { displayName: 'Hidden', isPublic: false },
  ]) {
    plants.push(await gardener.addPlant(fields));
    await place(plants.at(-1), `pin: { x: 0.5, y: 0.5 }, isPrivate: ${fields.displayName === 'Wollemia'}`);
  }
  await logCare(gardener, [plants[0], plants[2]], { kind: 'BLOOM' });
  await draw(await addLocation(gardener, 'Rockery'));
  const [plan, view] = [
    (await uploadLocationPhoto(gardener)).data,
    (await uploadLocationPhoto(gardener, {}, await newShot())).data,
  ];
  await setMap(`pictureId: "${plan.id}"`);
  const statuses = () => Promise.all([plan, view].map(async ({ id }) => (await visit(`/photos/${id}/preview`)).status));

  expect(await page()).toMatch(/Open &#60;Sundays&#62;[^]*In bloom now[^]*Rose[^]*Plants</);
  expect(await page()).not.toMatch(/Rockery|Hidden/);
  expect([await pinsOn(), await statuses()]).toEqual([[], [404, 404]]);

  await publish('hasPublicMap: true');
  await mutate(gardener, `putPhotoOnShow(id: "${view.id}", isOnShow: true)`);
  expect(await page()).toContain('Rockery');
  expect([await pinsOn(), await pinsOn('?q=rose'), await pinsOn('?q=wollemia')]).toEqual([
    ['Rose'],
    ['Roselit'],
    ['Rose'],
  ]);
  expect(await statuses()).toEqual([200, 200]);
  await publish('isPrivate: true');
  expect(await statuses()).toEqual([404, 404]);
});
