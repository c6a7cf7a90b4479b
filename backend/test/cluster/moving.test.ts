// A collection moves from one server to another, each with its own PostgreSQL database and its own S3 store.
import sharp from 'sharp';
import { logCare, scheduleCare } from '../support/care';
import { type Gardener, signUp } from '../support/client';
import { plainImage, uploadPhoto } from '../support/photos';
import { spawnServer } from '../support/program';
import { exportFile, importFile, plantsOf } from '../support/transfer';
import { type Postgres, startBucket, startPostgres, temporaryFolder } from './programs';

async function newGarden(postgres: Postgres) {
  const [bucket, database] = await Promise.all([startBucket(), postgres.newDatabase()]);
  const server = await spawnServer({ ...bucket.settings, DATABASE_URL: database.url, DATA_DIR: temporaryFolder() });
  return { bucket, server, gardener: await signUp(server.origin, server.inviteCode) };
}

const everythingOf = async (gardener: Gardener) => ({
  plants: await plantsOf(gardener, 'qrCodeId variety { primaryCommonName } tasks { kind dueOn } photos { total }'),
  journal: await gardener.graphql('{ journal { items { kind date note plant { number } photos { width height } } } }'),
});

test('a collection zip carries plants, history, labels and photos between buckets', async () => {
  const postgres = await startPostgres();
  const [from, to] = await Promise.all([newGarden(postgres), newGarden(postgres)]);
  const { gardener } = from;
  const { createLocation } = await gardener.graphql('mutation { createLocation(input: { name: "Bed" }) { id } }');
  const kale = await gardener.addPlant({
    plantVarietyId: (await gardener.findVariety('kale')).id,
    sourceId: (await gardener.addSource()).id,
    locationId: createLocation.id,
    extraFields: Array.from({ length: 30 }, (_, n) => ({ name: `Field ${n}`, value: 'x'.repeat(30_000) })),
  });
  await gardener.addPlant({ parentId: kale.id });
  const photo = (await uploadPhoto(gardener, kale.id, await plainImage(300, 200, 'red').jpeg().toBuffer())).data;
  await scheduleCare(gardener, [kale]);
  await logCare(gardener, [kale], { note: 'Soaked', photoIds: [photo.id] });
  const before = await everythingOf(gardener);

  const zip = await exportFile(gardener, 'collection.zip');
  await from.server.stop();
  const run = await importFile(to.gardener, zip);
  expect(run).toMatchObject({ created: 2, problems: [] });
  expect(await everythingOf(to.gardener)).toEqual(before);
  expect(await to.bucket.keys()).toHaveLength((await from.bucket.keys()).length);

  const [moved] = await plantsOf(to.gardener, 'photos { items { url } }');
  const image = sharp(await (await to.gardener.fetch(moved.photos.items[0].url)).arrayBuffer());
  expect((await image.stats()).dominant).toEqual({ r: 248, g: 8, b: 8 });

  await to.gardener.rest('DELETE', `/imports/${run.id}`);
  expect(await to.bucket.keys()).toEqual([]);
  await to.server.stop();
});
