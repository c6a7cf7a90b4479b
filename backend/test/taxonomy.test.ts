import { useServer } from './support/server';
import { importFile } from './support/transfer';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { importChecklist } from '../src/modules/taxonomy/checklist-import';
import { loadStarterCatalogue } from '../src/modules/taxonomy/starter-catalogue';
import type { Gardener } from './support/client';

const server = useServer();
let gardener: Gardener;
let admin: Gardener;
beforeAll(async () => {
  [gardener, admin] = [await server.gardener(), await server.admin()];
});

const search = async (query: string) => (await gardener.rest('GET', `/plant-varieties/search?${query}`)).varieties;
const addVariety = (genusName: string, speciesName: string, fields = {}) =>
  gardener.rest('POST', '/plant-varieties/complete', {
    genusName,
    speciesName,
    primaryCommonName: 'Test plant',
    ...fields,
  });

describe('search', () => {
  test('has at least 1,500 plants from the first start', async () => {
    expect((await gardener.graphql('{ varieties { total } }')).varieties.total).toBeGreaterThanOrEqual(1500);
  });

  test.each([
    ['tomato', 'Solanum lycopersicum'],
    ['toma', 'Solanum lycopersicum'],
    ['tomatoe', 'Solanum lycopersicum'],
    ['basil', 'Ocimum basilicum'],
    ['monstera', 'Monstera deliciosa'],
    ['mosntera', 'Monstera deliciosa'],
    ['PLANT snake', 'Dracaena trifasciata'],
    ['Sansevieria trifasciata', 'Dracaena trifasciata'],
    ['zucchini', 'Cucurbita pepo'],
    ['courgette', 'Cucurbita pepo'],
    ['brandywine', "Solanum lycopersicum 'Brandywine'"],
    ['cox’s orange', "Malus domestica 'Cox's Orange Pippin'"],
    ['mentha x piperita', 'Mentha × piperita'],
    ['acer palmatum', 'Acer palmatum'],
  ])('%s gives %s first', async (query, name) => {
    expect((await gardener.findVariety(query)).botanicalName).toBe(name);
  });

  test('ignores accents, and finds nothing for punctuation', async () => {
    const { id } = await addVariety('Spinacia', 'oleracea', { primaryCommonName: 'Épinard géant' });
    expect((await gardener.findVariety('epinard')).id).toBe(id);
    for (const query of ['%25', '_', "':*", '%5C']) expect(await search(`query=${query}`)).toEqual([]);
  });

  test('filters before the limit of 20', async () => {
    const { id } = await addVariety('Solanum', 'lycopersicum', {
      primaryCommonName: 'A late tomato',
      cultivarName: 'Zzz',
      growthPattern: 'biennial',
      tags: ['rare', 'donated'],
    });
    const unfiltered = await search('query=tomato');
    expect(unfiltered).toHaveLength(20);
    expect(unfiltered).not.toContainEqual(expect.objectContaining({ id }));
    expect(await search('query=tomato&growthPattern=biennial')).toMatchObject([{ id }]);
    expect(await search('query=tomato&tags=rare,donated')).toMatchObject([{ id }]);
  });
});

