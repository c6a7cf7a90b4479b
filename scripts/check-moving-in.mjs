// Imports a backup that HortusFox wrote, and compares what arrives with a description of it.
// Usage: node scripts/check-moving-in.mjs <folder with hortusfox-backup.zip and expected-hortusfox-backup.json>
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { graphqlAt, register } from '../frontend/e2e/support/accounts.mjs';
import { startServer } from '../frontend/e2e/support/server.mjs';

const [folder = ''] = process.argv.slice(2);
if (!existsSync(folder)) {
  console.log('There is no folder with a backup, so nothing was checked.');
  process.exit(0);
}
const expected = JSON.parse(readFileSync(path.join(folder, 'expected-hortusfox-backup.json'), 'utf8'));
const server = await startServer();

try {
  const { token } = await register(server.url, server.firstInviteUrl);
  const graphql = graphqlAt(server.url, token);
  const send = async () => {
    const headers = { authorization: `Bearer ${token}` };
    const body = readFileSync(path.join(folder, 'hortusfox-backup.zip'));
    return (await (await fetch(`${server.url}/api/imports`, { method: 'POST', headers, body })).json()).data;
  };
  const { created, arrivals, problems } = await send();
  for (const { message } of problems) console.log(message);
  assert.equal(created, expected.counts.plants);
  assert.equal(arrivals.attachments, expected.counts.attachmentsWithFile);
  assert.equal(arrivals.tasks, expected.counts.tasks + expected.counts.calendarEntries);

  const { plants } = await graphql(`
    {
      plants(sort: { by: NUMBER }, limit: 100) {
        items {
          id
          displayName
          status
          notes
          location {
            name
          }
          parent {
            id
          }
          photos {
            total
          }
          variety {
            botanicalName
          }
        }
      }
    }
  `);
  const idsHere = new Map();
  for (const [at, { id }] of expected.plants.entries()) idsHere.set(id, plants.items[at].id);

  for (const [at, wanted] of expected.plants.entries()) {
    const { id, displayName, status, notes, location, parent, photos, variety } = plants.items[at];
    const { journal } = await graphql(`{ journal(plantId: "${id}", kinds: [NOTE]) { total } }`);
    assert.deepEqual(
      [displayName, location.name, photos.total, status === 'FINISHED', parent?.id, variety !== null, journal.total],
      [
        wanted.name,
        wanted.location,
        wanted.photos,
        wanted.history,
        idsHere.get(wanted.cloneOf),
        wanted.scientificName !== null,
        // A linked photo is a note, and so is the whole of notes that were shortened.
        wanted.logEntries + wanted.linkedPhotos + Number(notes?.endsWith('…') ?? false),
      ],
    );
    if (variety && variety.botanicalName !== wanted.scientificName)
      console.log(`${wanted.scientificName} → ${variety.botanicalName}`);
  }
  assert.equal((await send()).id, null);
  console.log(`All ${created} plants are as described, and a second run changes nothing.`);
} finally {
  await server.stop();
}
