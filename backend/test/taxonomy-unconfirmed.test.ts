import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { importChecklist } from '../src/modules/taxonomy/checklist-import';
import { withScratchFolder } from '../src/platform/scratch';
import type { Gardener } from './support/client';
import { useServer } from './support/server';
import { exportFile, importFile, plantsOf } from './support/transfer';

const [server, elsewhere] = [useServer(), useServer()];
let admin: Gardener, other: Gardener;
beforeAll(async () => void ([admin, other] = [await server.admin(), await server.gardener()]));

async function seenBy(gardener: Gardener, search: string) {
  const lists = ['genera', 'species', 'varieties'].map((list) => `${list}(search: "${search}") { total }`);
  const { genera, species, varieties } = await gardener.graphql(`{ ${lists.join(' ')} }`);
  return [genera.total, species.total, varieties.total];
}

async function importing(...names: string[]) {
  const gardener = await server.gardener();
  const { id } = await importFile(gardener, ['Botanical name', ...names].join('\n'));
  const plants = await plantsOf(gardener, 'variety { id }');
  return { gardener, varietyId: plants[0].variety.id, undo: () => gardener.rest('DELETE', `/imports/${id}`) };
}

const unconfirmed = async (search: string) =>
  (await admin.graphql(`{ unconfirmedNames(search: "${search}") { items { id nearest { id botanicalName } } } }`))
    .unconfirmedNames.items;

test('only the collection that imported a name sees it', async () => {
  const totals = await seenBy(other, '');
  const { gardener, varietyId } = await importing('Quorvia alba', "Acer palmatum 'Quiet Quorn'");
  expect(await seenBy(gardener, 'quor')).toEqual([1, 1, 2]);
  expect(await seenBy(gardener, '')).toEqual([totals[0] + 1, totals[1] + 1, totals[2] + 2]);
  expect(await seenBy(other, 'quorv')).toEqual([0, 0, 0]);
  expect(await seenBy(other, 'Acer Quiet Quorn 9cm')).toEqual(await seenBy(other, 'Acer Quiet Other 9cm'));
  expect(await seenBy(other, '')).toEqual(totals);
  await expect(other.graphql(`{ variety(id: "${varietyId}") { id } }`)).rejects.toThrow('Plant variety not found');
  await expect(other.addPlant({ displayName: 'Mine', plantVarietyId: varietyId })).rejects.toThrow('not found');
  await gardener.addPlant({ displayName: 'Mine', plantVarietyId: varietyId });
});

test('what a zip says of a name reaches no other collection that imports the name', async () => {
  const owner = await elsewhere.gardener();
  const { createVariety } = await owner.graphql(`mutation { createVariety(input: { genusName: "Secretia",
    speciesName: "alba", cultivarName: "Hush", primaryCommonName: "Secret", tags: ["rare"] }) { id species { genus { id } } } }`);
  await elsewhere.ctx.db.query("UPDATE genus SET family = 'Secretaceae' WHERE name = 'Secretia'");
  await owner.addPlant({ plantVarietyId: createVariety.id });
  const first = await server.gardener();
  await importFile(first, await exportFile(owner, 'collection.zip'));
  const second = await importing("Secretia alba 'Hush'");

  const varietyOf = async (gardener: Gardener) =>
    (await plantsOf(gardener, 'variety { id primaryCommonName tags species { genus { family } } }'))[0].variety;
  expect(await varietyOf(first)).toMatchObject({ primaryCommonName: 'Secret', tags: ['rare'] });
  expect(await varietyOf(second.gardener)).toEqual({
    id: second.varietyId,
    primaryCommonName: "Secretia alba 'Hush'",
    tags: [],
    species: { genus: { family: null } },
  });

  await admin.graphql(`mutation { confirmVariety(id: "${second.varietyId}") { id } }`);
  expect(await varietyOf(first)).toEqual(await varietyOf(second.gardener));
  expect(await unconfirmed('secretia')).toEqual([]);
});

test('Undo takes away the names that are left unused', async () => {
  const [first, second] = [await importing('Ulmaria una', 'Undonia alba'), await importing('Undonia alba')];
  await first.undo();
  expect([await unconfirmed('ulmaria una'), await unconfirmed('undonia')]).toMatchObject([[], [{}]]);
  await second.undo();
  expect(await server.ctx.db.query("SELECT FROM genus WHERE name = 'Undonia'")).toEqual([]);
});

test('adding the name by hand confirms it, with the values given', async () => {
  const { varietyId } = await importing('Dialogia rubra');
  const { createVariety } = await other.graphql(`mutation { createVariety(refuseExisting: true,
    input: { genusName: "Dialogia", speciesName: "rubra", primaryCommonName: "Red talker" }) { id primaryCommonName } }`);
  expect(createVariety).toEqual({ id: varietyId, primaryCommonName: 'Red talker' });
  expect(await seenBy(admin, 'dialogia')).toEqual([1, 1, 1]);
});

test('a checklist confirms it', async () => {
  const [{ varietyId }, second] = [await importing('Checklistia nova'), await importing('Checklistia nova')];
  await withScratchFolder(server.ctx, async (folder) => {
    const file = path.join(folder, 'names.csv');
    await writeFile(file, 'scientificName,family,vernacularName\nChecklistia nova,Rosaceae,Tick');
    await importChecklist(server.ctx, file, () => undefined);
  });
  expect(await seenBy(other, 'checklistia')).toEqual([1, 1, 1]);
  const [{ variety }] = await plantsOf(second.gardener, 'variety { id species { genus { family } } }');
  expect([varietyId, second.varietyId]).toContain(variety.id);
  expect([variety.species.genus.family, await unconfirmed('checklistia')]).toEqual(['Rosaceae', []]);
  const { varieties } = await other.graphql('{ varieties(search: "Checklistia nova Mill. 9cm") { items { id } } }');
  expect(varieties.items).toEqual([{ id: variety.id }]);
});

test('an administrator confirms a name, or merges it into the nearest', async () => {
  const { gardener } = await importing("Ficus elastica 'Mergeling'", 'Confirmia vera');
  const [{ id, nearest }] = await unconfirmed('mergeling');
  expect(nearest.botanicalName).toBe('Ficus elastica');
  await admin.graphql(`mutation { mergeVariety(id: "${id}", intoId: "${nearest.id}") { id } }`);
  expect((await plantsOf(gardener, 'variety { id }'))[0].variety.id).toBe(nearest.id);

  const [lone] = await unconfirmed('confirmia');
  expect(lone.nearest).toBeNull();
  await admin.graphql(`mutation { confirmVariety(id: "${lone.id}") { id } }`);
  expect([await seenBy(other, 'confirmia'), await unconfirmed('confirmia')]).toEqual([[1, 1, 1], []]);
});
