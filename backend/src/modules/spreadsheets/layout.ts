import { type ImportColumn, type ImportField } from '../../contract/imports';
import { MAX_LENGTH } from '../../contract/limits';
import { msg } from '../../contract/message';
import { invalid } from '../../platform/errors';
import { paced } from '../../platform/give-way';
import type { Problem } from '../imports/report';
import { type IsGenus, looksBotanical, recogniseColumns } from './columns';
import { isDeathHeading } from './deaths';
import { unescapeFormula } from './escaping';
import { HEADINGS } from './fixed-words';
import { growstuffFormat, type KnownFormat } from './growstuff';
import { fieldOfHeading } from './headings';
import { HEAD_ROWS, isFilled, type Row } from './reading/table';
import { listsPackets } from './seed-lists';
import { isErrorCell, resolveStandIns } from './stand-ins';

export interface Layout {
  header: Row | undefined;
  body: Row[];
  columns: ImportColumn[];
  /** Some filled cells of each column. */
  samples: string[][];
  /** The file is an export of ours, so its cells are to be taken exactly. */
  isOwn: boolean;
  /** For another program's export. */
  statusOf?: KnownFormat['statusOf'] | undefined;
  hasName: boolean;
  /** A row with no status is a packet. */
  isSeedList: boolean;
  /** The extra columns that, when filled, say that the plant has died. */
  deathColumns: number[];
  /** What was found in the rows on the way. */
  problems: Problem[];
}

/** A layout before the gardener's choice of columns. */
export type Guess = Pick<Layout, 'header' | 'body' | 'columns' | 'samples' | 'isOwn' | 'statusOf' | 'problems'>;

const NAMING: readonly ImportField[] = ['displayName', 'commonName', 'botanicalName', 'genus'];
const SAMPLE_ROWS = 200;
const FEWEST_SAMPLED = 20;

const isFigure = (cell: string): boolean => /^\s*-?\d/.test(cell) && !/^\s*(?:19|20)\d\d(?![\d/.-])/.test(cell);
export const namesPlants = ({ columns }: Guess): boolean => columns.some(({ field }) => NAMING.includes(field));
const isField = (text: string): text is ImportField => Object.hasOwn(HEADINGS, text);

function findHeader(rows: Row[], isGenus: IsGenus): Row | undefined {
  const head = rows.slice(0, HEAD_ROWS).map((row) => ({ row, cells: row.cells() }));
  const fills = rows.slice(0, SAMPLE_ROWS).map((row) => row.cells().filter(isFilled).length);
  const usualFill = fills.toSorted((a, b) => a - b)[fills.length >> 1] ?? 1;
  const wide = head.filter((_, at) => (fills[at] ?? 0) >= Math.min(2, usualFill));

  const scores = wide.map((row, at) => {
    const known = [...new Set(row.cells)].filter((cell) => !isErrorCell(cell) && fieldOfHeading(cell));
    if (known.length > 1) return known.length;
    // One known word may as well be a value, such as `Vegetable` in a column of types.
    const recurs = head.some((other) => other !== row && other.cells.some((cell) => known.includes(cell)));
    return at > 3 || recurs || row.cells.some(isFigure) ? 0 : known.length;
  });
  const best = Math.max(0, ...scores);
  if (best > 0) return wide[scores.indexOf(best)]?.row;

  // Headings in another language still stand out above a column of botanical names.
  const [first, ...rest] = wide;
  const standsOut = (cell: string, at: number): boolean =>
    isFilled(cell) &&
    !looksBotanical(cell, isGenus) &&
    rest.length > 2 &&
    rest.slice(0, 5).every((row) => looksBotanical(row.cells[at] ?? '', isGenus));
  return first && first.cells.length > 1 && !first.cells.some(isFigure) && first.cells.some(standsOut)
    ? first.row
    : undefined;
}

