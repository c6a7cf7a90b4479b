import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { type Contender, dataOf, startSprigbook, using } from '../contender';
import type { Site } from '../seed/site';
import { type Figures, nth, type Pace } from '../timing';

const NAMES = ['Acer palmatum', 'Salvia officinalis', 'Monstera deliciosa', 'Hosta sieboldiana'];

/** A CSV file that repeats no earlier one. */
export function spreadsheetOf(rows: number): Buffer {
  const mark = randomUUID().slice(0, 8);
  const rowAt = (_: unknown, at: number): string =>
    `Plant ${at} ${mark},${nth(NAMES, at)} 'No ${at % 500}',2024-03-23,Bed ${at % 40},Nursery ${at % 25},loam`;
  const lines = ['Name,Botanical name,Planted,Location,Source,Soil', ...Array.from({ length: rows }, rowAt)];
  return Buffer.from(lines.join('\n'));
}

export function importFile(server: Contender, { writer }: Site, body: Buffer): Promise<{ created: number }> {
  return dataOf(server, { path: '/api/imports', token: writer.token, body });
}

/** A hundredth of the rows to warm up, then a tenth, then all. */
export function importing(site: Site, pace: Pace): Promise<Figures[]> {
  return using([startSprigbook(site)], async (server: Contender) => {
    const runs = [];
    for (const rows of [100, 10, 1].map((share) => pace.importRows / share)) {
      const file = spreadsheetOf(rows);
      const start = performance.now();
      assert.equal((await importFile(server, site, file)).created, rows);
      runs.push({ rows, seconds: (performance.now() - start) / 1000, peakMb: (await server.usage()).peakMb });
    }
    const tenth = nth(runs, 1);
    return runs.slice(1).map((run) => ({ ...run, times: run.seconds / tenth.seconds }));
  });
}

async function switchRecording({ settings }: Site, state: 'ENABLE' | 'DISABLE'): Promise<void> {
  const database = new pg.Client(settings.DATABASE_URL);
  await database.connect();
  const { rows: triggers } = await database.query<{ owner: string; name: string }>(
    "SELECT tgrelid::regclass AS owner, tgname AS name FROM pg_trigger WHERE tgfoid = 'record_changes'::regproc",
  );
  for (const { owner, name } of triggers) await database.query(`ALTER TABLE ${owner} ${state} TRIGGER ${name}`);
  await database.end();
}

/** What the record of changes costs an import. The two take turns at going first, after a round to warm up. */
export function recording(site: Site, pace: Pace): Promise<Figures[]> {
  return using([startSprigbook(site)], async (server: Contender) => {
    const rows = pace.importRows / 10;
    const ms = { ENABLE: 0, DISABLE: 0 };
    for (let round = -1; round < pace.rounds; round++) {
      for (const state of round % 2 ? (['ENABLE', 'DISABLE'] as const) : (['DISABLE', 'ENABLE'] as const)) {
        await switchRecording(site, state);
        const file = spreadsheetOf(rows);
        const start = performance.now();
        assert.equal((await importFile(server, site, file)).created, rows);
        if (round >= 0) ms[state] += (performance.now() - start) / pace.rounds;
      }
    }
    await switchRecording(site, 'ENABLE');
    return [{ rows, recordedMs: ms.ENABLE, unrecordedMs: ms.DISABLE, times: ms.ENABLE / ms.DISABLE }];
  });
}
