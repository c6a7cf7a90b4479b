import { formatName } from '../../contract/botanical-name';
import { IMPORT_LIMITS } from '../../contract/imports';
import { type Message, msg } from '../../contract/message';
import type { CollectionContext } from '../../platform/context';
import { invalid } from '../../platform/errors';
import type { ImportOptions } from '../imports/import.inputs';
import { loadPlaces } from '../imports/places';
import { planImport } from '../imports/plan';
import type { Problem, Report } from '../imports/report';
import { loadCatalogue } from '../taxonomy/matching/catalogue';
import { loadGenera } from '../taxonomy/matching/genera';
import { unreadable } from '../imports/unreadable';
import { carryOut, EMPTY_REPORT } from '../imports/write';
import { PATH_SEPARATOR } from '../locations/location-tree';
import type { IsGenus } from './columns';
import { orderOf } from './dates';
import { type Layout, layoutOf } from './layout';
import { NAME_FIELDS } from './names';
import { readPlants } from './read-plants';
import { type Row, type Sheet, tooManyRows } from './reading/table';
import { loadRowKeys } from './row-keys';

const PREVIEW_ROWS = 20;
const QUESTIONS = {
  noHeader: msg('The file has no header row. Assign the columns, at least the one with the name'),
  noName: msg('No column with plant names was found. Assign the columns, at least the one with the name'),
  dateOrder: msg('These dates could be day first or month first. Choose the date order (dateOrder: dmy or mdy)'),
  again: msg(
    'These plants were imported before, and the file now says more about them. Choose whether to update them or to add them again (again: update or add)',
  ),
};

/** The sheet asked for; or else the first that names plants; or else the first with anything on it. */
async function chooseSheet(sheets: Sheet[], isGenus: IsGenus, options: ImportOptions): Promise<[Sheet, Layout]> {
  const offered = sheets.filter((sheet) => !options.sheet || sheet.name === options.sheet);
  if (options.sheet && offered.length === 0)
    throw invalid('sheet', msg('The file has no sheet called {sheet}', { sheet: options.sheet }));
  let fallback: [Sheet, Layout] | undefined;
  for (const sheet of offered) {
    const rows = await sheet.read();
    if (rows.length === 0) continue;
    if ((await layoutOf(rows, isGenus, {})).hasName) return [sheet, await layoutOf(rows, isGenus, options)];
    fallback ??= [sheet, await layoutOf(rows, isGenus, options)];
  }
  if (!fallback) throw unreadable(options.sheet ? msg('That sheet is empty') : msg('The file is empty'));
  return fallback;
}

function* cellsIn(rows: Row[], column: number): Generator<string> {
  if (column >= 0) for (const row of rows) yield row.cells()[column] ?? '';
}

function* namesIn({ columns, body }: Layout): Generator<string> {
  const isName = columns.map(({ field }) => NAME_FIELDS.some((each) => each === field));
  for (const row of body) yield* row.cells().filter((_, at) => isName[at]);
}

export async function importSheet(ctx: CollectionContext, sheets: Sheet[], options: ImportOptions): Promise<Report> {
  const genera = await loadGenera(ctx);
  const [sheet, layout] = await chooseSheet(sheets, genera.isGenus, options);
  const { columns, body, header } = layout;
  if (body.length > IMPORT_LIMITS.rows) throw tooManyRows();
  const names = sheets.flatMap((each) => each.name ?? []);
  const report = { ...EMPTY_REPORT, columns, hasHeader: header !== undefined, sheet: sheet.name, sheets: names };

  function ask(question: 'columns' | 'dateOrder', message: Message, column: string | null = null): Report {
    if (!options.dryRun) throw invalid(question, message);
    return { ...report, question, problems: [{ row: null, column, message }] };
  }
  if (!layout.hasName) return ask('columns', header ? QUESTIONS.noName : QUESTIONS.noHeader);
  const dateColumn = columns.findIndex((column) => column.field === 'plantedDate');
  const order = options.dateOrder ?? (await orderOf(cellsIn(body, dateColumn)));
  if (order === 'ask') return ask('dateOrder', QUESTIONS.dateOrder, columns[dateColumn]?.heading);

  const catalogue = await loadCatalogue(ctx, genera, namesIn(layout));
  const rowKeys = await loadRowKeys(ctx, layout, options.again === 'add');
  const { plants, problems, names: review } = await readPlants(layout, catalogue, order, rowKeys);

  const others = names.filter((name) => name !== sheet.name);
  const unread: Problem[] =
    sheet.name !== null && others.length > 0
      ? [
          {
            row: null,
            column: null,
            message: msg('Only the sheet {name} was read, not {others}', {
              name: sheet.name,
              others: others.join(', '),
            }),
          },
        ]
      : [];
  const rowsByNumber = new Map(body.map((row) => [row.number, row]));
  const file = {
    problems: [...unread, ...problems],
    headings: columns.map(({ heading }) => heading),
    cellsOf: (row: number) => rowsByNumber.get(row)?.cells(),
  };
  const needsAnswer = ({ updated }: { updated: number }): boolean => updated > 0 && !layout.isOwn && !options.again;
  const outcome = await carryOut(ctx, options, file, async (tx) => {
    const plan = await planImport(tx, plants, await loadPlaces(tx));
    if (needsAnswer(plan) && !options.dryRun) throw invalid('again', QUESTIONS.again);
    return plan;
  });
  const preview = plants.slice(0, PREVIEW_ROWS).map(({ row, values, taxon, source, location }) => ({
    row,
    displayName: values().displayName,
    botanicalName: taxon ? formatName(taxon) : null,
    plantedDate: values().plantedDate ?? null,
    location: location?.join(PATH_SEPARATOR) ?? null,
    source: source?.name ?? null,
  }));
  return { ...report, ...outcome, preview, names: review, question: needsAnswer(outcome) ? 'again' : null };
}