function applyChoices(columns: ImportColumn[], chosen: string[]): void {
  if (chosen.length > columns.length)
    throw invalid(
      'columns',
      msg('The file has only {count, plural, one {# column} other {# columns}}', { count: columns.length }),
    );
  for (const [at, column] of columns.entries()) {
    const field = chosen[at] ?? '';
    if (field === '') {
      if (chosen.includes(column.field)) column.field = 'extra';
    } else if (!isField(field)) {
      throw invalid(
        'columns',
        msg('Unknown field {field}. Use one of: {choices}', { field, choices: Object.keys(HEADINGS).join(', ') }),
      );
    } else if (field !== 'extra' && chosen.indexOf(field) < at) {
      throw invalid('columns', msg('Only one column can be {heading}', { heading: HEADINGS[field] }));
    } else {
      column.field = field;
    }
  }
}

export function sampleOf(body: Row[]): string[][] {
  const step = Math.ceil(body.length / SAMPLE_ROWS);
  return body.filter((_, at) => at % step === 0).map((row) => row.cells());
}

/** A column that is seldom filled would slip between the sampled rows, so its first cells are taken instead. */
export async function sampleColumns(body: Row[], width: number): Promise<string[][]> {
  const sample = sampleOf(body);
  const samples = Array.from({ length: width }, (_, at) => sample.flatMap((cells) => cells[at]?.trim() || []));
  const sparse = new Map<number, string[]>(
    samples.flatMap(({ length }, at) => (length < FEWEST_SAMPLED ? [[at, []]] : [])),
  );
  if (sparse.size === 0) return samples;
  await paced(body, (row) =>
    row.cells().forEach((cell, at) => {
      const found = sparse.get(at);
      if (found && found.length < SAMPLE_ROWS && cell.trim()) found.push(cell.trim());
    }),
  );
  return samples.map((cells, at) => sparse.get(at) ?? cells);
}

const shortened = (heading: string): string => [...heading].slice(0, MAX_LENGTH.extraFieldName).join('');

/** Finds the header, and what each column holds. */
export async function guessLayout(rows: Row[], isGenus: IsGenus, hasHeader?: boolean | null): Promise<Guess> {
  const ownHeader = rows[0]?.cells().includes(HEADINGS.id) ? rows[0] : undefined;
  const header =
    hasHeader === false ? undefined : (ownHeader ?? findHeader(rows, isGenus) ?? (hasHeader ? rows[0] : undefined));
  const below = rows.slice(header ? rows.indexOf(header) + 1 : 0);
  const written = header?.cells() ?? [];
  const isOwn = written.includes(HEADINGS.id);
  const width = below.reduce((most, row) => Math.max(most, row.width), written.length);
  const headings = Array.from({ length: width }, (_, at) => {
    const text = written[at] ?? '';
    return shortened(isOwn ? unescapeFormula(text) : text.replace(/\s+/g, ' ').trim()) || `Column ${at + 1}`;
  });
  const { body, linked, problems } = isOwn
    ? { body: below, linked: [], problems: [] }
    : await resolveStandIns(below, headings);

  const samples = await sampleColumns(body, width + linked.length);
  const seen = [...headings, ...linked.map((at) => shortened(`${headings[at]} link`))].map((heading, at) => ({
    heading,
    cells: samples[at] ?? [],
  }));
  const format = growstuffFormat(headings);
  const fields = format?.fields ?? (header ? await recogniseColumns(seen.slice(0, width), isGenus, isOwn) : []);
  const columns = seen.map(({ heading, cells }, at) => ({
    heading,
    field: fields[at] ?? 'extra',
    examples: [...new Set(cells)].slice(0, 3).map((cell) => cell.slice(0, 80)),
  }));
  return { header, body, columns, samples, isOwn, statusOf: format?.statusOf, problems };
}

export function settleLayout(guess: Guess, chosen: string[]): Layout {
  applyChoices(guess.columns, chosen);
  const deathColumns = guess.columns.flatMap(({ field, heading }, at) =>
    field === 'extra' && isDeathHeading(heading) ? at : [],
  );
  const isSeedList = !guess.isOwn && listsPackets(guess.columns, sampleOf(guess.body));
  return { ...guess, hasName: namesPlants(guess), isSeedList, deathColumns };
}
