import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Contender, startSprigbook, using } from '../contender';
import { copyOf } from '../copy-site';
import { peakMbDuring, residentMbOf } from '../process-tree';
import { makeReleasedFolder } from '../released-folder';
import type { Site } from '../seed/site';
import type { Figures, Pace } from '../timing';
import { photoUpload } from './bursts';
import { importFile, spreadsheetOf } from './importing';
import { scanning } from './scanning';
import { OWN_SCREENS } from './screens';

/** Half a minute at the full pace, which is time for the day's backup to end. */
const RESTING_ROUNDS = 75;

const MAIN = path.join(__dirname, '../../main.js');

/** The peak of `sprigbook restore`, together with the server that it hands the work to, if there is one. */
async function peakOfRestore({ settings }: Site, backup: string, server?: Contender): Promise<number> {
  const restoring = promisify(execFile)(process.execPath, [MAIN, 'restore', backup], { env: settings });
  const peak = await peakMbDuring([restoring.child.pid ?? NaN, ...(server ? [server.pid] : [])], restoring);
  assert.match((await restoring).stdout, /^Restored/);
  return peak;
}

/** Resident memory with the embedded database and the default settings. Each peak includes its server's start. */
export async function memoryUse(seeded: Site, pace: Pace): Promise<Figures[]> {
  if (process.platform !== 'linux') return [{ work: 'This trial needs Linux' }];
  const siteAt = (name: string): Site => ({ ...seeded, settings: { DATA_DIR: `${seeded.settings.DATA_DIR}-${name}` } });
  const peakOf = (server: Contender, work: Promise<unknown> = Promise.resolve()): Promise<number> =>
    peakMbDuring([server.pid], work);
  const backup = `${seeded.settings.DATA_DIR}.zip`;
  const figures: Figures[] = [];
  const note = (work: string, megabytes: number): void => void figures.push({ work, megabytes });

  const site = copyOf(seeded, 'memory');
  await using([startSprigbook(site)], async (server: Contender) => {
    // The day's backup is made meanwhile.
    for (const [turn, screen] of Object.values(OWN_SCREENS).entries()) {
      for (const call of screen(site.largest, turn, site.size.largest)) await server.ask(call);
      await scanning(server, site).run(turn);
    }
    await sleep(RESTING_ROUNDS * pace.roundMs);
    note('Idle, after every screen and a backup', residentMbOf(server.pid));
    note('Then a 12-megapixel photo', await peakOf(server, server.ask(await photoUpload(site))));
    writeFileSync(backup, await server.ask({ path: '/api/admin/backup', token: site.usual.token }));
    const rows = pace.importRows / 10;
    const importing = importFile(server, site, spreadsheetOf(rows)).then(({ created }) => assert.equal(created, rows));
    note('Then an import', await peakOf(server, importing));
  });

  const fresh = siteAt('fresh');
  mkdirSync(fresh.settings.DATA_DIR);
  await using([startSprigbook(fresh)], async (server: Contender) => {
    note('First start', await peakOf(server));
    note('Then a restore, with its command', await peakOfRestore(fresh, backup, server));
  });
  note('Restore into an empty folder', await peakOfRestore(siteAt('restored'), backup));

  const released = siteAt('released');
  await makeReleasedFolder(released.settings.DATA_DIR, backup);
  await using([startSprigbook(released)], async (server: Contender) => {
    assert.ok(existsSync(path.join(released.settings.DATA_DIR, 'backups')));
    note('Upgrade from 0.1, with its backup', await peakOf(server));
  });
  return figures;
}
