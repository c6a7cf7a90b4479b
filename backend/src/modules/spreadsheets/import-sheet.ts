import { DATE_FIELDS } from '../../contract/imports';
import { type Message, msg } from '../../contract/message';
import type { CollectionContext } from '../../platform/context';
import { invalid } from '../../platform/errors';
import { fieldsByName } from '../fields/field-store';
import type { ImportOptions } from '../imports/import.inputs';
import { loadAnsweredCatalogue } from '../imports/name-answers';
import { loadPlaces } from '../imports/places';
import { planImport } from '../imports/plan';
import { previewOf } from '../imports/preview';
import type { Problem, Report } from '../imports/report';
import { loadGenera } from '../taxonomy/matching/genera';
import { carryOut, EMPTY_REPORT } from '../imports/write';
import { latestToday } from '../plants/plant-links';
import { chooseSheets } from './choose-sheets';
import { withHarvests } from './growstuff-harvests';
import type { Layout } from './layout';
import { NAME_FIELDS } from './names';
import { notationOf } from './notation';
import { fieldsToAdd, proposeFields } from './propose-fields';
import { readPlants } from './read-plants';
import { encodingNotice } from './reading/decode';
import type { Sheet } from './reading/table';
import { loadRowKeys } from './row-keys';

const QUESTIONS = {
  noHeader: msg('The file has no header row. Assign the columns, at least the one with the name'),
  noName: msg('No column with plant names was found. Assign the columns, at least the one with the name'),
  dateOrder: msg('These dates could be day first or month first. Choose the date order (dateOrder: dmy or mdy)'),
  again: msg(
    'These plants were imported before, and the file now says more about them. Choose whether to update them or to add them again (again: update or add)',
  ),
};

/** What was passed over or guessed, for those who see no preview. */
function noticesOf({ sheets, sheetsRead, encoding }: Report, options: ImportOptions): Problem[] {
  const messages: Message[] = [];
  const [name, others] = [sheetsRead.join(', '), sheets.filter((each) => !sheetsRead.includes(each)).join(', ')];
  if (others) {
    messages.push(
      sheetsRead.length > 1
        ? msg('Only the sheets {name} were read, not {others}', { name, others })
        : msg('Only the sheet {name} was read, not {others}', { name, others }),
    );
  }
  messages.push(...encodingNotice(encoding, options.encoding));
  return messages.map((message) => ({ row: null, column: null, message }));
}

function* namesIn({ columns, body }: Layout): Generator<string> {
  const isName = columns.map(({ field }) => NAME_FIELDS.some((each) => each === field));
  for (const row of body) yield* row.cells().filter((_, at) => isName[at]);
}

export async function importSheet(ctx: CollectionContext, sheets: Sheet[], options: ImportOptions): Promise<Report> {
  const genera = await loadGenera(ctx);
  const { layout, sheetsRead, encoding } = await chooseSheets(sheets, genera.isGenus, options);
  const { columns, body, header } = layout;
  const names = sheets.flatMap((each) => each.name ?? []);
  const report: Report = {
    ...EMPTY_REPORT,
    columns,
    hasHeader: header !== undefined,
    sheet: sheetsRead[0] ?? null,
    sheets: names,
    sheetsRead,
    encoding,
  };

  function ask(question: 'columns' | 'dateOrder', message: Message, column: string | null = null): Report {
    if (!options.dryRun) throw invalid(question, message);
    return { ...report, question, problems: [{ row: null, column, message }] };
  }
  if (!layout.hasName) return ask('columns', header ? QUESTIONS.noName : QUESTIONS.noHeader);
  const fields = await fieldsByName(ctx, ctx.collectionId);
  const written = await notationOf(layout, options, { today: latestToday(ctx), fields });
  if (!written)
    return ask('dateOrder', QUESTIONS.dateOrder, columns.find(({ field }) => DATE_FIELDS.includes(field))?.heading);
  const { notation } = written;
  Object.assign(report, { dateOrder: notation.order ?? null, decimalMark: notation.decimalMark });

  const proposed = proposeFields(layout, notation, options.kinds);
  report.columns = columns.map((column, at) => {
    const own = proposed.find((each) => each.at === at);
    return own ? { ...column, kind: own.draft.kind, isNewField: own.isNew } : column;
  });

  const catalogue = await loadAnsweredCatalogue(ctx, genera, namesIn(layout));
  const rowKeys = await loadRowKeys(ctx, layout, options.again === 'add');
  const { plants, problems, names: review } = await readPlants(layout, catalogue, notation, rowKeys);

  const rowsByNumber = new Map(body.map((row) => [row.number, row]));
  const file = {
    problems: [...noticesOf(report, options), ...written.problems, ...layout.problems, ...problems],
    headings: columns.map(({ heading }) => heading),
    cellsOf: (row: number) => rowsByNumber.get(row)?.cells(),
  };
  const needsAnswer = ({ updates }: Pick<Report, 'updates'>): boolean =>
    updates.length > 0 && !layout.isOwn && !options.again;
  const outcome = await carryOut(ctx, options, file, async (tx) => {
    const plan = await planImport(tx, plants, await loadPlaces(tx));
    if (needsAnswer(plan) && !options.dryRun) throw invalid('again', QUESTIONS.again);
    return withHarvests(tx, { ...plan, fields: () => fieldsToAdd(layout, proposed) }, file, notation.today);
  });
  return {
    ...report,
    ...outcome,
    preview: previewOf(plants),
    names: review,
    question: needsAnswer(outcome) ? 'again' : null,
  };
}
