import { useServer } from './support/server';
import { addLocation, binOf, change, mutate, read, remove, restore } from './support/bin';
import { logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { addBed } from './support/ground';
import { doStep, PLANNED, planSowings, setFrosts } from './support/plan';
import { revertLast } from './support/records';
import { joinAs } from './support/sharing';
import { exportFile, importFile } from './support/transfer';

const server = useServer();
let grower: Gardener;

async function on(day: string) {
  server.setTime(`${day}T12:00:00Z`);
  await server.signIn(grower);
}
beforeEach(async () => {
  grower = await server.gardener();
  await on('2031-02-23');
  await setFrosts(grower, '04-20', '10-20');
});

const addPacket = async (crop: string, fields: object = {}) =>
  grower.addPlant({
    displayName: crop,
    status: 'SEED',
    plantVarietyId: (await grower.findVariety(crop)).id,
    ...fields,
  });
const itemsOf = async (list: string, fields: string) =>
  (await grower.graphql(`{ list: ${list} { items { ${fields} } } }`)).list.items;
const linesOf = async (list: string, fields: string): Promise<string[]> =>
  (await itemsOf(list, fields)).map((item: object) => Object.values(item).join(' '));
const tasks = (args = 'limit: 50') => linesOf(`gardenTasks(${args})`, 'dueOn title');
const growing = () => itemsOf('plants(filter: { statuses: [GROWING] })', 'id displayName quantity location { name }');
const undoStep = ({ id }: { id: string }, step: string) =>
  mutate(grower, `undoPlanStep(id: "${id}", input: { step: ${step} })`);
const planOf = (year: number) => itemsOf(`plannedSowings(year: ${year})`, PLANNED);

describe('the seed box', () => {
  const PACKETS = 'displayName status packetYear sowBy seedStock extraFields { name value }';
  const packets = () => itemsOf('plants(sort: { by: NUMBER })', PACKETS);

  test("a seed list's columns are a packet's own, and come back from an export", async () => {
    const sheet =
      'Crop;Variety;Year;Best before;Stock\nLettuce;Cos;2029;12/33;2,5 g\nPea;;2030;;ca. 80\nLeek;;;2032;some\nKale;;;;half';
    await importFile(grower, sheet);
    const expected = [
      { displayName: "Lettuce 'Cos'", packetYear: 2029, sowBy: '2033-12', seedStock: '2.5 g', extraFields: [] },
      { packetYear: 2030, sowBy: null, seedStock: '80' },
      { sowBy: '2032', seedStock: null, extraFields: [] },
      { status: 'SEED', seedStock: null, extraFields: [{ name: 'Stock', value: 'half' }] },
    ];
    const imported = await packets();
    expect(imported).toMatchObject(expected);

    const [csv, xlsx] = [await exportFile(grower, 'plants.csv'), await exportFile(grower, 'plants.xlsx')];
    expect(await importFile(grower, xlsx)).toMatchObject({ unchanged: 4 });
    grower = await server.gardener();
    await importFile(grower, csv);
    expect(await packets()).toEqual(expect.arrayContaining(imported));
  });

  test("a nursery's year and stock do not make packets, nor do harvests in grams", async () => {
    await importFile(grower, 'Name,Year,Stock\nBox,2029,40\nYew,2030,12');
    await importFile(grower, 'Crop,Year,Amount,Seeds\nPea,2030,500 g,no');
    expect(await packets()).toMatchObject([
      { status: 'GROWING', seedStock: null },
      { packetYear: null },
      { status: 'GROWING' },
    ]);
  });

  test('sowing takes from the stock and settles the task, and Undo gives back only what it took', async () => {
    const packet = await addPacket('Pea', { seedStock: '30' });
    const [task] = await scheduleCare(grower, [packet], { kind: 'SOW', firstDueOn: '2031-04-01' });
    const sow = (input: string) => mutate(grower, `sowPacket(id: "${packet.id}", input: { ${input} })`);
    const state = () => read(grower, packet, 'seedStock childCount tasks { dueOn }');

    const first = await sow(`count: 2, seedsSown: 12, taskId: "${task.id}"`);
    expect(await state()).toEqual({ seedStock: '18', childCount: 2, tasks: [] });
    await mutate(grower, `propagatePlant(id: "${packet.id}", input: { method: SOW, count: 1, quantity: 50 })`);
    expect(await state()).toMatchObject({ seedStock: '0' });
    await mutate(grower, `undoSowing(id: "${first.id}")`, '');
    expect(await state()).toEqual({ seedStock: '12', childCount: 1, tasks: [{ dueOn: '2031-04-01' }] });
    await expect(mutate(grower, `undoSowing(id: "${first.id}")`, '')).rejects.toThrow('NOT_FOUND');

    await change(grower, packet, { seedStock: '3 g' });
    await sow('count: 1, gramsSown: 0.25');
    expect(await state()).toMatchObject({ seedStock: '2.75 g' });
    await expect(change(grower, packet, { seedStock: 'a pinch' })).rejects.toThrow('Enter a number of seeds');
  });

  test('lists what is old, until a test says otherwise, and what can be sown this week', async () => {
    const lettuce = await addPacket('Lettuce', { packetYear: 2026, seedStock: '100' });
    await addPacket('Tomato', { packetYear: 2030, seedStock: '0' });
    await addPacket('Runner bean');
    expect(await itemsOf('packets(limit: 1, offset: 2)', 'plant { displayName }')).toEqual([
      { plant: { displayName: 'Tomato' } },
    ]);
    const box = (only: string) => linesOf(`packets(only: ${only})`, 'id freshness');
    expect([await box('OLD'), await box('THIS_WEEK')]).toEqual([[`${lettuce.id} OLD`], [`${lettuce.id} OLD`]]);
    await mutate(grower, `testGermination(id: "${lettuce.id}", input: { seedsSown: 10, germinated: 8 })`);
    expect(await box('OLD')).toEqual([]);
    expect(await read(grower, lettuce, 'freshness seedStock')).toEqual({ freshness: 'PASSED_TEST', seedStock: '90' });
  });

  test('the shopping list has what the plan lacks, until a packet of that name is bought', async () => {
    const [pea, leek, kale] = [
      await addPacket('Pea', { seedStock: '30' }),
      await addPacket('Leek', { sowBy: '2030' }),
      await addPacket('Kale', { seedStock: '1 g' }),
    ];
    const wanted = [pea, pea, leek, kale].map(({ id }) => ({ packetId: id, quantity: 20 }));
    const [, , planned] = await planSowings(grower, ...wanted, { name: 'Oca' });
    const list = async () => (await linesOf('shoppingList(year: 2031)', 'name shortage needed inStock')).sort();
    expect(await list()).toEqual(['Leek OLD 20 0', 'Oca NO_PACKET 10 0', 'Pea TOO_FEW 40 30']);
    const bought = await addPacket('Leek', { seedStock: '200' });
    expect(await list()).toHaveLength(2);
    await doStep(grower, planned, 'SOW_INDOORS');
    expect(await read(grower, bought, 'seedStock')).toEqual({ seedStock: '180' });
  });
});

describe('the plan', () => {
  test('lettuce every three weeks gives its tasks, and one that is sown five days late moves only its own', async () => {
    const packet = await addPacket('Lettuce');
    const [first] = await planSowings(grower, { packetId: packet.id });
    const repeat = () => mutate(grower, `repeatPlannedSowing(id: "${first.id}", input: { everyWeeks: 3, times: 2 })`);
    const [second] = await repeat();
    expect(await repeat()).toEqual([]);
    expect(await tasks()).toEqual([
      '2031-02-23 Sow Lettuce indoors',
      '2031-03-16 Sow Lettuce indoors',
      '2031-03-23 Plant out Lettuce',
      '2031-04-06 Sow Lettuce indoors',
      '2031-04-13 Plant out Lettuce',
      '2031-05-04 Plant out Lettuce',
      '2031-05-17 Start harvesting Lettuce',
      '2031-06-07 Start harvesting Lettuce',
      '2031-06-28 Start harvesting Lettuce',
    ]);
    const { url } = await mutate(grower, 'createCalendarFeed', '{ url }');
    expect((await (await grower.fetch(new URL(url).pathname)).text()).match(/^SUMMARY:.*Lettuce/gm)).toHaveLength(9);

    await doStep(grower, first, 'SOW_INDOORS');
    await on('2031-03-21');
    expect(await tasks('dueBy: "2031-03-21"')).toEqual(['2031-03-16 Sow Lettuce indoors']);
    await doStep(grower, second, 'SOW_INDOORS');
    expect(await tasks()).toEqual([
      '2031-03-23 Plant out Lettuce',
      '2031-04-06 Sow Lettuce indoors',
      '2031-04-18 Plant out Lettuce',
      '2031-05-04 Plant out Lettuce',
      '2031-05-17 Start harvesting Lettuce',
      '2031-06-12 Start harvesting Lettuce',
      '2031-06-28 Start harvesting Lettuce',
    ]);
  });

  test('a carer sows and plants out, once each, and Undo takes each back', async () => {
    const [bed, packet] = [await addLocation(grower, 'Bed 1'), await addPacket('Tomato', { seedStock: '10' })];
    const [planned] = await planSowings(grower, { packetId: packet.id, locationId: bed.id });
    const carer = await server.gardener();
    await joinAs('CARER', grower, carer);
    await expect(doStep(carer, planned, 'PLANT_OUT')).rejects.toThrow('has not been sown yet');
    await expect(doStep(carer, planned, 'SOW_INDOORS', { plants: { count: 500 } })).rejects.toThrow('FORBIDDEN');
    await doStep(carer, planned, 'SOW_INDOORS');
    await expect(doStep(grower, planned, 'SOW_INDOORS')).rejects.toThrow('already');
    const [tray] = await growing();
    expect(tray).toMatchObject({ displayName: 'Tomato 1', quantity: 4, location: null });
    expect(await read(grower, packet, 'seedStock')).toEqual({ seedStock: '6' });

    await doStep(carer, planned, 'PLANT_OUT');
    expect(await growing()).toMatchObject([{ location: { name: 'Bed 1' } }]);
    await expect(undoStep(planned, 'SOW_INDOORS')).rejects.toThrow('Undo the later steps');
    await undoStep(planned, 'PLANT_OUT');
    expect([await growing(), await linesOf('journal', 'kind')]).toEqual([[tray], ['SOW']]);
    await undoStep(planned, 'SOW_INDOORS');
    await undoStep(planned, 'SOW_INDOORS');
    expect([await growing(), await read(grower, packet, 'seedStock')]).toEqual([[], { seedStock: '10' }]);
    expect(await planOf(2031)).toEqual([planned]);

    await doStep(grower, planned, 'SOW_INDOORS');
    expect(await revertLast(grower)).toEqual({ leftAloneCount: 0 });
    expect([await planOf(2031), await read(grower, packet, 'seedStock')]).toEqual([[planned], { seedStock: '10' }]);
  });

  test('harvests of its plants and their offshoots are its outcome, and add up by crop and bed', async () => {
    const bed = await addLocation(grower, 'Bed 1');
    const plantVarietyId = (await grower.findVariety('Radish')).id;
    const [planned] = await planSowings(grower, {
      plantVarietyId,
      locationId: bed.id,
      sowOn: '2031-02-23',
      indoors: false,
    });
    const [id] = (await doStep(grower, planned, 'SOW_OUTSIDE')).outcome.plantIds;
    const split = await mutate(grower, `propagatePlant(id: "${id}", input: { method: SPLIT, count: 1 })`);
    const saved = await grower.addPlant({ status: 'SEED', parentId: id });
    await mutate(grower, `sowPacket(id: "${saved.id}", input: { count: 1 })`);
    await on('2031-04-01');
    await logCare(grower, [{ id }, ...split], { kind: 'HARVEST', amount: 0.2, unit: 'KG' });

    const [{ outcome, steps }] = await planOf(2031);
    expect([outcome.plantIds.length, outcome.grams, steps[1].doneOn, await tasks()]).toEqual([
      2,
      400,
      '2031-04-01',
      [],
    ]);
    await change(grower, { id }, { locationId: null });
    const yields = (by: string) => linesOf(`seasonYields(by: ${by})`, 'year name grams');
    expect([await yields('CROP'), await yields('BED')]).toEqual([['2031 Radish 400'], ['2031 Bed 1 400']]);
  });

  test('a bed counts what is planned for it, and warns of a family that the plan brings back', async () => {
    const [bed, packet] = [await addBed(grower), await addPacket('Tomato')];
    const [planned] = await planSowings(grower, { packetId: packet.id, locationId: bed.id });
    const contentsOn = async (day: string) =>
      (await grower.graphql(`{ bed(id: "${bed.id}", on: "${day}") { contents { name plannedSowingId share } } }`)).bed
        .contents;
    expect(await contentsOn('2031-04-26')).toEqual([]);
    expect(await contentsOn('2031-04-27')).toEqual([{ name: 'Tomato', plannedSowingId: planned.id, share: 0.605 }]);

    await doStep(grower, planned, 'SOW_INDOORS');
    await on('2031-05-01');
    await doStep(grower, planned, 'PLANT_OUT', { date: '2031-04-27' });
    expect(await contentsOn('2031-04-27')).toEqual([{ name: 'Tomato 1', plannedSowingId: null, share: 0.605 }]);
    expect(await contentsOn('2032-04-27')).toEqual([]);
    const potato = `locationId: "${bed.id}", varietyId: "${(await grower.findVariety('Potato')).id}", on: "2032-04-01"`;
    expect((await grower.graphql(`{ rotationWarning(${potato}) { year } }`)).rotationWarning).toEqual({ year: 2031 });
  });

  test('asks for nothing once its plants are gone, and outlasts its packet and bed', async () => {
    const [bed, packet] = [await addLocation(grower, 'Bed 1'), await addPacket('Tomato')];
    const [planned] = await planSowings(grower, { packetId: packet.id, locationId: bed.id });
    await remove(grower, 'plants', packet);
    await remove(grower, 'locations', bed);
    const [id] = (await doStep(grower, planned, 'SOW_INDOORS')).outcome.plantIds;
    await mutate(grower, `snoozePlannedSowing(id: "${planned.id}", until: "2031-05-01")`);
    expect(await tasks()).toEqual(['2031-05-01 Plant out Tomato', '2031-07-15 Start harvesting Tomato']);
    await remove(grower, 'planned-sowings', planned);
    expect(await binOf(grower)).toContainEqual(expect.objectContaining({ kind: 'PLANNED_SOWING', name: 'Tomato' }));
    await restore(grower, planned);
    expect(await tasks()).toHaveLength(2);
    await change(grower, { id }, { status: 'DEAD' });
    expect(await tasks()).toEqual([]);
  });

  test('new frost dates offer to move what is not in the ground, each crop with its own frost', async () => {
    const packetIds = await Promise.all(
      ['Tomato', 'Lettuce', 'Radish', 'Garlic'].map(async (crop) => (await addPacket(crop)).id),
    );
    const wanted = [{}, {}, { indoors: false }, { sowOn: '2031-10-10' }];
    const [, lettuce, radish] = await planSowings(
      grower,
      ...wanted.map((each, at) => ({ ...each, packetId: packetIds[at] })),
    );
    await doStep(grower, lettuce, 'SOW_INDOORS');
    await doStep(grower, radish, 'SOW_OUTSIDE');
    await setFrosts(grower, '04-30', '10-17');
    const offered = async () => (await grower.graphql('{ sowingsBehindFrosts }')).sowingsBehindFrosts;
    expect(await offered()).toBe(3);
    await mutate(grower, 'followFrostDates(move: true)', '');
    const days = () => linesOf('plannedSowings(year: 2031)', 'name sowOn plantOutOn');
    const moved = [
      'Lettuce 2031-02-23 2031-04-02',
      'Tomato 2031-03-05 2031-05-07',
      `Radish ${radish.sowOn} `,
      'Garlic 2031-10-07 ',
    ];
    expect([(await days()).sort(), await offered()]).toEqual([moved.sort(), 0]);

    await setFrosts(grower, '05-10', '10-17');
    await mutate(grower, 'followFrostDates(move: false)', '');
    expect([(await days()).sort(), await offered()]).toEqual([moved, 0]);
  });

  test('in the south a year runs from July, and is copied to the next once', async () => {
    await setFrosts(grower, '09-20', '05-10');
    const [tomato] = await planSowings(grower, { packetId: (await addPacket('Tomato')).id });
    expect(tomato).toMatchObject({ sowOn: '2031-07-26', harvestFrom: '2031-12-11', harvestTo: '2032-03-18' });
    expect([await planOf(2030), await planOf(2032)]).toEqual([[], []]);
    await mutate(grower, 'copyLastYearsPlan(year: 2032)');
    await mutate(grower, 'copyLastYearsPlan(year: 2032)');
    expect(await planOf(2032)).toMatchObject([{ name: 'Tomato', sowOn: '2032-07-26' }]);
  });

  test("refuses days out of order, a sowing of nothing, and someone else's packet", async () => {
    const [{ id, sowOn }] = await planSowings(grower, { name: 'Oca' });
    expect(sowOn).toBe('2031-04-20');
    const early = `updatePlannedSowing(id: "${id}", input: { plantOutOn: "2031-01-01" })`;
    await expect(mutate(grower, early)).rejects.toThrow('Planting out must come after sowing');
    await expect(planSowings(grower, {})).rejects.toThrow('needs a packet, a variety or a name');
    await expect(planSowings(grower, { name: 'Oca', sowOn: '9999-12-31' })).rejects.toThrow('Invalid date');
    const theirs = await (await server.gardener()).addPlant({ status: 'SEED' });
    await expect(planSowings(grower, { packetId: theirs.id })).rejects.toThrow('NOT_FOUND');
    await expect(doStep(grower, { id }, 'SOW_OUTSIDE', { packetId: theirs.id })).rejects.toThrow('NOT_FOUND');
  });
});
