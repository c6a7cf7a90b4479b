import { useServer } from './support/server';
import fc from 'fast-check';
import { addDays, dayIn } from '../src/contract/days';
import { unzipped } from './hostile/files';
import { addLocation, binOf, change, DELETABLE, mutate, read, remove, restore } from './support/bin';
import { logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { fullGarden } from './support/full-garden';
import { cases, FUZZ_TIMEOUT } from './support/generated';
import { uploadPhoto } from './support/photos';
import { joinAs } from './support/sharing';
import { exportFile, importFile } from './support/transfer';

const server = useServer();
let owner: Gardener;
beforeEach(async () => void (owner = await server.gardener()));

/** The lines of each file in the collection's zip. */
async function exported(gardener: Gardener) {
  const files = Object.entries(await unzipped(await exportFile(gardener, 'collection.zip')));
  const linesOf = (name: string, content: Buffer) =>
    name.endsWith('.jsonl') ? String(content).split('\n').filter(Boolean).sort() : [String(content.length)];
  return Object.fromEntries(
    files.filter(([name]) => /\.jsonl$|^photos\//.test(name)).map(([name, content]) => [name, linesOf(name, content)]),
  );
}

/** Without what differs from run to run, so that a seed always means the same steps. */
const lasting = (line: string) => line.replace(/[\da-f-]{36}|[\dA-Z]{16}|T[\d:.]+/g, '');

async function filesOf({ id }: { id: string }) {
  const keys: string[] = [];
  for await (const { key } of server.ctx.files.list()) if (key.includes(id)) keys.push(key);
  return keys;
}

test(
  'a garden is the same after any of its parts are deleted and restored, in any order',
  async () => {
    const { owner: gardener } = await fullGarden(server);
    const [house] = (await gardener.graphql('{ locations { items { id children { id } } } }')).locations.items;
    const shelf = await addLocation(gardener, 'Shelf', house.children[0]);
    await gardener.addPlant({ locationId: (await addLocation(gardener, 'Tray', shelf)).id });
    const original = await exported(gardener);
    const parts = DELETABLE.flatMap((part) =>
      original[`${part}.jsonl`]!.toSorted((a, b) => lasting(a).localeCompare(lasting(b))).map(
        (line) => [part, JSON.parse(line)] as const,
      ),
    );
    expect(new Set(parts.map(([part]) => part)).size).toBe(DELETABLE.length);

    const step = fc.oneof({ arbitrary: fc.constantFrom(...parts), weight: 3 }, { arbitrary: fc.nat(), weight: 1 });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 18 }), fc.boolean(), async (steps, atOnce) => {
        for (const each of steps) {
          if (typeof each === 'number') {
            const bin = await binOf(gardener);
            if (bin.length > 0) await restore(gardener, bin[each % bin.length]);
          } else await remove(gardener, ...each).catch((error) => expect(String(error)).toMatch(/NOT_FOUND/));
        }
        for (let bin = await binOf(gardener); bin.length > 0; bin = await binOf(gardener)) {
          await restore(gardener, ...(atOnce ? bin : [bin[steps.length % bin.length]]));
        }
        expect(await exported(gardener)).toEqual(original);
      }),
      cases(15),
    );
  },
  FUZZ_TIMEOUT,
);

test('what is in the bin answers as deleted, and its label opens again once it is restored', async () => {
  const plant = await owner.addPlant({ displayName: 'Fig' });
  const photo = (await uploadPhoto(owner, plant.id)).data;
  await scheduleCare(owner, [plant]);
  await logCare(owner, [plant]);
  const seen = async () => ({
    ...(await owner.graphql('{ plants { total } tasks { total } journal { total } }')),
    statuses: await Promise.all(
      [`/api/plants/${plant.id}`, `/api/plants/public/${plant.qrCodeId}`, `/plant/${plant.qrCodeId}`, photo.url].map(
        async (path) => (await owner.fetch(path)).status,
      ),
    ),
    isExported: String(await exportFile(owner, 'plants.csv')).includes('Fig'),
  });
  const everywhere = (total: number, status: number) => ({
    ...{ plants: { total }, tasks: { total }, journal: { total } },
    statuses: Array(4).fill(status),
    isExported: total > 0,
  });

  await owner.rest('DELETE', `/plants/${plant.id}`);
  expect(await seen()).toEqual(everywhere(0, 404));
  expect(await binOf(owner)).toEqual([
    { id: plant.id, kind: 'PLANT', name: 'Fig', deletedByName: owner.user.username },
  ]);
  expect(await restore(owner, plant)).toEqual([]);
  expect(await seen()).toEqual(everywhere(1, 200));
  await expect(restore(owner, plant)).rejects.toThrow('It is no longer in the bin');
});

