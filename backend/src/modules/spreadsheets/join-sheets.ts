import type { ImportColumn } from '../../contract/imports';
import { msg } from '../../contract/message';
import { invalid } from '../../platform/errors';
import { paced } from '../../platform/give-way';
import type { Problem } from '../imports/report';
import { type Guess, sampleColumns } from './layout';
import { checkWidth, Row } from './reading/table';

/** Adds what `all` lacks, and gives each column's place in it. Extra fields share a place by their heading. */
function placesIn(all: ImportColumn[], columns: ImportColumn[]): number[] {
  const places = new Set<number>();
  for (const column of columns) {
    const found = all.findIndex(
      ({ field, heading }, at) =>
        field === column.field && (field !== 'extra' || heading === column.heading) && !places.has(at),
    );
    places.add(found >= 0 ? found : all.push(column) - 1);
  }
  return [...places];
}

/** Several sheets as one, so that they are imported and undone together. Each keeps its own header and order of columns. */
export async function joinSheets(sheets: Map<string, Guess>): Promise<Guess> {
  const columns: ImportColumn[] = [];
  const body: Row[] = [];
  const problems: Problem[] = [];
  // A round number for each sheet keeps the rows apart and easy to find.
  const longest = Math.max(...[...sheets.values()].map((sheet) => sheet.body.at(-1)?.number ?? 0));
  const step = Math.max(1000, 10 ** String(longest).length);
  let offset = 0;

  for (const [name, sheet] of sheets) {
    if (sheet.isOwn || sheet.statusOf)
      throw invalid('sheets', msg('The sheet {name} is an export. Import it on its own', { name }));
    const places = placesIn(columns, sheet.columns);
    checkWidth(columns.length, offset + 1);
    if (offset > 0) {
      const message = msg('Row 1 of the sheet {name} is called row {number} here', {
        name,
        number: String(offset + 1),
      });
      problems.push({ row: null, column: null, message });
    }
    problems.push(...sheet.problems.map((problem) => ({ ...problem, row: problem.row && problem.row + offset })));
    await paced(sheet.body, (row) => {
      const number = row.number + offset;
      if (row.repeats(sheet.header))
        return void problems.push({
          row: number,
          column: null,
          message: msg('Skipped: this row repeats the headings'),
        });
      const cells: string[] = [];
      for (const [at, cell] of row.cells().entries()) cells[places[at] ?? at] = cell;
      body.push(new Row(number, cells, row.marks));
    });
    offset += step;
  }
  const header = [...sheets.values()].find((sheet) => sheet.header)?.header;
  return { header, body, columns, samples: await sampleColumns(body, columns.length), isOwn: false, problems };
}