describe('adding', () => {
  test('the answer is 201 only when something was made', async () => {
    const twice = async (path: string, body: object) => {
      const answers = await Promise.all([1, 2].map(() => gardener.call('POST', path, body)));
      expect(answers.map((answer) => answer.status).sort()).toEqual([200, 201]);
      return answers[0].data.id;
    };
    const speciesId = await twice('/species', { name: 'alba', genusId: await twice('/genera', { name: 'Bisia' }) });
    await twice('/plant-varieties', { primaryCommonName: 'Twice', speciesId });
  });

  test('a name that exists, in any case or accents, gives the one that exists', async () => {
    const genus = await gardener.rest('POST', '/genera', { name: 'x Tëstia' });
    const species = await gardener.rest('POST', '/species', { name: 'alba', genusId: genus.id });
    expect([genus.name, species.genus_id]).toEqual(['× Tëstia', genus.id]);
    const made = await Promise.all(
      ['Snow', "'SNOW'", 'snów'].map((cultivarName) => addVariety('×TESTIA', 'Alba', { cultivarName })),
    );
    expect(new Set(made.map((variety) => `${variety.id} ${variety.speciesId}`))).toEqual(
      new Set([`${made[0].id} ${species.id}`]),
    );
    expect((await gardener.rest('GET', '/genera?name=testia')).genera).toEqual([genus]);
    expect((await gardener.rest('GET', `/species?genus_id=${genus.id}&include_genus=true`)).species).toEqual([species]);
  });

  test.each([
    [{ primaryCommonName: '' }, 'Common name is required'],
    [{ primaryCommonName: 'n'.repeat(256) }, 'Common name too long'],
    [{ genusName: '' }, 'Genus is required'],
    [{ speciesName: 'n'.repeat(101) }, 'Species name too long'],
    [{ plantType: 'n'.repeat(51) }, 'Plant type too long'],
    [{ growthPattern: 'eternal' }, 'Growth pattern must be one of: annual, perennial, biennial'],
  ])('refuses %j', async (fields, error) => {
    const body = { genusName: 'G', speciesName: 's', primaryCommonName: 'n', ...fields };
    expect(await gardener.call('POST', '/plant-varieties/complete', body)).toMatchObject({ status: 400, error });
  });

  test('its creator edits a variety until another collection uses it', async () => {
    const { id } = await addVariety('Editia', 'prima');
    const edit = async (who: Gardener) =>
      (await who.call('PUT', `/plant-varieties/${id}`, { category: 'mine' })).status;
    const other = await server.gardener();
    await gardener.addPlant({ plantVarietyId: id });
    expect([await edit(gardener), await edit(other)]).toEqual([200, 403]);
    await other.addPlant({ plantVarietyId: id });
    expect([await edit(gardener), await edit(admin)]).toEqual([403, 200]);
  });
});