test('files outlast the sweep, and go with their plant after 30 days', async () => {
  const plant = await owner.addPlant();
  const photo = (await uploadPhoto(owner, plant.id)).data;
  const files = await filesOf(photo);
  await remove(owner, 'plants', plant);
  async function after(days: number) {
    server.setTime(new Date(Date.now() + days * 86_400_000));
    for (const job of ['emptying the bin', 'sweeping photo files']) await server.runJob(job);
    await server.signIn(owner);
    return [(await binOf(owner)).length, await filesOf(photo)];
  }
  expect(files).not.toEqual([]);
  expect(await after(29)).toEqual([1, files]);
  expect(await after(31)).toEqual([0, []]);
});

test('emptying spares what was deleted after the screen was drawn, and takes the parts of a plant with it', async () => {
  const [old, recent] = [await owner.addPlant(), await owner.addPlant()];
  const photo = (await uploadPhoto(owner, old.id)).data;
  await remove(owner, 'photos', photo);
  await remove(owner, 'plants', old);
  const { deletedAt } = (await owner.graphql('{ bin { items { deletedAt } } }')).bin.items[0];
  await remove(owner, 'plants', recent);
  expect(
    await mutate(owner, `emptyBin(input: { ids: ["${old.id}", "${recent.id}"], deletedUntil: "${deletedAt}" })`, ''),
  ).toBe(2);
  expect(await binOf(owner)).toMatchObject([{ id: recent.id }]);
  expect(await filesOf(photo)).toEqual([]);
});

