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
import { photoUpload, signIn } from './bursts';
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

/** Five of each, one after another, so that each of Node's four threads for such work is likely to have had one. */
async function signInAndUpload(server: Contender, site: Site): Promise<void> {
  const calls = [signIn(site), await photoUpload(site)];
  for (let turn = 0; turn < 5; turn++) for (const call of calls) await server.ask(call);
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
  const noteIdle = async (work: string, { pid }: Contender): Promise<void> => {
    await sleep(RESTING_ROUNDS * pace.roundMs);
    note(work, residentMbOf(pid));
  };

  const site = copyOf(seeded, 'memory');
  await using([startSprigbook(site)], async (server: Contender) => {
    // The day's backup is made meanwhile.
    for (const [turn, screen] of Object.values(OWN_SCREENS).entries()) {
      for (const call of screen(site.largest, turn, site.size.largest)) await server.ask(call);
      await scanning(server, site).run(turn);
    }
    await noteIdle('Idle, after every screen and a backup', server);
    note('Then sign-ins and 12-megapixel photos', await peakOf(server, signInAndUpload(server, site)));
    await noteIdle('Idle after those', server);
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
    await noteIdle('Idle after the first start and the restore', server);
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
