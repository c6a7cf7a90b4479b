import { logCare, scheduleCare } from './care';
import type { Gardener } from './client';
import { addBed, addChore, addLocationNote, addPastCrop } from './ground';
import { attach, newShot, uploadLocationPhoto, uploadPhoto, uploadToInbox } from './photos';
import { doStep, planSowings, setFrosts } from './plan';
import { addCross, addWish, openProblem } from './records';
import type { TestServer } from './server';

/** A garden in which every field of the archive takes at least two values, so that none can be lost unseen. */
export async function fullGarden(server: TestServer) {
  const [owner, friend] = [await server.gardener(), await server.gardener()];
  const mutate = async (call: string, fields = '{ id }', as: Gardener = owner) =>
    (await as.graphql(`mutation { made: ${call} ${fields} }`)).made;

  const cutting = await friend.addPlant({ displayName: 'Old fig', plantedDate: '2001-02-03' });
  const gifts: Array<{ id: string }> = [];
  for (const plant of [cutting, await friend.addPlant()]) {
    const { qrCodeId } = await mutate(`createGift(plantId: "${plant.id}")`, '{ qrCodeId }', friend);
    gifts.push(await mutate(`claimGift(qrCodeId: "${qrCodeId}")`));
  }

  const variety = await mutate(`createVariety(input: {
    genusName: "Zorbia", speciesName: "altera", subspecies: "var. nana", cultivarName: "Dot", primaryCommonName: "Zorb",
    alternativeNames: ["Zorblet"], synonyms: ["Zorbia vetus"], plantType: "shrub", category: "Oddity",
    growthPattern: annual, tags: ["rare"] })`);
  const source = await owner.addSource({ name: 'Hill Nursery', type: 'NURSERY', website: 'https://example.org' });
  await owner.addSource({ name: 'Unused' });
  await owner.rest('POST', `/sources/${source.id}/qrcode`);
  await (await owner.fetch('/api/labels/csv', { method: 'POST', body: '{"blanks": 1}' })).text();
  const house = await mutate('createLocation(input: { name: "House" })');
  const hall = await mutate(`createLocation(input: { name: "Hall", parentId: "${house.id}" })`);

  await mutate(
    `createField(input: { name: "Soil", kind: CHOICE, choices: ["loam"], isPublic: true, isInherited: true })`,
  );
  await mutate(
    `createField(input: { name: "Height", kind: NUMBER, unit: "cm", decimalMark: comma, dateOrder: dmy, isPinned: true })`,
  );
  const packet = await owner.addPlant({
    status: 'SEED',
    plantedAbout: '2019?',
    plantVarietyId: (await owner.findVariety('monstera')).id,
  });
  const plant = await owner.addPlant({
    displayName: 'Zorb',
    number: 'Z-1',
    plantVarietyId: variety.id,
    sourceId: source.id,
    locationId: house.id,
    parentId: packet.id,
    plantedDate: '2024-02-29',
    acquiredDate: '2023-11',
    packetYear: 2022,
    sowBy: '2031-12',
    seedStock: '2.5 g',
    formerNames: ['Zorbia vetus'],
    quantity: 3,
    notes: 'Private',
    publicNote: 'Public',
    isPublic: false,
    tags: ['odd', 'small'],
    extraFields: [{ name: 'Soil', value: 'loam' }],
  });
  await mutate(`updatePlant(id: "${plant.id}", input: { locationId: "${hall.id}" })`);
  await mutate(
    `answerNames(input: { answers: [{ text: "Hoya hall" },
    { text: "Figg", name: { genus: "Ficus", species: "carica", commonName: "Fig" } }] })`,
    '',
  );
  await mutate(`createGift(plantId: "${plant.id}")`);
  await mutate(`propagatePlant(id: "${packet.id}", input: { method: SOW, count: 1, seedsSown: 2 })`);
  await mutate(`testGermination(id: "${packet.id}", input: { seedsSown: 10 })`);
  await mutate(`propagatePlant(id: "${plant.id}", input: {
    method: SOW, count: 1, seedsSown: 9, germinated: 4, plantedDate: "2024-03-01" })`);

  const photo = (await uploadPhoto(owner, plant.id, undefined, { takenOn: '2024-05-06' })).data;
  await uploadPhoto(owner, packet.id);
  await mutate(`setCoverPhoto(id: "${photo.id}")`);
  const labelShot = async (moment: string): Promise<string> => {
    const { id } = (await uploadToInbox(owner, await newShot(moment), { label: plant.qrCodeId })).data;
    await mutate(`assignPhotos(input: { assignments: [{ id: "${id}", plantId: "${plant.id}" }] })`);
    await mutate(`updatePhoto(id: "${id}", input: { caption: "Its label" })`);
    return id;
  };
  await labelShot('2024:05:07 08:00:00');
  await mutate(`returnPhotosToInbox(ids: ["${await labelShot('2024:05:08 09:00:00')}"])`);
  await uploadToInbox(owner);
  await attach(owner, plant.id, 'Receipt');
  const permit = (await attach(owner, packet.id, 'Permit')).data;
  // Only another program's backup brings one that is not a PDF.
  await server.ctx.db.update('attachment', permit.id, { extension: 'txt' });

  const [watering] = await scheduleCare(owner, [plant], { everyDays: 7, seasonMonths: [1], seasonEveryDays: 20 });
  await logCare(owner, [plant], { taskIds: [watering.id], note: 'Soaked', photoIds: [photo.id] });
  await mutate(`skipTasks(ids: ["${watering.id}"])`);
  await mutate(`snoozeTasks(ids: ["${watering.id}"], days: 2)`);
  await logCare(owner, [plant], { kind: 'MEASURE', date: '2024-06-07', measured: 'Height', amount: 1.5, unit: 'CM' });

  const mites = await openProblem(owner, [plant], { quarantineId: house.id, note: 'Under the leaves' });
  await mutate(`treatProblem(id: "${mites.id}", input: { treatment: "Soap", times: 2, everyDays: 5 })`);
  const rot = await openProblem(owner, [plant, packet], { kind: 'DISEASE', name: 'Rot', openedOn: '2024-04-05' });
  await mutate(`closeProblem(id: "${rot.id}", input: {})`);

  const dates = { pollinatedOn: '2023-05-06', harvestedOn: '2023-09-10' };
  const cross = await addCross(owner, { seedParentId: plant.id, pollenParentId: packet.id, ...dates, note: 'Bagged' });
  await mutate(`raiseSeedlings(id: "${cross.id}", input: { count: 1 })`);
  await addCross(owner, { seedlingIds: [packet.id] });
  await logCare(owner, [plant], { kind: 'BLOOM', date: '2024-06-01', endedOn: '2024-07-02' });
  const offset = '{ frost: LAST, weeks: -2 }';
  const timings = `timings: [{ step: PLANT_OUT, from: ${offset}, to: ${offset}, overwinters: true }]`;
  const numbers = 'daysToGermination: 3, daysToHarvest: 40, harvestWeeks: 2, spacingCm: 9, seedLifeYears: 6';
  for (const [{ id }, input] of [
    [variety, `${timings}, ${numbers}, isTender: true`],
    [await owner.findVariety('parsnip'), 'spacingCm: 12'],
  ])
    await owner.graphql(`mutation { updateCrop(varietyId: "${id}", input: { ${input} }) { varietyId } }`);
  await mutate(`recordReading(input: { plantId: "${plant.id}", name: "Heat", value: -1.5, unit: "°C" })`, '{ at }');
  const earlierHour = new Date(Date.now() - 7_200_000).toISOString();
  await mutate(
    `recordReading(input: { plantId: "${packet.id}", name: "Damp", value: 3, at: "${earlierHour}" })`,
    '{ at }',
  );
  await addWish(owner);
  await addWish(owner, { name: 'Another', plantVarietyId: variety.id, sourceId: source.id, note: 'In spring' });
  const [field] = (await owner.graphql('{ fields { id } }')).fields;
  for (const address of [`sourceId=${source.id}`, `locationId=${hall.id}&sort=field:${field.id}`])
    await mutate(`createView(input: { name: "${address.slice(0, 6)}", address: "${address}", isShared: true })`);

  const bed = await addBed(owner, { isOutside: true });
  await addPastCrop(owner, { locationId: bed.id });
  await addPastCrop(owner, { locationId: hall.id, year: 2021, name: 'Zorb', plantVarietyId: variety.id });
  const view = (await uploadLocationPhoto(owner, { locationId: bed.id })).data;
  await mutate(`updateMap(input: { pictureId: "${view.id}", widthMetres: 7.5 })`, '{ widthMetres }');
  await mutate(`drawLocation(id: "${bed.id}", input: { corners: [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 0.5, y: 1 }] })`);
  await mutate(`drawLocation(id: "${hall.id}", input: { corners: [] })`);
  await mutate(`placePlant(id: "${plant.id}", input: { pin: { x: 0.1, y: 0.2 }, isPrivate: true })`);
  await mutate(`placePlant(id: "${packet.id}", input: { coordinates: { latitude: 1.5, longitude: -2.5 } })`);
  const stock = await mutate(`startStockTake(input: { locationId: "${house.id}" })`);
  await mutate(`checkStock(id: "${stock.id}", input: { plantIds: ["${plant.id}"], isFound: true })`);
  await mutate(`finishStockTake(id: "${stock.id}", input: {})`);
  await addLocationNote(owner, { locationId: bed.id, date: '2024-03-04' });
  await addChore(owner, { locationId: bed.id, note: 'Bark', everyDays: 30, seasonMonths: [1], seasonEveryDays: 60 });
  await mutate(`completeChore(id: "${(await addChore(owner, { title: 'Oil the shears' })).id}")`);

  const [dropped] = await planSowings(owner, { name: 'Kale' });
  await mutate(`snoozePlannedSowing(id: "${dropped.id}", until: "2040-01-02")`);
  await mutate(`updatePlannedSowing(id: "${dropped.id}", input: { isDropped: true })`);
  await setFrosts(owner, '04-20', '10-20');
  const links = { packetId: packet.id, plantVarietyId: variety.id, locationId: bed.id };
  const grown = { ...links, note: 'Thinly', quantity: 3, sowOn: '2024-03-01', indoors: true };
  const [first, second] = await planSowings(owner, grown, { name: 'Cress' });
  for (const step of ['SOW_INDOORS', 'PLANT_OUT', 'HARVEST']) await doStep(owner, first, step);
  await doStep(owner, second, 'SOW_OUTSIDE');

  server.setTime('2024-01-01');
  await server.signIn(owner);
  const [once] = await scheduleCare(owner, [packet], { kind: 'NOTE', note: 'Look', firstDueOn: '2024-01-02' });
  await logCare(owner, [packet], { kind: 'NOTE', note: 'Looked', taskIds: [once.id] });
  const earlier = await mutate('startStockTake(input: {})');
  await mutate(`checkStock(id: "${earlier.id}", input: { plantIds: ["${packet.id}"], isFound: false })`);
  server.setTime(undefined);
  await server.signIn(owner);
  return { owner, plantIds: [plant, ...gifts].map(({ id }): string => id) };
}