describe('when the garden has moved on', () => {
  test('a plant comes back with the nearest location, source and variety', async () => {
    const admin = await server.admin();
    const house = await addLocation(owner, 'House');
    const hall = await addLocation(owner, 'Hall', house);
    const [shop, nursery] = [await owner.addSource({ name: 'Shop' }), await owner.addSource({ name: 'Nursery' })];
    const variety = (fields: string) =>
      mutate(
        owner,
        `createVariety(input: { genusName: "Binnia", speciesName: "vera", primaryCommonName: "Binwort" ${fields} })`,
      );
    const [species, dot, spot] = [
      await variety(''),
      await variety('cultivarName: "Dot"'),
      await variety('cultivarName: "Spot"'),
    ];
    const plant = await owner.addPlant({
      displayName: 'Fig',
      locationId: hall.id,
      sourceId: shop.id,
      plantVarietyId: dot.id,
    });

    await remove(owner, 'plants', plant);
    await remove(owner, 'locations', hall);
    await mutate(owner, `mergeSources(input: { ids: ["${shop.id}"], intoId: "${nursery.id}" })`);
    await mutate(owner, `emptyBin(input: { ids: ["${hall.id}", "${shop.id}"] })`, '');
    await mutate(admin, `mergeVariety(id: "${dot.id}", intoId: "${spot.id}")`);
    await mutate(admin, `deleteVariety(id: "${spot.id}")`, '');

    expect((await restore(owner, plant)).sort()).toEqual([
      "Binwort 'Dot' is gone from the catalogue, so the variety of Fig is now Binwort",
      'Hall is gone, so Fig is now in House',
      'Shop is gone, so the source of Fig is now Nursery',
    ]);
    expect(await read(owner, plant, 'locationId sourceId plantVarietyId')).toEqual({
      locationId: house.id,
      sourceId: nursery.id,
      plantVarietyId: species.id,
    });
  });

  test('a location gets back only the plants that nobody has moved, and makes way for its namesake', async () => {
    const [shed, patio] = [await addLocation(owner, 'Shed'), await addLocation(owner, 'Patio')];
    const [kept, moved] = [
      await owner.addPlant({ locationId: shed.id }),
      await owner.addPlant({ locationId: shed.id }),
    ];
    await remove(owner, 'locations', shed);
    await change(owner, moved, { locationId: patio.id });
    await addLocation(owner, 'shed');
    expect(await restore(owner, shed)).toEqual([
      expect.stringMatching(/^There is another Shed now, so this one is called Shed.+2/),
    ]);
    expect(await read(owner, kept, 'locationId')).toEqual({ locationId: shed.id });
    expect(await read(owner, moved, 'locationId')).toEqual({ locationId: patio.id });
  });

  test('no ring closes among plants or locations', async () => {
    const top = await owner.addPlant();
    const middle = await owner.addPlant({ displayName: 'Fig', parentId: top.id });
    const bottom = await owner.addPlant({ parentId: middle.id });
    await remove(owner, 'plants', middle);
    await change(owner, top, { parentId: bottom.id });
    expect(await restore(owner, middle)).toEqual([expect.stringContaining('Fig did not get its earlier parent back')]);
    expect(await read(owner, middle, 'parentId')).toEqual({ parentId: null });

    const house = await addLocation(owner, 'House');
    const hall = await addLocation(owner, 'Hall', house);
    const shelf = await addLocation(owner, 'Shelf', hall);
    await remove(owner, 'locations', hall);
    await mutate(owner, `updateLocation(id: "${shelf.id}", input: { parentId: null })`);
    await mutate(owner, `updateLocation(id: "${house.id}", input: { parentId: "${shelf.id}" })`);
    expect(await restore(owner, hall)).toEqual([expect.stringContaining('Hall no longer fits')]);
    expect((await owner.graphql('{ locations { total } }')).locations.total).toBe(3);
  });

  test('a plant whose label an import has taken gets a new code', async () => {
    const plant = await owner.addPlant({ displayName: 'Fig' });
    const zip = await exportFile(owner, 'collection.zip');
    await remove(owner, 'plants', plant);
    await importFile(owner, zip);
    expect(await restore(owner, plant)).toEqual([expect.stringContaining('so it has a new QR code')]);
    expect((await read(owner, plant, 'qrCodeId')).qrCodeId).not.toBe(plant.qrCodeId);
  });

  test('a photo brings its plant back, and leaves a newer cover in place', async () => {
    const plant = await owner.addPlant({ displayName: 'Fig' });
    const [first, second] = [(await uploadPhoto(owner, plant.id)).data, (await uploadPhoto(owner, plant.id)).data];
    await mutate(owner, `setCoverPhoto(id: "${first.id}")`);
    await remove(owner, 'photos', first);
    await mutate(owner, `setCoverPhoto(id: "${second.id}")`);
    await remove(owner, 'plants', plant);
    expect(await restore(owner, first)).toEqual(['Fig was in the bin too, and has come back with it']);
    expect(await read(owner, plant, 'coverPhoto { id } photos { total }')).toEqual({
      coverPhoto: { id: second.id },
      photos: { total: 2 },
    });
  });

  test('a schedule follows the care that was logged while it was away', async () => {
    const today = dayIn('UTC', new Date());
    const plant = await owner.addPlant();
    const [task] = await scheduleCare(owner, [plant]);
    await remove(owner, 'schedules', task);
    await logCare(owner, [plant]);
    await restore(owner, task);
    expect(await read(owner, plant, 'tasks { dueOn }')).toEqual({ tasks: [{ dueOn: addDays(today, 7) }] });
  });

  test("a treatment's task waits for its problem, and its entry is linked to it again", async () => {
    const { owner: gardener } = await fullGarden(server);
    const original = await exported(gardener);
    const [tasks, problems] = ['schedules', 'problems'].map((part) =>
      original[`${part}.jsonl`]!.map((line) => JSON.parse(line)),
    );
    for (const task of tasks!) await remove(gardener, 'schedules', task);
    for (const problem of problems!) await remove(gardener, 'problems', problem);
    await restore(gardener, ...tasks!);
    await restore(gardener, ...problems!);
    expect(await exported(gardener)).toEqual(original);
  });

  test('a column that a later migration added gets its default', async () => {
    const plant = await owner.addPlant({ tags: ['odd'] });
    await remove(owner, 'plants', plant);
    await server.ctx.db.query(`UPDATE bin_row SET record = record - 'tags' WHERE item_id = $1`, [plant.id]);
    await restore(owner, plant);
    expect(await read(owner, plant, 'tags')).toEqual({ tags: [] });
  });
});

test('a carer can undo deleting their own entry, and restore nothing else', async () => {
  const carer = await server.gardener();
  await joinAs('CARER', owner, carer);
  const plant = await owner.addPlant();
  const [[own], [others]] = [await logCare(carer, [plant]), await logCare(owner, [plant])];
  await remove(carer, 'journal', own);
  await remove(owner, 'journal', others);
  await expect(restore(carer, others)).rejects.toThrow('Only an editor');
  await restore(carer, own);
  expect(await binOf(owner)).toMatchObject([{ id: others.id }]);
});

test('undoing an import keeps in the bin the plants that someone has worked on', async () => {
  const { id } = await importFile(owner, 'Name\nFig\nMint');
  const { items } = (await owner.graphql('{ plants(filter: { search: "Fig" }) { items { id } } }')).plants;
  await logCare(owner, items);
  expect(await owner.rest('DELETE', `/imports/${id}`)).toMatchObject({ removed: 2 });
  expect(await binOf(owner)).toMatchObject([{ name: 'Fig' }]);
  await restore(owner, items[0]);
  expect((await owner.graphql('{ journal { total } }')).journal.total).toBe(1);
});