describe('curating', () => {
  const varietyOf = async (plant: { id: string }) => (await gardener.rest('GET', `/plants/${plant.id}`)).variety;

  test('a renamed genus is found by both names', async () => {
    const { id, species } = await addVariety('Vetusia', 'alba');
    await admin.graphql(`mutation { updateGenus(id: "${species.genusId}", input: { name: "Novellia" }) { id } }`);
    for (const name of ['Novellia alba', 'Vetusia alba']) {
      expect(await gardener.findVariety(name)).toMatchObject({ id, botanicalName: 'Novellia alba' });
    }
    expect(
      (await admin.ask(`mutation { updateGenus(id: "${species.genusId}", input: { name: "rosa" }) { id } }`)).code,
    ).toBe('CONFLICT');
  });

  test('what is in use can only be merged, and merging keeps every plant', async () => {
    const [twin, lone, target] = [
      await addVariety('Fromia', 'alba'),
      await addVariety('Fromia', 'rubra'),
      await addVariety('Intoia', 'alba'),
    ];
    const plants = [
      await gardener.addPlant({ plantVarietyId: twin.id }),
      await gardener.addPlant({ plantVarietyId: lone.id }),
    ];
    for (const field of [
      `deleteVariety(id: "${twin.id}")`,
      `deleteSpecies(id: "${twin.speciesId}")`,
      `deleteGenus(id: "${twin.species.genusId}")`,
    ]) {
      expect((await admin.ask(`mutation { ${field} }`)).code).toBe('CONFLICT');
    }
    await admin.graphql(
      `mutation { mergeGenus(id: "${twin.species.genusId}", intoId: "${target.species.genusId}") { id } }`,
    );
    expect(await Promise.all(plants.map(varietyOf))).toMatchObject([
      { id: target.id },
      { id: lone.id, botanicalName: 'Intoia rubra' },
    ]);
    expect((await gardener.rest('GET', '/genera?name=Fromia')).genera).toEqual([]);
  });

  test('a merge keeps every value that the other lacks, and the stronger warning', async () => {
    const fields = 'toxicToPets toxicToPeople light waterEveryDays plantType growthPattern tags';
    const read = async ({ id }: { id: string }) =>
      (await admin.graphql(`{ variety(id: "${id}") { ${fields} } }`)).variety;
    const merge = (from: { id: string }, into: { id: string }) =>
      admin.graphql(`mutation { mergeVariety(id: "${from.id}", intoId: "${into.id}") { id } }`);
    const [oleander, basil] = [await gardener.findVariety('oleander'), await gardener.findVariety('basil')];
    const [oleanders, basils] = [await read(oleander), await read(basil)];
    expect([oleanders.toxicToPets, basils.toxicToPets]).toEqual(['TOXIC', 'NON_TOXIC']);

    const bare = await addVariety('Nudia', 'alba', { tags: ['rare'] });
    await merge(oleander, bare);
    expect(await read(bare)).toEqual({ ...oleanders, tags: ['rare', ...oleanders.tags] });
    await merge(bare, basil);
    expect(await read(basil)).toMatchObject({
      toxicToPets: 'TOXIC',
      toxicToPeople: 'TOXIC',
      plantType: basils.plantType,
    });
  });

  test('a merged genus leaves its family to one that has none', async () => {
    const [from, into] = [await gardener.findVariety('Ginkgo biloba'), await addVariety('Orphania', 'alba')];
    const ids = `id: "${from.species.genusId}", intoId: "${into.species.genusId}"`;
    await admin.graphql(`mutation { mergeGenus(${ids}) { id } }`);
    expect((await gardener.findVariety('Orphania alba')).species.genus.family).toBe('Ginkgoaceae');
  });

  test('a renamed cultivar is found by its old name, and a species that gains one is no synonym of it', async () => {
    const { id } = await addVariety('Renamia', 'alba');
    const rename = (cultivarName: string) => gardener.rest('PUT', `/plant-varieties/${id}`, { cultivarName });
    await rename('Quillwick');
    await rename('Zorbella');
    expect(await gardener.findVariety('Quillwick')).toMatchObject({ id, synonyms: ["Renamia alba 'Quillwick'"] });
  });

  test('a variety and a species can be moved', async () => {
    const [moved, target] = [
      await addVariety('Movia', 'alba', { cultivarName: 'A' }),
      await addVariety('Stayia', 'rubra'),
    ];
    await admin.graphql(
      `mutation { updateSpecies(id: "${moved.speciesId}", input: { genusId: "${target.species.genusId}" }) { id } }`,
    );
    expect((await gardener.findVariety('stayia alba')).id).toBe(moved.id);
    const { moveVariety } = await admin.graphql(
      `mutation { moveVariety(id: "${moved.id}", speciesId: "${target.speciesId}") { botanicalName } }`,
    );
    expect(moveVariety.botanicalName).toBe("Stayia rubra 'A'");
  });
});

