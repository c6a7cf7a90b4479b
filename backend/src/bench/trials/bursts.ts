import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { type Call, type Contender, startSprigbook, using } from '../contender';
import { copyOf } from '../copy-site';
import { PASSWORD } from '../seed/gardens';
import type { Site } from '../seed/site';
import { type Figures, forMs, latencyOf, nth, type Pace, repeat, type Work } from '../timing';
import { importFile, spreadsheetOf } from './importing';
import { scanning } from './scanning';

/** Twelve megapixels of blotches, which weigh about what a phone's photo does. */
export async function photoUpload({ writer }: Site): Promise<Call> {
  const photo = await sharp(randomBytes(1000 * 750 * 3), { raw: { width: 1000, height: 750, channels: 3 } })
    .resize(4000, 3000)
    .jpeg()
    .toBuffer();
  const head = '--part\r\nContent-Disposition: form-data; name="file"; filename="plant.jpg"\r\n\r\n';
  return {
    path: `/api/plants/${nth(writer.plants, 0).id}/photos`,
    token: writer.token,
    contentType: 'multipart/form-data; boundary=part',
    body: Buffer.concat([Buffer.from(head), photo, Buffer.from('\r\n--part--\r\n')]),
  };
}

export const signIn = ({ usual }: Site): Call => ({
  path: '/api/auth/login',
  body: { email: usual.email, password: PASSWORD },
});

const SCAN_EVERY_MS = 40;

/** Visitors come at their own pace, whether or not the last was served, so a stall counts for all whom it holds up. */
async function scansDuring(scan: Work, busy: Promise<unknown>): Promise<number[]> {
  let isBusy = true;
  const ended = busy.finally(() => (isBusy = false));
  const scans: Array<Promise<number[]>> = [];
  do {
    scans.push(repeat(scan, 1, () => false));
    await Promise.race([sleep(SCAN_EVERY_MS), ended]);
  } while (isBusy);
  await ended;
  return (await Promise.all(scans)).flat();
}

/** On a copy of an embedded site, which the import would otherwise double for the trials that follow. */
export function duringBursts(given: Site, pace: Pace): Promise<Figures[]> {
  const site = given.settings.DATABASE_URL ? given : copyOf(given, 'bursts', { BACKUP_TO: 'off' });
  return using([startSprigbook(site)], async (server: Contender) => {
    const { largest, usual, settings } = site;
    const upload = await photoUpload(site);
    const plantIds = largest.plants.slice(0, pace.labels).map((plant) => plant.id);
    const print = { path: '/api/labels/pdf', token: largest.token, body: { stock: 'avery-5160', plantIds } };
    const inWaves = async (count: number, call: Call): Promise<void> => {
      for (let wave = 0; wave < pace.rounds / 2; wave++) {
        await Promise.all(Array.from({ length: count }, () => server.ask(call)));
      }
    };
    const sheet = spreadsheetOf(settings.DATABASE_URL ? pace.importRows : pace.importRows / 10);
    const bursts: Record<string, () => Promise<unknown>> = {
      Logins: () => inWaves(15 * pace.rounds, signIn(site)),
      Photos: () => inWaves(pace.rounds, upload),
      Labels: () => server.ask(print),
      ...(!settings.DATABASE_URL && {
        'Export, zip': () => server.ask({ path: '/api/exports/collection.zip', token: largest.token }),
        'Export, workbook': () => server.ask({ path: '/api/exports/plants.xlsx', token: largest.token }),
        Backup: () => server.ask({ path: '/api/admin/backup', token: usual.token }),
      }),
      // The embedded database sorts an index after it has answered.
      Import: () => importFile(server, site, sheet).then(() => sleep(settings.DATABASE_URL ? 0 : 10 * pace.roundMs)),
    };

    const scan = scanning(server, site);
    const quietSpell = (): Promise<number[]> => scansDuring(scan, sleep(2 * pace.rounds * pace.roundMs));
    await repeat(scan, 1, forMs(pace.rounds * pace.roundMs));
    const figures: Figures[] = [];
    for (const [burst, run] of Object.entries(bursts)) {
      const quiet = latencyOf(await quietSpell());
      const start = performance.now();
      const busy = await scansDuring(scan, run());
      const { medianMs, p95Ms } = latencyOf(busy);
      figures.push({
        database: settings.DATABASE_URL ? 'PostgreSQL' : 'embedded',
        burst,
        seconds: (performance.now() - start) / 1000,
        quietP95Ms: quiet.p95Ms,
        medianMs,
        p95Ms,
        worstMs: Math.max(...busy),
        times: p95Ms / quiet.p95Ms,
      });
    }
    return figures;
  });
}
