// Usage: npm run bench -- [--quick] [--tenth] [--json FILE] [TRIAL…]. The method is in docs/developers/performance.md.
import 'reflect-metadata';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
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
  server: async () => asTheServerGrows(await site(tenth), await site(full), pace),
  collection: async () => asTheCollectionGrows(await site(flags.tenth ? SIZES.lone : full), pace),
  'type-ahead': async () => typingAhead(await site(full), pace),
  rivals: async () => againstRivals(await site(windowsill), pace),
  bursts: async () => duringBursts(await site(full), pace),
  import: async () => importing(await site(full), pace),
  recording: async () => recording(await site(tenth), pace),
  embedded: async () => embeddedAgainstServer(await site(windowsill), await site(windowsill, 'embedded'), pace),
  'embedded-bursts': async () => duringBursts(await site(windowsill, 'embedded'), pace),
  memory: async () => memoryUse(await site(windowsill, 'embedded'), pace),
  soak: async () => soaking(await site(windowsill, 'embedded'), pace),
};

const rounded = (row: Figures): Figures =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name,
      typeof value === 'number' ? Number(value.toPrecision(3)) : value,
    ]),
  );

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
    results[name] = (await trial()).map(rounded);
    console.log(flags.quick ? `${name}: the answers are right` : `\n${name}`);
    if (flags.quick) continue;
    console.table(results[name]);
    writeFileSync(flags.json, JSON.stringify({ machine, results }, null, 2));
  }
}

main()
  .catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  })
  .finally(() => rmSync(scratch, { recursive: true, force: true }));
