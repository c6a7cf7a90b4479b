import { useServer } from './support/server';
import { varietyEarns } from '../src/modules/badges/plant-badges';
import type { Gardener } from './support/client';

const server = useServer();
let gardener: Gardener;
let serial = 0;
beforeEach(async () => {
  gardener = await server.gardener();
});

const idsOf = (badges: Array<{ badgeId: string }>) => badges.map((badge) => badge.badgeId);
const summary = async () => (await gardener.rest('GET', `/badges/user/${gardener.user.id}`)).data;
const earned = async () => idsOf((await summary()).badges);

async function addOfKind(fields: object = {}) {
  const kind = { genusName: 'Testia', speciesName: 'alba', primaryCommonName: `Kind ${++serial}`, ...fields };
  return gardener.addPlant({ plantVarietyId: (await gardener.rest('POST', '/plant-varieties/complete', kind)).id });
}

const badgesOf = async (plant: { id: string }) => idsOf((await gardener.rest('GET', `/badges/plant/${plant.id}`)).data);

async function repeat(times: number, step: (index: number) => Promise<unknown>) {
  for (let index = 0; index < times; index++) await step(index);
}

test('there are 20, each with its own icon', async () => {
  const { data } = await gardener.rest('GET', '/badges/definitions');
  expect(data).toHaveLength(20);
  expect(new Set(data.map((badge: { icon: string }) => badge.icon)).size).toBe(20);
});

describe('plant badges', () => {
  test.each([
    ['native-plant', { category: 'NATIVE wildflower' }, { category: 'nativ' }],
    ['native-plant', { tags: ['native'] }, { tags: ['exotic'] }],
    ['heirloom', { alternativeNames: ['An Heirloom'] }, { primaryCommonName: 'Heirloom' }],
    ['heirloom', { tags: ['heirloom'] }, { tags: ['heritage'] }],
    ['rare-species', { plantType: 'rare alpine' }, { plantType: 'alpine' }],
    ['rare-species', { tags: ['rare'] }, { tags: ['unusual'] }],
    ['pollinator', { category: 'for pollinators' }, { category: 'pollen' }],
    ...['vegetable', 'herb', 'fruit', 'berry', 'spice'].map((word) => [
      'edible',
      { plantType: word },
      { alternativeNames: [word] },
    ]),
    ['medicinal', { category: 'medicinal' }, { category: 'medicine' }],
    ['indoor', { plantType: 'houseplant' }, { category: 'houseplant' }],
    ['indoor', { alternativeNames: ['indoor oak'] }, { plantType: 'indoor' }],
    ['drought-tolerant', { plantType: 'succulent' }, { category: 'succulent' }],
    ['drought-tolerant', { category: 'drought' }, { plantType: 'drought' }],
  ] as Array<[string, object, object]>)('%s: %j earns it, %j does not', async (badge, enough, nearly) => {
    expect([await badgesOf(await addOfKind(enough)), await badgesOf(await addOfKind(nearly))]).toEqual([[badge], []]);
  });

  test('nothing poisonous in the starter catalogue is edible', async () => {
    const [{ rule }] = await server.ctx.db.query(`SELECT rule FROM badge WHERE id = 'edible'`);
    const poisonous = await server.ctx.db.query(
      `SELECT primary_common_name AS name, category, plant_type AS "plantType" FROM plant_variety WHERE toxic_to_people = 'TOXIC'`,
    );
    const names = poisonous.map((variety: { name: string }) => variety.name).join();
    for (const name of [/foxglove/i, /oleander/i, /yew/i, /lily.of.the.valley/i]) expect(names).toMatch(name);
    expect(poisonous.filter((variety: never) => varietyEarns(variety, { id: 'edible', rule }))).toEqual([]);
  });
});

describe('achievements and milestones', () => {
  const fromSource = async (name: string) => gardener.addPlant({ sourceId: (await gardener.addSource({ name })).id });
  const plantedOn = (...days: string[]) =>
    repeat(days.length, (index) => gardener.addPlant({ plantedDate: days[index] }));

  async function age(days: number) {
    server.advance(days * 86_400_000);
    await server.signIn(gardener);
  }

  const cases: Array<[badge: string, oneShort: () => Promise<unknown>, lastStep: () => Promise<unknown>]> = [
    ['garden-starter', async () => undefined, () => gardener.addPlant()],
    ['variety-hunter', () => repeat(5, (n) => addOfKind({ cultivarName: `C${n % 4}` })), () => addOfKind()],
    ['species-collector', () => repeat(10, (n) => addOfKind({ speciesName: n ? `s${n}` : 'sp.' })), () => addOfKind()],
    ['genus-explorer', () => repeat(5, (n) => addOfKind({ genusName: `G${n % 4}` })), () => addOfKind()],
    ['seed-saver', () => gardener.addSource({ name: 'Unused seed' }), () => fromSource('SEED swap')],
    ['seed-saver', () => gardener.addPlant({ displayName: 'seed' }), () => fromSource('Home saved')],
    ['seed-saver', () => gardener.addPlant({ notes: 'saved' }), () => gardener.addPlant({ notes: 'From Seed' })],
    ['local-sourcer', () => fromSource('Far away'), () => fromSource('Local market')],
    ['local-sourcer', () => gardener.addPlant({ notes: 'nursery' }), () => fromSource('The Nursery')],
    [
      'season-grower',
      () => plantedOn('2020-12-01', '2021-02-28', '2021-03-01', '2021-05-31', '2021-06-01', '2021-08-31'),
      () => plantedOn('2021-11-30'),
    ],
    ['centurion', () => repeat(99, () => gardener.addPlant()), () => gardener.addPlant()],
    ['botanical-scholar', async () => undefined, () => addOfKind()],
    ['anniversary', () => age(364), () => age(1)],
    ['qr-pioneer', () => repeat(49, () => gardener.addPlant()), () => gardener.addPlant()],
    [
      'community',
      () => gardener.addSource(),
      async () => gardener.rest('POST', `/sources/${(await gardener.addSource()).id}/qrcode`),
    ],
  ];

  test.each(cases)('%s is earned at its threshold and not one below', async (badge, oneShort, lastStep) => {
    await oneShort();
    expect(await earned()).not.toContain(badge);
    await lastStep();
    expect(await earned()).toContain(badge);
  });

  test('one plant without a species keeps botanical-scholar away', async () => {
    await addOfKind();
    await addOfKind({ speciesName: 'sp.' });
    const { myBadges } = await gardener.graphql('{ myBadges { progress { badge { id } current target } } }');
    expect(myBadges.progress).toContainEqual({ badge: { id: 'botanical-scholar' }, current: 1, target: 2 });
  });

  test('are stored once and never taken back', async () => {
    const plant = await gardener.addPlant();
    const [first] = await Promise.all([summary(), summary()]);
    await gardener.rest('DELETE', `/plants/${plant.id}`);
    expect((await gardener.rest('POST', `/badges/evaluate/${gardener.user.id}`)).data).toEqual(first);
    expect(first.stats).toMatchObject({
      total: 1,
      byCategory: { achievement: 1 },
      recentlyEarned: [{ badgeId: 'garden-starter', context: '1 plant' }],
    });
  });
});

