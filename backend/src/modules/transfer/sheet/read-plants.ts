import { createHash } from 'node:crypto';
import { checks } from '../../../contract/checks';
import type { DateOrder, ImportField, ImportProblem } from '../../../contract/imports';
import { MAX_COUNT, MAX_LENGTH } from '../../../contract/limits';
import { foldText } from '../../../contract/text';
import { isUuid } from '../../../platform/access';
import type { Catalogue } from '../catalogue';
import { paced } from '../pacing';
import type { Incoming } from '../plan';
import { isFilled, type Row, unreadable } from '../reading/table';
import { unescapeFormula } from './escaping';
import type { Layout } from './layout';
import { exportedNaming, nameRow } from './names';
import { type Cells, readValues } from './values';

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|total (?:plants|count|general|geral)|sum|summe|gesamt(?:summe)?|insgesamt|totaal|totaux|totales|suma|soma)\b[\s:=\d.,]*$/;
const MOST_PROBLEMS = 5000;

export interface SheetPlants {
  plants: Array<Incoming & { row: number }>;
  problems: ImportProblem[];
}

function isTotal({ cells }: Row): boolean {
  const words = cells.filter((cell) => /\p{L}/u.test(cell));
  return words.length === 1 && TOTAL.test(foldText(words[0] ?? ''));
}

/** Knows a row by its values, whatever their order, and tells equal rows apart by counting them. */
function rowKeys(): (texts: string[]) => string {
  const seen = new Map<string, number>();
  return (texts) => {
    const values = texts.filter(isFilled).map((text) => text.normalize().replace(/\s+/g, ' '));
    const digest = createHash('sha256').update(JSON.stringify(values.sort())).digest('base64url').slice(0, 22);
    seen.set(digest, (seen.get(digest) ?? 0) + 1);
    return `${digest}:${seen.get(digest)}`;
  };
}

export async function readPlants(
  layout: Layout,
  catalogue: Catalogue,
  order: DateOrder | undefined,
): Promise<SheetPlants> {
  const { header, body, columns, isOwn } = layout;
  const plants: SheetPlants['plants'] = [];
  const problems: ImportProblem[] = [];
  const keyOf = rowKeys();
  const ids = new Set<string>();
  const usedExtras = new Set<string>();
  const hasTaxonColumn = columns.some(({ field }) => field === 'genus' || field === 'botanicalName');
  const headerText = header?.cells.join('\t');
  let unlisted = 0;

  function readRow(row: Row): void {
    const report = (column: string | null, message: string): void => {
      if (problems.length < MOST_PROBLEMS) problems.push({ row: row.number, column, message });
      else unlisted += 1;
    };
    const texts = row.cells.map((cell) => (isOwn ? unescapeFormula(cell) : cell.trim().normalize()));
    const cells: Cells = {};
    for (const [at, { field }] of columns.entries()) cells[field] = texts[at] ?? '';
    const [id, parentId] = [cells.id, cells.parentId].map((text) =>
      text && isUuid(text) ? text.toLowerCase() : undefined,
    );
    if (!id && isTotal(row)) return report(null, 'Skipped: this row is a total');
    if (row.cells.join('\t') === headerText) return report(null, 'Skipped: this row repeats the headings');

    const naming = (id && exportedNaming(cells, catalogue)) || nameRow(cells, catalogue);
    if (!naming.displayName) return report(null, 'Skipped: this row has no name');

    const asExtra = new Set<ImportField>(['extra']);
    const refuse = (field: ImportField, reason: string): void => {
      if (!asExtra.has(field))
        report(columns.find((column) => column.field === field)?.heading ?? null, `${reason}. Kept as an extra field`);
      asExtra.add(field);
    };
    const { values, source, location } = readValues(cells, order, refuse);
    if (cells.id && !id) refuse('id', 'Not an id from a Sprigbook export');
    if (cells.parentId && !parentId) refuse('parentId', 'Not an id from a Sprigbook export');
    for (const field of naming.unused)
      refuse(field, naming.taxon ? 'Not quite as the catalogue has it' : 'Not recognised as a botanical name');
    if (checks.displayName(naming.displayName)) {
      for (const field of ['displayName', 'commonName', 'botanicalName', 'genus'] as const)
        if (cells[field]) refuse(field, 'Too long for a name, so shortened');
    }

    const extraFields = columns.flatMap(({ field, heading }, at) => {
      const value = texts[at];
      if (!value || !asExtra.has(field)) return [];
      const complaint = checks.extraFieldValue(value);
      if (complaint) throw unreadable(`Row ${row.number}, column ${heading}: ${complaint}. Nothing was imported`);
      if (field === 'extra') usedExtras.add(heading);
      return [{ name: heading, value }];
    });
    if (extraFields.length > MAX_COUNT.extraFields)
      throw unreadable(`Row ${row.number} has more than ${MAX_COUNT.extraFields} extra fields. Nothing was imported`);

    // A row that was copied, id and all, is another plant.
    const exportedId = id && !ids.has(id) ? id : undefined;
    if (id) ids.add(id);
    const displayName = [...naming.displayName].slice(0, MAX_LENGTH.displayName).join('');
    plants.push({
      row: row.number,
      key: exportedId ?? keyOf(texts),
      updates: exportedId !== undefined,
      parentKey: cells.parentId === '' ? null : parentId,
      values: { ...values, displayName, extraFields },
      taxon: naming.taxon ?? (hasTaxonColumn ? null : undefined),
      source,
      location,
    });
  }

  await paced(body, readRow);
  if (unlisted > 0) problems.push({ row: null, column: null, message: `${unlisted} more problems are not listed` });
  const extras = [...(isOwn ? [] : usedExtras)].map((column) => ({
    row: null,
    column,
    message: 'This column is kept as an extra field',
  }));
  return { plants, problems: [...extras, ...problems] };
}
