import { useServer } from './support/server';
import { addLocation, binOf, change, mutate, read, remove, restore } from './support/bin';
import { logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { joinAs, tokenOf } from './support/sharing';
import { importFile } from './support/transfer';

const server = useServer();
let owner: Gardener;
beforeEach(async () => void (owner = await server.gardener()));

const FIELDS = 'fields { name before after }';
const REVERSION = `{ changedBack restored binned leftAlone { plantName reason ${FIELDS} } }`;
const NOTHING = { changedBack: 0, restored: 0, binned: 0, leftAlone: [] };

const activity = async (filter = '{}') =>
  (await owner.graphql(`{ activity(filter: ${filter}) { items { id kind recordKind effect count actorName } } }`))
    .activity.items;

/** Does something, and gives the id of its action. */
async function actionOf(work: Promise<unknown>): Promise<string> {
  await work;
  return (await activity())[0].id;
}

const revert = (id: string, more = '') => mutate(owner, `revertAction(id: "${id}" ${more})`, REVERSION);
const updateAll = (plants: Array<{ id: string }>, input: string, as = owner) =>
  mutate(as, `updatePlants(ids: ${JSON.stringify(plants.map(({ id }) => id))}, input: ${input})`);

test("a plant's history says who changed what and by which way, with names for links that have gone", async () => {
  const editor = await server.gardener();
  await joinAs('EDITOR', owner, editor);
  const shed = await addLocation(owner, 'Shed');
  const plant = await owner.addPlant({ displayName: 'Fig', extraFields: [{ name: 'Soil', value: 'loam' }] });
  await change(editor, plant, {
    displayName: 'Old fig',
    locationId: shed.id,
    extraFields: [{ name: 'Soil', value: 'clay' }],
  });
  await logCare(await tokenOf(owner), [plant]);
  await remove(owner, 'locations', shed);

  const { changes } = await owner.graphql(
    `{ changes(plantId: "${plant.id}") { total items { actorName recordKind effect action { way tokenName } ${FIELDS} } } }`,
  );
  expect(changes).toMatchObject({
    total: 4,
    items: [
      { recordKind: 'PLANT', fields: [{ name: 'location', before: 'Shed', after: null }] },
      { recordKind: 'ENTRY', effect: 'INSERT', action: { way: 'TOKEN', tokenName: 'T' } },
      { actorName: editor.user.username, effect: 'UPDATE', action: { way: 'APP' } },
      { actorName: owner.user.username, effect: 'INSERT', fields: [] },
    ],
  });
  expect(changes.items[2].fields).toEqual([
    { name: 'location', before: null, after: 'Shed' },
    { name: 'displayName', before: 'Fig', after: 'Old fig' },
    { name: 'Soil', before: 'loam', after: 'clay' },
  ]);
  expect((await owner.graphql('{ changes(limit: 1) { items { recordKind } } }')).changes.items).toHaveLength(1);
});

test('a bulk action or an import is one line, and lines are found by person, day and kind', async () => {
  const editor = await server.gardener();
  await joinAs('EDITOR', owner, editor);
  await importFile(owner, 'Name\nFig\nMint\nSage');
  const { items: plants } = (await owner.graphql('{ plants { items { id } } }')).plants;
  await mutate(owner, 'updateProfile(input: { timeZone: "Asia/Kathmandu" })');
  server.setTime('2024-03-01T18:15:00Z');
  await server.signIn(editor);
  await server.signIn(owner);
  await updateAll(plants, '{ status: DORMANT }', editor);

  const edit = { kind: 'EDIT', recordKind: 'PLANT', effect: 'UPDATE', count: 3, actorName: editor.user.username };
  expect(await activity('{ kind: IMPORT }')).toMatchObject([{ kind: 'IMPORT', effect: 'INSERT', count: 3 }]);
  expect(await activity(`{ actorName: "${editor.user.username}", kind: EDIT }`)).toMatchObject([edit]);
  expect(await activity('{ day: "2024-03-01" }')).toEqual([]);
  const [line, ...others] = await activity('{ day: "2024-03-02" }');
  expect([line, others]).toMatchObject([edit, []]);
  const { changes, actorNames } = await owner.graphql(`{ changes(actionId: "${line.id}") { total } actorNames }`);
  expect(changes.total).toBe(3);
  expect(actorNames).toEqual(expect.arrayContaining([owner.user.username, editor.user.username]));
});

test('a bulk move is reverted with its journal entries, but for what was changed or deleted since', async () => {
  const [shed, patio, hall] = await Promise.all(['Shed', 'Patio', 'Hall'].map((name) => addLocation(owner, name)));
  const add = (displayName: string) => owner.addPlant({ displayName, locationId: shed.id });
  const [fig, mint, sage] = [await add('Fig'), await add('Mint'), await add('Sage')];
  const move = await actionOf(updateAll([fig, mint, sage], `{ locationId: "${patio.id}", addTags: ["out"] }`));
  await change(owner, fig, { displayName: 'Old fig', tags: ['out', 'tall'] });
  await change(owner, mint, { locationId: hall.id });
  await remove(owner, 'plants', sage);

  const { revertPreview } = await owner.graphql(`{ revertPreview(id: "${move}") ${REVERSION} }`);
  expect(await read(owner, fig, 'locationId')).toEqual({ locationId: patio.id });
  expect(await revert(move)).toEqual(revertPreview);
  expect(revertPreview.changedBack).toBe(2);
  expect(revertPreview.leftAlone).toHaveLength(2);
  expect(revertPreview.leftAlone).toEqual(
    expect.arrayContaining([
      { plantName: 'Mint', reason: 'CHANGED_SINCE', fields: [{ name: 'location', before: 'Shed', after: 'Hall' }] },
      { plantName: 'Sage', reason: 'DELETED_SINCE', fields: [] },
    ]),
  );
  expect(await read(owner, fig, 'displayName locationId tags')).toEqual({
    displayName: 'Old fig',
    locationId: shed.id,
    tags: ['tall'],
  });
  expect(await read(owner, mint, 'locationId tags')).toEqual({ locationId: hall.id, tags: [] });
  expect((await owner.graphql(`{ journal(plantId: "${fig.id}") { total } }`)).journal.total).toBe(0);
  expect((await owner.graphql('{ plants(filter: { search: "out" }) { total } }')).plants.total).toBe(0);

  await restore(owner, sage);
  expect(await revert(move)).toMatchObject({ changedBack: 1 });
  expect(await revert(move)).toMatchObject({ changedBack: 0 });
});

test('a note in the entry of a move or a status outlasts taking that back', async () => {
  const shed = await addLocation(owner, 'Shed');
  const [fig, mint] = [await owner.addPlant({ locationId: shed.id }), await owner.addPlant({ locationId: shed.id })];
  const entries = async () => (await owner.graphql('{ journal { items { id note } } }')).journal.items;
  const death = await actionOf(updateAll([fig], '{ status: DEAD }'));
  await remove(owner, 'locations', shed);
  for (const { id } of await entries())
    await mutate(owner, `updateJournalEntry(id: "${id}", input: { note: "Frost" })`);
  const written = await entries();
  expect(written).toHaveLength(3);

  await remove(owner, 'plants', mint);
  expect(await revert(death)).toMatchObject({ changedBack: 1 });
  await restore(owner, shed);
  await restore(owner, mint);
  expect(await entries()).toEqual(written);
});

test('one plant of a bulk action can be reverted alone, and a revert can be reverted', async () => {
  const [fig, mint] = [await owner.addPlant(), await owner.addPlant()];
  const statuses = async () => [(await read(owner, fig, 'status')).status, (await read(owner, mint, 'status')).status];
  const action = await actionOf(updateAll([fig, mint], '{ status: DEAD }'));
  const reverting = await actionOf(revert(action, `plantId: "${fig.id}"`));
  expect(await statuses()).toEqual(['GROWING', 'DEAD']);
  await revert(reverting);
  expect(await statuses()).toEqual(['DEAD', 'DEAD']);
});

test('a deletion is reverted from the bin, and says what has been erased', async () => {
  const [fig, mint] = [await owner.addPlant({ displayName: 'Fig' }), await owner.addPlant({ displayName: 'Mint' })];
  const child = await owner.addPlant({ parentId: fig.id });
  await mutate(owner, `createGift(plantId: "${fig.id}")`);
  await logCare(owner, [fig, mint]);
  const action = await actionOf(mutate(owner, `deletePlants(ids: ["${fig.id}", "${mint.id}"])`, ''));
  await mutate(owner, `emptyBin(input: { ids: ["${mint.id}"] })`, '');
  expect(await revert(action)).toEqual({
    ...NOTHING,
    restored: 1,
    leftAlone: [{ plantName: 'Mint', reason: 'ERASED', fields: [] }],
  });
  expect(await read(owner, child, 'parentId')).toEqual({ parentId: fig.id });
});

test('an import goes to the bin, but for the plants that were worked on and what those use', async () => {
  const { id } = await importFile(owner, 'Name,Location,Source\nFig,House > Hall,Shop\nMint,Shed > Shelf,Market');
  await logCare(owner, (await owner.graphql('{ plants(filter: { search: "Fig" }) { items { id } } }')).plants.items);
  const { leftAlone } = await revert(id);
  expect(leftAlone.map(({ reason }: { reason: string }) => reason)).toEqual([
    'CHANGED_SINCE',
    'IN_USE',
    'IN_USE',
    'IN_USE',
  ]);
  expect((await binOf(owner)).map(({ name }: { name: string }) => name).sort()).toEqual([
    'Market',
    'Mint',
    'Shed',
    'Shelf',
  ]);
});

test('tasks follow care and schedules that are reverted', async () => {
  const plant = await owner.addPlant();
  const [task] = await scheduleCare(owner, [plant]);
  const tasks = () => read(owner, plant, 'tasks { dueOn everyDays }');
  const before = await tasks();
  for (const work of [
    () => logCare(owner, [plant]),
    () => mutate(owner, `snoozeTasks(ids: ["${task.id}"], days: 3)`),
    () => scheduleCare(owner, [plant], { everyDays: 3 }),
  ]) {
    const action = await actionOf(work());
    expect(await tasks()).not.toEqual(before);
    await revert(action);
    expect(await tasks()).toEqual(before);
  }
});

test('a merge of sources is reverted with its plants and labels', async () => {
  const [shop, nursery] = [await owner.addSource({ name: 'Shop' }), await owner.addSource()];
  const plant = await owner.addPlant({ sourceId: shop.id });
  const { qrCodeId } = await owner.rest('POST', `/sources/${shop.id}/qrcode`);
  await revert(await actionOf(mutate(owner, `mergeSources(input: { ids: ["${shop.id}"], intoId: "${nursery.id}" })`)));
  expect(await read(owner, plant, 'source { name }')).toEqual({ source: { name: 'Shop' } });
  expect(await owner.rest('GET', `/sources/public/${qrCodeId}`)).toMatchObject({ name: 'Shop' });
});

test('a revert breaks no rule: no ring, no two locations of one name, no link to nothing', async () => {
  const [parent, source] = [await owner.addPlant(), await owner.addSource()];
  const child = await owner.addPlant({ parentId: parent.id, sourceId: source.id });
  const unlinking = await actionOf(change(owner, child, { parentId: null, sourceId: null }));
  await change(owner, parent, { parentId: child.id });
  await remove(owner, 'sources', source);
  expect(await revert(unlinking)).toMatchObject({
    changedBack: 0,
    leftAlone: [{ reason: 'EARLIER_VALUE_GONE' }, { reason: 'REFUSED' }],
  });

  const shed = await addLocation(owner, 'Shed');
  const renaming = await actionOf(mutate(owner, `updateLocation(id: "${shed.id}", input: { name: "Hut" })`));
  await addLocation(owner, 'Shed');
  expect(await revert(renaming)).toMatchObject({
    changedBack: 0,
    leftAlone: [{ reason: 'REFUSED', fields: [{ name: 'name', before: 'Shed', after: 'Hut' }] }],
  });
});