describe('administering', () => {
  const rule = { kind: 'ANY_PLANT_KEYWORD', keywords: [{ field: 'NOTES', keyword: 'Été' }] };
  const badge = {
    badgeId: 'summer',
    name: 'Summer',
    description: 'Warm',
    icon: 'Sun',
    variant: 'gold',
    category: 'achievement',
    rule,
  };

  test.each([
    [{ kind: 'EVERY_PLANT_HAS', fields: ['GENUS'] }, '2 of 3'],
    [{ kind: 'EVERY_PLANT_HAS', fields: ['COMMON_NAME', 'SPECIES'] }, '1 of 3'],
    [{ kind: 'EVERY_PLANT_HAS', fields: ['GENUS', 'NOTES'] }, '1 of 3'],
    [{ ...rule, keywords: [{ field: 'CATEGORY', keyword: 'alpine' }] }, '1 plant'],
    [{ ...rule, keywords: [{ field: 'NOTES', keyword: '50% alpine' }] }, '1 plant'],
    [{ ...rule, keywords: ['CATEGORY', 'NOTES'].map((field) => ({ field, keyword: 'alpine' })) }, '2 plants'],
  ])('the rule %j counts %s', async (counted, expected) => {
    const admin = await server.admin();
    await admin.rest('POST', '/badges/admin/badges', { ...badge, rule: counted });
    await addOfKind({ category: 'Alpine' });
    const { id } = await addOfKind({ speciesName: 'sp.' });
    await gardener.rest('PUT', `/plants/${id}`, { notes: 'In 50% Alpine mix' });
    await gardener.addPlant({ displayName: 'Alpine 50%' });
    const { myBadges } = await gardener.graphql(
      '{ myBadges { badges { badge { id } context } progress { badge { id } current target } userStats { speciesCount } } }',
    );
    await admin.rest('DELETE', '/badges/admin/badges/summer');
    const found = [...myBadges.badges, ...myBadges.progress].find((each) => each.badge.id === 'summer');
    expect(found.context ?? `${found.current} of ${found.target}`).toBe(expected);
    expect(myBadges.userStats.speciesCount).toBe(1);
  });

  test('a new badge can be earned at once, shows in the analytics, and stays deleted over a restart', async () => {
    const admin = await server.admin();
    await admin.rest('POST', '/badges/admin/badges', badge);
    expect((await admin.call('POST', '/badges/admin/badges', badge)).status).toBe(409);
    await gardener.addPlant({ notes: 'semé en ÉTÉ' });
    await admin.rest('PUT', '/badges/admin/badges/summer', { name: 'High summer' });
    expect((await summary()).badges).toContainEqual(expect.objectContaining({ name: 'High summer' }));

    const usage = async (query: string) =>
      (await admin.rest('GET', `/badges/admin/badges/analytics?${query}`)).data.badges.at(-1);
    expect(await usage('category=achievement')).toMatchObject({ badgeId: 'summer', earnedCount: 1 });
    expect((await usage('to=2001-01-01')).earnedCount).toBe(0);
    await expect(usage('from=2001-01-02&to=2001-01-01')).rejects.toThrow('must not be before the first');

    for (const id of ['summer', 'centurion']) await admin.rest('DELETE', `/badges/admin/badges/${id}`);
    await server.start();
    expect((await admin.rest('GET', '/badges/admin/badges')).data).toHaveLength(19);
  });

  test.each([
    [{ rule: { kind: 'STATISTIC', atLeast: 2 } }, 'Choose what to count'],
    [{ rule: { kind: 'ANY_PLANT_KEYWORD' } }, 'Add at least one keyword'],
    [
      { category: 'plant', rule: { ...rule, kind: 'PLANT_KEYWORD' } },
      'A plant badge is public, so it can only look at the variety',
    ],
  ])('refuses %j', async (fields, error) => {
    expect(await (await server.admin()).call('POST', '/badges/admin/badges', { ...badge, ...fields })).toMatchObject({
      status: 400,
      error,
    });
  });
});
