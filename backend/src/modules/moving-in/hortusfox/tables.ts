import { JSONParser } from '@streamparser/json';
import { IMPORT_LIMITS } from '../../../contract/imports';
import { msg } from '../../../contract/message';
import { Flaw } from '../../../platform/errors';
import { giveWay } from '../../../platform/give-way';
import { damagedAt, LONGEST_ROW, refuseLargeTables, tooManyRecords } from '../limits';
import type { Reading } from '../reading';
import { Row, Table } from '../table';

export const FOLDERS = [
  'plants',
  'gallery',
  'locations',
  'plantlog',
  'locationlog',
  'plantattrs',
  'attrschemata',
  'bulkcmds',
  'platts',
  'tasks',
  'inventory',
  'invgroups',
  'calendar',
  'calcls',
] as const;

/** Any folder may be absent, and its table is then empty. */
export type Tables = Record<(typeof FOLDERS)[number], Table>;

export const entryOf = (folder: string): string => `${folder}/data.json`;

/** Every server counts its ids from 1, so a row is known by its id and when it was made. */
export const keyOf = (folder: keyof Tables, row: Row): string =>
  `hortusfox ${folder} ${row.id} ${row.text('created_at')}`;

const NOT_ROWS = msg('it is not a list of rows');

/** Each value is there again under its column's number. An older PHP writes numbers as text. */
function cellsOf(record: object): Array<[string, string]> {
  return Object.entries(record).flatMap(([column, value]: [string, unknown]) =>
    /^\d+$/.test(column) || !(typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
      ? []
      : [[column, String(value)]],
  );
}

async function readRows(reading: Reading, entry: string, most: number): Promise<Row[]> {
  const table = { entry, reading };
  const rows: Row[] = [];
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false });
  let sinceRow = 0;
  parser.onValue = ({ key, value }) => {
    if (typeof key !== 'number' || typeof value !== 'object' || !value) throw new Flaw(NOT_ROWS);
    if (rows.push(new Row(table, cellsOf(value))) > most) throw tooManyRecords();
    sinceRow = 0;
  };
  const chunks: AsyncIterable<Buffer> = await reading.zip.open(entry);
  for await (const chunk of chunks) {
    sinceRow += chunk.length;
    if (sinceRow > LONGEST_ROW) throw new Flaw(msg('a row is too long'));
    parser.write(chunk);
    await giveWay();
  }
  if (!parser.isEnded) throw new Flaw(msg('it is cut short'));
  return rows.sort((a, b) => Number(a.id) - Number(b.id));
}

export async function readTables(reading: Reading): Promise<Tables> {
  refuseLargeTables(reading.zip, FOLDERS.map(entryOf));
  const tables: Partial<Tables> = {};
  let room = IMPORT_LIMITS.zipRecords;
  for (const folder of FOLDERS) {
    const entry = entryOf(folder);
    try {
      const rows = reading.zip.sizes.has(entry) ? await readRows(reading, entry, room) : [];
      room -= rows.length;
      tables[folder] = new Table(rows);
    } catch (error) {
      throw damagedAt(entry, error);
    }
  }
  return tables as Tables;
}
