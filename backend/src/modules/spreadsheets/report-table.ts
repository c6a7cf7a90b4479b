import { Readable } from 'node:stream';
import { msg, type Say } from '../../contract/message';
import type { ProblemRows } from '../imports/past-imports.service';
import type { Table } from './export-table';

/** The file's own columns come first, so that the rows can be mended and pasted back. */
export function reportTable({ headings, rows }: ProblemRows, say: Say): Table {
  const lines = rows.map(({ number, cells, problems }) => [
    ...headings.map((_, at) => cells[at] ?? ''),
    number,
    problems
      .map(({ column, message }) => say(column ? msg('{column}: {message}', { column, message }) : message))
      .join('\n'),
  ]);
  return { headings: [...headings, say(msg('Row')), say(msg('Reasons'))], rows: Readable.from(lines) };
}
