import fc from 'fast-check';
import { GONE_STATUSES, LIVING_STATUSES, PLANT_STATUS_LABELS } from '../src/contract/vocabulary';
import { useServer } from './support/server';

const server = useServer();

test('the counts of living plants follow every change of status, and the released counts keep all', async () => {
  const gardener = await server.gardener();
  const [source, variety] = [await gardener.addSource(), await gardener.findVariety('tomato')];
  const place = (await gardener.graphql('mutation { createLocation(input: { name: "Shed" }) { id } }')).createLocation;
  const links = { sourceId: source.id, plantVarietyId: variety.id, locationId: place.id };
  const plants = [await gardener.addPlant({ ...links, tags: ['red'], status: 'DEAD' })];
  plants.push(await gardener.addPlant({ ...links, tags: ['red'] }));
  const totals = Object.entries({ ...links, tag: 'red' }).map(
    ([name, value]) =>
      `${name}: plants(filter: { ${name}: "${value}", statuses: [${LIVING_STATUSES}] }, limit: 0) { total }
       ${name}Gone: plants(filter: { ${name}: "${value}", statuses: [${GONE_STATUSES}] }, limit: 0) { total }`,
  );

  const changes = fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(PLANT_STATUS_LABELS)));
  for (const [at, status] of fc.sample(changes, { seed: 1, numRuns: 20 })) {
    plants[at] = await gardener.rest('PUT', `/plants/${plants[at].id}`, { status });
    const total = plants.filter((plant) => LIVING_STATUSES.includes(plant.status)).length;
    const counts = { plantCount: 2, livingCount: total };
    expect(
      await gardener.graphql(`{ ${totals.join(' ')} all: collectionSummary { plantCount }
        living: collectionSummary(living: true) { plantCount varietyCount }
        source(id: "${source.id}") { plantCount livingCount } location(id: "${place.id}") { plantCount livingCount } }`),
    ).toEqual({
      ...Object.fromEntries([...Object.keys(links), 'tag'].map((name) => [name, { total }])),
      ...Object.fromEntries([...Object.keys(links), 'tag'].map((name) => [`${name}Gone`, { total: 2 - total }])),
      all: { plantCount: 2 },
      living: { plantCount: total, varietyCount: Math.min(total, 1) },
      source: counts,
      location: counts,
    });
  }
});
