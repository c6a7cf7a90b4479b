import { Value } from '@sinclair/typebox/value';
import { type Day, readDay } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { CareDay } from '../../platform/archive/fields';
import { Flaw } from '../../platform/errors';
import { unreadable } from '../imports/unreadable';
import type { Reading } from './reading';

/** With one kind of line break, and nothing that cannot be stored. */
const tidy = (text: string): string =>
  text
    .replace(/\r{1,2}\n?/g, '\n')
    .replace(/\0|\p{Surrogate}/gu, '\uFFFD')
    .normalize()
    .trim();

export function readCareDay(text: string): Day | undefined {
  const day = readDay(text);
  return Value.Check(CareDay, day) ? day : undefined;
}

/** A row of another program's table. A value that is null, or that an older release lacks, reads as empty. */
export class Row {
  private readonly cells: Record<string, string>;

  constructor(
    private readonly table: { entry: string; reading: Reading },
    cells: Array<[column: string, text: string]>,
  ) {
    const filled = cells.map(([column, text]) => [column, tidy(text)] as const).filter(([, text]) => text);
    this.cells = Object.fromEntries(filled);
    if (!/^\d+$/.test(this.id)) throw new Flaw(msg('a row has no whole number for its id'));
  }

  get id(): string {
    return this.text('id');
  }

  entries(): Array<[column: string, text: string]> {
    return Object.entries(this.cells);
  }

  /** From the first of these columns that has anything, since releases name them differently. */
  text(...columns: string[]): string {
    return columns.map((column) => this.cells[column]).find(Boolean) ?? '';
  }

  flag(column: string): boolean | undefined {
    const text = this.text(column);
    return text ? /^(?:1|true)$/i.test(text) : undefined;
  }

  /** As it is written, in no time zone. */
  day(column: string): Day | undefined {
    const text = this.text(column);
    // MySQL's way of saying that there is none.
    if (!text || text.startsWith('0000-00-00')) return undefined;
    const day = readCareDay(text);
    if (day) return day;
    const where = { text: text.slice(0, 50), column, entry: this.table.entry, id: this.id };
    // Neither program writes such a date, so a spreadsheet has changed the file, and may have changed numbers too.
    if (!/^\d{4}-\d\d-\d\d/.test(text)) {
      throw unreadable(
        msg(
          '{text} is not a date such as 2024-03-23 ({entry}, id {id}, {column}). Import the backup as it was written, without opening it in a spreadsheet',
          where,
        ),
      );
    }
    this.table.reading.report.add(
      msg('The date {text} cannot be right, and is left out ({entry}, id {id}, {column})', where),
    );
    return undefined;
  }

  /** The day of something that has happened. The other server's clock may have been ahead. */
  pastDay(column: string, otherwise?: string): Day {
    const { today } = this.table.reading;
    const day = this.day(column) ?? (otherwise ? this.day(otherwise) : undefined);
    return day && day < today ? day : today;
  }
}

export class Table {
  private readonly indexes = new Map<string, Map<string, Row[]>>();

  constructor(readonly rows: Row[]) {}

  where(column: string, value: string): readonly Row[] {
    const index = this.indexes.get(column) ?? groupBy(this.rows, (row) => row.text(column));
    this.indexes.set(column, index);
    return (value && index.get(value)) || [];
  }

  get(id = ''): Row | undefined {
    return this.where('id', id)[0];
  }
}
