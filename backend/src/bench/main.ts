// Usage: npm run bench -- [--quick] [--tenth] [--json FILE] [TRIAL…]. The method is in docs/developers/performance.md.
import 'reflect-metadata';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { copyOf } from './copy-site';
import { prepareSite, type Site } from './seed/site';
import { type Size, SIZES } from './seed/sizes';
import { type Figures, PACES } from './timing';
import { duringBursts } from './trials/bursts';
import { embeddedAgainstServer, soaking } from './trials/embedded';
import { asTheCollectionGrows, asTheServerGrows } from './trials/growth';
import { importing, recording } from './trials/importing';
import { memoryUse } from './trials/memory';
import { againstRivals } from './trials/rivals';
import { typingAhead } from './trials/type-ahead';

const { values: flags, positionals: chosen } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    tenth: { type: 'boolean' },
    json: { type: 'string', default: 'bench-results.json' },
  },
  allowPositionals: true,
});
const pace = flags.quick ? PACES.quick : PACES.full;
const scratch = mkdtempSync(path.join(tmpdir(), 'sprigbook-bench-'));

const sites = new Map<string, Promise<Site>>();

function site(wanted: Size, database: 'server' | 'embedded' = 'server'): Promise<Site> {
  const size = flags.quick ? SIZES.quick : wanted;
  const serverUrl = database === 'server' ? process.env.TEST_DATABASE_URL : undefined;
  const prepared = sites.get(size.name + database) ?? prepareSite(size, scratch, serverUrl);
  sites.set(size.name + database, prepared);
  return prepared;
}

const { tenth, windowsill } = SIZES;
const full = flags.tenth ? tenth : SIZES.full;

const TRIALS: Record<string, () => Promise<Figures[]>> = {
  async soak() {
    const copy = copyOf(await site(windowsill, 'embedded'), 'soak');
    // It measures memory and not time, so a whole run seeds the large sizes meanwhile.
    const seeding = chosen.length === 0 && site(full).then(() => site(tenth));
    return (await Promise.all([soaking(copy, pace), seeding]))[0];
  },
  memory: async () => memoryUse(await site(windowsill, 'embedded'), pace),
  embedded: async () => embeddedAgainstServer(await site(windowsill), await site(windowsill, 'embedded'), pace),
  'embedded-bursts': async () => duringBursts(await site(windowsill, 'embedded'), pace),
  rivals: async () => againstRivals(await site(windowsill), pace),
  server: async () => asTheServerGrows(await site(tenth), await site(full), pace),
  collection: async () => asTheCollectionGrows(await site(flags.tenth ? SIZES.lone : full), pace),
  'type-ahead': async () => typingAhead(await site(full), pace),
  bursts: async () => duringBursts(await site(full), pace),
  import: async () => importing(await site(full), pace),
  recording: async () => recording(await site(tenth), pace),
};

const rounded = (row: Figures): Figures =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name,
      typeof value === 'number' ? Number(value.toPrecision(3)) : value,
    ]),
  );

function fail(error: unknown): undefined {
  console.error(error);
  process.exitCode = 1;
}

async function main(): Promise<void> {
  if (!process.env.TEST_DATABASE_URL) throw new Error('Start this with `npm run bench`, which provides PostgreSQL');
  const unknown = chosen.find((name) => !(name in TRIALS));
  if (unknown) throw new Error(`There is no trial called ${unknown}. Choose from: ${Object.keys(TRIALS).join(', ')}`);

  const machine = {
    cpu: cpus()[0]?.model,
    cores: cpus().length,
    memoryGb: Math.round(totalmem() / 2 ** 30),
    node: process.version,
  };
  const results: Record<string, Figures[]> = {};
  for (const [name, trial] of Object.entries(TRIALS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    // One that fails should not cost the hour's other figures.
    const figures = await trial().catch(fail);
    if (!figures) continue;
    results[name] = figures.map(rounded);
    console.log(flags.quick ? `${name}: the answers are right` : `\n${name}`);
    if (flags.quick) continue;
    console.table(results[name]);
    writeFileSync(flags.json, JSON.stringify({ machine, results }, null, 2));
  }
}

main()
  .catch(fail)
  .finally(() => rmSync(scratch, { recursive: true, force: true }));
