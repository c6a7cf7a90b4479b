import { useServer } from './support/server';
import { LANGUAGE_HEADER, LANGUAGES } from '../src/contract/languages';
import { readCrops } from '../src/modules/crops/crop-catalogue';
import { readLocalNames } from '../src/modules/taxonomy/local-names';
import { loadBundledCatalogue } from '../src/modules/taxonomy/starter-catalogue';
import { bundledFiles, readStarterFiles } from '../src/modules/taxonomy/starter-file';
import { writeServerValue } from '../src/platform/database/server-value';
import { type Client, type Gardener } from './support/client';
import { importFile } from './support/transfer';

const server = useServer();

let gardener: Gardener;
beforeAll(async () => {
  gardener = await server.gardener();
});

const inApp = (language: string) => gardener.sending({ [LANGUAGE_HEADER]: language });

async function search(client: Client, text: string): Promise<{ primaryCommonName: string; localName: string }[]> {
  const query = 'query ($text: String) { varieties(search: $text) { items { primaryCommonName localName } } }';
  return (await client.graphql(query, { text })).varieties.items;
}

describe('the file', () => {
  const lines = readLocalNames();

  test.each(LANGUAGES.filter((language) => language !== 'en'))('has a thousand plants in %s', (language) => {
    expect(lines.filter(({ names }) => names[language]?.[0]).length).toBeGreaterThanOrEqual(1000);
  });

  test("translates the catalogue's own names, and every crop", async () => {
    const called = new Set(
      readStarterFiles(await bundledFiles()).map(
        ({ taxon, details }) => `${taxon.genus} ${details.primaryCommonName.replace(` '${details.cultivarName}'`, '')}`,
      ),
    );
    const genusOf = (name: string) => /^(?:× )?\S+/.exec(name)?.[0];
    expect(lines.filter((line) => !called.has(`${genusOf(line.botanicalName)} ${line.english}`))).toEqual([]);
    const isNamed = (crop: string) => lines.some((line) => line.botanicalName.startsWith(crop));
    expect(readCrops().flatMap(({ botanicalName }) => (isNamed(botanicalName) ? [] : botanicalName))).toEqual([]);
  });
});

test.each([
  ['de', 'grunkohl', 'Kale', 'Grünkohl'],
  ['de', 'weisskohl', 'Cabbage', 'Kopfkohl'],
  ['es', 'calabacin', 'Courgette', 'Calabacín'],
  ['fr', 'ail', 'Garlic', 'Ail'],
  ['it', 'pomodoro brandywine', "Tomato 'Brandywine'", "Pomodoro 'Brandywine'"],
  ['nl', 'chou-fleur', 'Cauliflower', 'Bloemkool'],
  ['pt', 'cenoura', 'Carrot', 'Cenoura'],
  ['en', 'Rote Bete', 'Beetroot', 'Beetroot'],
])('in %s, "%s" finds %s', async (language, text, primaryCommonName, localName) => {
  expect((await search(inApp(language), text))[0]).toEqual({ primaryCommonName, localName });
});

test('a reader of English gets English matches first', async () => {
  const names = (await search(gardener, 'ail')).map((variety) => variety.localName);
  expect(names.indexOf('Garlic')).toBeGreaterThan(0);
});

test("an import's matcher reads every language", async () => {
  const read = async (text: string) =>
    (await gardener.graphql('query ($text: String!) { readName(text: $text) { commonName } }', { text })).readName[0];
  expect(await read('Mohre')).toEqual({ commonName: 'Carrot' });
  expect(await read('Pomme de terre')).toEqual({ commonName: 'Potato' });
  expect(await read("Tomaat 'Brandywine'")).toEqual({ commonName: "Tomato 'Brandywine'" });
});

test('a common name in another language is not taken for a stray one', async () => {
  const sheet = 'Name;Common name\nDie Rote;Tomate\nDie Gelbe;Tomato';
  expect((await importFile(await server.gardener(), sheet, 'dryRun=true')).problems).toEqual([]);
});

test("a plant is found, labelled and shown in the reader's language, and keeps its badges", async () => {
  const variety = await gardener.findVariety('brandywine');
  const english = await gardener.addPlant({ displayName: 'Tomato', plantVarietyId: variety.id });
  const { id, qrCodeId } = await inApp('it').addPlant({ displayName: 'Il rosso', plantVarietyId: variety.id });
  const { plantIds } = await gardener.graphql('{ plantIds(filter: { search: "rosso pomodoro" }) }');
  expect(plantIds).toEqual([id]);

  const badgesOf = async (client: Client, plantId: string) =>
    (await client.graphql(`{ plant(id: "${plantId}") { badges { id } } }`)).plant.badges;
  expect(await badgesOf(gardener, english.id)).not.toEqual([]);
  expect(await badgesOf(inApp('it'), id)).toEqual(await badgesOf(gardener, english.id));

  const labels = await inApp('it').fetch('/api/labels/csv', {
    method: 'POST',
    body: JSON.stringify({ plantIds: [id] }),
  });
  expect(await labels.text()).toContain("Pomodoro 'Brandywine'");
  const page = await server.stranger().fetch(`/plant/${qrCodeId}`, { headers: { 'Accept-Language': 'de' } });
  expect(await page.text()).toContain('Tomate');
});

test("an upgrade indexes the names, and keeps an administrator's edits", async () => {
  const admin = await server.admin();
  const [leek, basil] = await Promise.all(['leek', 'basil'].map((name) => admin.findVariety(name)));
  await admin.rest('PUT', `/plant-varieties/${leek.id}`, { category: 'ours' });
  await admin.rest('PUT', `/plant-varieties/${basil.id}`, { primaryCommonName: 'Our basil' });
  const plant = await gardener.addPlant({ plantVarietyId: leek.id });
  await server.ctx.db.query(`UPDATE plant_variety SET search_text = '', search_words = '' WHERE id = $1`, [leek.id]);
  await writeServerValue(server.ctx.db, 'starter-catalogue', 'of an earlier release');

  await loadBundledCatalogue(server.ctx);

  expect(await admin.findVariety('poireau')).toMatchObject({ id: leek.id, category: 'ours' });
  expect((await gardener.graphql('{ plantIds(filter: { search: "porree" }) }')).plantIds).toEqual([plant.id]);
  expect((await search(inApp('de'), 'our basil'))[0]?.localName).toBe('Our basil');
}, 120_000);