describe('checklists', () => {
  function load(content: string | Buffer) {
    const file = path.join(server.ctx.config.dataDir, 'checklist');
    writeFileSync(file, content);
    return importChecklist(server.ctx, file, () => undefined);
  }

  test('USDA layout, gzipped: only vascular plants, no kitchen herbs by mistake, and nothing twice', async () => {
    const usda = gzipSync(
      [
        'symbol,scientific_name,common_name,group_name,rank,family,genus,duration,growth_habit',
        'A,"Fictia alba (L.) Burm. f. var. minor Torr.",wild tomato,Dicot,Variety,Fictaceae,Fictia,Perennial,Forb/herb',
        'B,Crustia grisea Ach.,grey crust,Lichen,Species,Crustaceae,Crustia,,Lichenous',
        'C,Sansevieria trifasciata hort. ex Prain,bowstring hemp,Monocot,Species,Agavaceae,Sansevieria,Perennial,Forb/herb',
        'D,Solanum lycopersicum L.,tomato,Dicot,Species,Solanaceae,Solanum,Annual,Forb/herb',
      ].join('\r\n'),
    );
    expect(await load(usda)).toEqual({ added: 1, alreadyKnown: 2, skipped: new Map([['not vascular plants', 1]]) });
    expect((await load(usda)).added).toBe(0);
    expect(await gardener.findVariety('fictia')).toMatchObject({
      botanicalName: 'Fictia alba var. minor',
      plantType: null,
      growthPattern: 'perennial',
    });
    expect((await gardener.findVariety('tomato')).botanicalName).toBe('Solanum lycopersicum');
  });

  test('Darwin Core, with a byte order mark and synonyms', async () => {
    const rows = [
      '\uFEFFdwc:taxonID\tscientificName\ttaxonomicStatus\tacceptedNameUsageID\tkingdom',
      '2\tOldia obsoleta Mill.\tsynonym\t1\tPlantae',
      '1\tDarwinella ×hybrida L.\taccepted\t\tPlantae',
      '3\tAgaricus campestris L.\taccepted\t\tFungi',
    ];
    expect((await load(rows.join('\n'))).added).toBe(1);
    expect((await gardener.findVariety('oldia obsoleta')).botanicalName).toBe('Darwinella × hybrida');
  });

  test('an imported spreadsheet finds their plants by present and former name, and adds none twice', async () => {
    await load(
      'taxonID,scientificName,taxonomicStatus,acceptedNameUsageID\n1,Novia uva-ursi,accepted,\n2,Vetia prisca,synonym,1',
    );
    await load('scientificName\nVetia alia');
    const { id } = await gardener.findVariety('novia');
    const grower = await server.gardener();
    const csv = 'Name,Botanical name\nOne,Novia uva-ursi\nTwo,Vetia prisca\n';
    await importFile(grower, csv);
    const { plants } = await grower.graphql('{ plants { items { plantVarietyId } } }');
    expect(plants.items).toEqual([{ plantVarietyId: id }, { plantVarietyId: id }]);
  });

  test('a file edited on two systems, with both kinds of line ending, loses no row', async () => {
    const mixed = 'scientificName,family\r\nMixtia una,Fictaceae\nMixtia bina,Fictaceae\nMixtia trina,Fictaceae\r\n';
    expect(await load(mixed)).toEqual({ added: 3, alreadyKnown: 0, skipped: new Map() });
  });

  test('a file with no names, or cut short, is refused and adds nothing', async () => {
    await expect(load('a,b\n1,2')).rejects.toThrow('no "scientific_name"');
    const whole = gzipSync(`scientificName\n${'Truncia brevis L.\n'.repeat(50_000)}`);
    await expect(load(whole.subarray(0, whole.length - 20))).rejects.toThrow('Cannot read');
    expect(await search('query=truncia')).toEqual([]);
  });

  test("a later starter catalogue adds and refreshes, and leaves people's edits alone", async () => {
    const [basil, okra] = [await gardener.findVariety('basil'), await gardener.findVariety('okra')];
    const bare = await gardener.findVariety('darwinella');
    await admin.rest('PUT', `/plant-varieties/${basil.id}`, { primaryCommonName: 'Our basil' });
    await admin.graphql(`mutation { deleteVariety(id: "${okra.id}") }`);

    await loadStarterCatalogue(server.ctx, {
      'families.txt': 'Fictaceae\n  Ocimum; Solanum; Abelmoschus; Novia; Darwinella',
      'later.txt': [
        'Ocimum basilicum | King basil',
        'Solanum lycopersicum | Love apple',
        'Abelmoschus esculentus | Okra',
        'Novia nova | Newcomer',
        'Darwinella × hybrida | Voyager',
      ].join('\n'),
    });

    const found = await Promise.all(
      ['Ocimum basilicum', 'Solanum lycopersicum', 'Novia nova', 'voyager'].map((name) => gardener.findVariety(name)),
    );
    expect(found).toMatchObject([
      { primaryCommonName: 'Our basil' },
      { primaryCommonName: 'Love apple' },
      { primaryCommonName: 'Newcomer' },
      { id: bare.id },
    ]);
    expect(await search(`query=${okra.botanicalName}`)).not.toContainEqual(
      expect.objectContaining({ botanicalName: okra.botanicalName }),
    );
  });
});
