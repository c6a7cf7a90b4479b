import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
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
