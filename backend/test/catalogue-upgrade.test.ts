import { useServer } from './support/server';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { restoreBackup } from '../src/modules/backup/restore-backup';
import { loadBundledCatalogue, loadStarterCatalogue } from '../src/modules/taxonomy/starter-catalogue';
import { bundledFiles, readStarterFiles } from '../src/modules/taxonomy/starter-file';

const server = useServer();

const released = (name: string) => path.join(__dirname, 'released', name);

test('every variety of release 0.1.0 keeps its key, so that an upgrade does not add it again', async () => {
  const keys = new Set(readStarterFiles(await bundledFiles()).map((row) => row.key));
  const earlier = readFileSync(released('catalogue-keys-0.1.0.txt'), 'utf8').trim().split('\n');
  expect(earlier.filter((key) => !keys.has(key))).toEqual([]);
});

test("a server of release 0.1.0 gains the new rows, and keeps an administrator's work", async () => {
  const { ctx } = server;
  await restoreBackup(ctx, released('backup-0.1.0.zip'), { replace: true });
  // The backup's own catalogue is one tomato.
  await loadStarterCatalogue(ctx, {
    'families.txt': 'Fictaceae\n  Ocimum; Abelmoschus; Taxus',
    'earlier.txt': 'Ocimum basilicum | Basil\nAbelmoschus esculentus | Okra\nTaxus baccata | Yew',
  });
  const admin = Object.assign(server.stranger(), { user: { email: 'released@example.org' }, token: '' });
  await server.signIn(admin);
  const add = (genusName: string, speciesName: string, primaryCommonName: string, cultivarName?: string) =>
    admin.rest('POST', '/plant-varieties/complete', { genusName, speciesName, primaryCommonName, cultivarName });

  const [basil, okra, tomato] = await Promise.all(
    ['basil', 'okra', 'brandywine'].map((name) => admin.findVariety(name)),
  );
  const ours = await add('Solanum', 'lycopersicum', 'Our tomato', 'Ours');
  await add('Daphne', 'mezereum', 'Mezereon');
  await add('Taxus', 'baccata', 'Our yew', 'Ours');
  await admin.rest('PUT', `/plant-varieties/${basil.id}`, { primaryCommonName: 'Our basil' });
  await admin.graphql(`mutation { deleteVariety(id: "${okra.id}") }`);
  await admin.graphql(`mutation { mergeVariety(id: "${tomato.id}", intoId: "${ours.id}") { id } }`);

  await loadBundledCatalogue(ctx);

  const names = ['Basil', 'Our basil', 'Okra', "Tomato 'Brandywine'", "Tomato 'Alicante'", 'Mezereon', 'Our yew'];
  expect(
    await ctx.db.query(
      `SELECT primary_common_name AS name, origin, toxic_to_people AS people FROM plant_variety
       WHERE primary_common_name = ANY($1) ORDER BY 1`,
      [names],
    ),
  ).toEqual([
    { name: 'Mezereon', origin: 'member', people: 'TOXIC' },
    { name: 'Our basil', origin: 'starter', people: null },
    { name: 'Our yew', origin: 'member', people: 'TOXIC' },
    { name: "Tomato 'Alicante'", origin: 'starter', people: 'TOXIC_PARTS' },
  ]);
}, 120_000);

test('an upgrade adds no cultivar to a species that an administrator has taken away', async () => {
  const load = (...lines: string[]) =>
    loadStarterCatalogue(server.ctx, { 'families.txt': 'Fictaceae\n  Ficta', 'ficta.txt': lines.join('\n') });
  await load('Ficta una | Gone', 'Ficta dua | Kept');
  await server.ctx.db.query("DELETE FROM plant_variety WHERE primary_common_name = 'Gone'");
  await load('Ficta una | Gone', '  Newer', 'Ficta dua | Kept', '  Newer');
  expect(
    await server.ctx.db.query("SELECT primary_common_name AS name FROM plant_variety WHERE cultivar_name = 'Newer'"),
  ).toEqual([{ name: "Kept 'Newer'" }]);
});
