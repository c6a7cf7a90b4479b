// What a row changes in a plant that is already here. Only a cell that differs from what an export would write now
// changes anything, so an absent column and an untouched cell keep their values.
import { type CellChange, DATE_FIELDS, type ImportField } from '../../contract/imports';
import { type Message, msg } from '../../contract/message';
import { readTypedDay } from '../../contract/typed-days';
import type { NamedPlant } from '../imports/named-plants';
import type { Incoming, Revision } from '../imports/plan';
import type { ExtraField, Plant } from '../plants/plant.entity';
import { type Cell, PLANT_CELLS } from './cells';
import { cellOfValue, cellsOf, keyed } from './export-table';
import type { Layout } from './layout';
import { isMangled } from './mangling';
import { NAME_FIELDS } from './names';
import type { Notation } from './notation';
import { isPairHeading } from './paired-fields';
import type { RowContent, RowTexts } from './read-row';

export interface ReadRow extends RowTexts, Pick<Incoming, 'taxon' | 'parentKey'> {
  content: RowContent;
  notation: Notation;
  extraKeys: ReadonlyMap<number, string>;
}

type Edit = CellChange & { at: number; field: ImportField };

const textOf = (cell: Cell | undefined): string => (typeof cell === 'object' ? cell.day : String(cell ?? ''));
const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

/** A cell as an export would write the value in it, so that `yes` is `Yes` and a date has one form. */
function asExported(field: ImportField, text: string, notation: Notation): string {
  const format = PLANT_CELLS.find((cell) => cell.field === field)?.format;
  const value = text ? format?.read(text, notation) : undefined;
  return format && value !== undefined ? textOf(format.write(value)) : text;
}

/** The key of each extra column's field, by the column's place. */
export function extraKeysOf({ columns }: Layout): Map<number, string> {
  const extras = columns.flatMap(({ field, heading }, at) => (field === 'extra' ? { name: heading, at } : []));
  return new Map(keyed(extras).map(([key, { at }]) => [at, key]));
}

function editsIn(row: ReadRow, { columns }: Layout, stored: NamedPlant, location: string | undefined): Edit[] {
  const own = cellsOf(stored, location);
  const extras = new Map(keyed(stored.extraFields));
  return columns.flatMap(({ field, heading }, at) => {
    if (field === 'id' || field === 'version' || isPairHeading(heading)) return [];
    const before = field === 'extra' ? (extras.get(row.extraKeys.get(at) ?? '')?.value ?? '') : textOf(own[field]);
    const text = row.texts[at] ?? '';
    const after = asExported(field, text, row.notation);
    const asValue = (cell: string): string => textOf(cellOfValue(row.notation.fields.get(heading), cell));
    const isSameValue = field === 'extra' && [text, asValue(text)].includes(asValue(before));
    return isSameValue || [text, after].map(tidy).includes(tidy(before))
      ? []
      : { at, field, column: heading, before, after };
  });
}

/** Puts the given fields in the place of the stored ones with these names, and leaves the others as they are. */
function withExtras(stored: ExtraField[], given: ExtraField[], names: ReadonlySet<string>): ExtraField[] {
  const fresh = new Map(keyed(given.filter(({ name }) => names.has(name))));
  const kept = keyed(stored).flatMap(([key, field]) => {
    const replacement = names.has(field.name) ? (fresh.get(key) ?? []) : field;
    fresh.delete(key);
    return replacement;
  });
  return [...kept, ...fresh.values()];
}

/** A row of an export may change any column. */
export const everyEdit = (): boolean => true;

/** A sheet that comes again may fill its new columns, and turn round a date that was read in the other order. */
export const newsIn =
  (added: readonly number[]) =>
  ({ at, field, before, after }: Edit, { texts, notation: { order } }: ReadRow): boolean =>
    added.includes(at)
      ? after !== ''
      : DATE_FIELDS.includes(field) && before === readTypedDay(texts[at] ?? '', order === 'mdy' ? 'dmy' : 'mdy');

export function revise(
  row: ReadRow,
  layout: Layout,
  counts: (edit: Edit, row: ReadRow) => boolean,
  stored: NamedPlant,
  location: string | undefined,
): Revision {
  const { content, taxon, cells } = row;
  const problems: Revision['problems'] = [];
  const found = editsIn(row, layout, stored, location).filter((edit) => counts(edit, row));
  const isName = ({ field }: Edit): boolean => field !== 'displayName' && NAME_FIELDS.some((each) => each === field);
  const renamesVariety =
    stored.plantVarietyId &&
    found.filter(isName).length === 1 &&
    [undefined, stored.plantVarietyId].includes(taxon?.id);

  function objectionTo({ field, before, after }: Edit): Message | undefined {
    if (isMangled(before, after)) {
      return msg('A spreadsheet program seems to have turned {before} into {after}, so it is left as it was', {
        before,
        after,
      });
    }
    return field === 'commonName' && renamesVariety
      ? msg('A common name belongs to the catalogue, so it is left as it was. To rename the plant, edit its name')
      : undefined;
  }
  const edits = found.filter((edit) => {
    const message = objectionTo(edit);
    if (message) problems.push({ row: row.number, column: edit.column, message });
    return !message;
  });
  const isEdited = (field: string): boolean => edits.some((edit) => edit.field === field);

  const values: Partial<Plant> = Object.fromEntries(
    Object.entries(content.values).filter(([field]) => isEdited(field === 'plantedAbout' ? 'plantedDate' : field)),
  );
  if (edits.some(({ at }) => layout.deathColumns.includes(at))) values.status = content.values.status;
  const { extraFields = [] } = content.values;
  const names = edits.flatMap(({ field, column }) => (field === 'extra' || content.refusals.has(field) ? column : []));
  // Fields that stand in pairs of columns have no heading to be absent, so a file with pairs gives them all.
  values.extraFields = layout.columns.some(({ heading }) => isPairHeading(heading))
    ? extraFields
    : withExtras(stored.extraFields, extraFields, new Set(names));

  const { type, website } = content.source ?? {};
  return {
    values,
    taxon: edits.some(isName) ? taxon : undefined,
    parentKey: isEdited('parentId') ? row.parentKey : undefined,
    location: isEdited('location') ? content.location : undefined,
    source: isEdited('source') ? content.source : undefined,
    sourceDetails: isEdited('source')
      ? {}
      : {
          ...(isEdited('sourceType') && type && { type }),
          ...(isEdited('sourceWebsite') && website !== undefined && { website }),
        },
    cells: edits.map(({ column, before, after }) => ({ column, before, after })),
    isEditedSince:
      cells.id?.toLowerCase() === stored.id && Number(cells.version) < stored.version && cells.version !== '',
    problems,
  };
}
