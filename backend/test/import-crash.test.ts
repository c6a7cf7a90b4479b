import { setTimeout as sleep } from 'node:timers/promises';
import { signUp } from './support/client';
import { spawnServer, sprigbook } from './support/program';
import { freshStorage } from './support/storage';
import { importFile } from './support/transfer';
import { writeFileSync } from 'node:fs';
import path from 'node:path';

const ROWS = 20_000;

test('kill -9 in mid-import leaves the earlier plants whole and none of the new', async () => {
  const storage = await freshStorage();
  const server = await spawnServer(storage.settings);
  const gardener = await signUp(server.origin, server.inviteCode);
  const earlier = 'Name,Source\nFern,Fair';
  await importFile(gardener, earlier);
  const file = [earlier, ...Array.from({ length: ROWS }, (_, at) => `Plant ${at},Shop`)].join('\n');

  // A dry run does all but the write, so a little after that long the write is under way.
  const start = performance.now();
  await importFile(gardener, file, 'dryRun=true');
  const importing = importFile(gardener, file).then(
    () => 'finished',
    () => 'cut off',
  );
  await sleep((performance.now() - start) * 1.3);
  await server.stop('SIGKILL');
  expect(await importing).toBe('cut off');

  const saved = path.join(storage.settings.DATA_DIR!, 'plants.csv');
  writeFileSync(saved, file);
  const { stdout } = await sprigbook(['import', saved, '--user', gardener.user.email, '--dry-run'], storage.settings);
  expect(stdout).toContain('20,000 created, 0 updated, 1 unchanged');
  await storage.remove();
}, 120_000);
