import { checks } from '../../contract/checks';
import type { ImportField } from '../../contract/imports';
import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import { type Message, msg } from '../../contract/message';
import { isUuid } from '../../platform/access';
import type { Incoming } from '../imports/plan';
import { unreadable } from '../imports/unreadable';
import { recordsDeath } from './deaths';
import { unescapeFormula } from './escaping';
import type { Layout } from './layout';
import type { Naming } from './names';
import type { Notation } from './notation';
import { joinPairs } from './paired-fields';
import type { Row } from './reading/table';
import { PACKET_FIELDS } from './seed-lists';
import { type Cells, readValues, type RowValues } from './values';

export interface RowTexts {
  number: number;
  /** By column. */
  texts: string[];
  cells: Cells;
}

export interface RowContent extends RowValues {
  values: ReturnType<Incoming['values']>;
  /** Why each of these fields is kept as an extra one. */
  refusals: Map<ImportField, Message>;
}

export function textsOf(row: Row, { columns, isOwn }: Layout): RowTexts {
  const texts = row.cells().map((cell) => (isOwn ? unescapeFormula(cell) : cell.trim().normalize()));
  const cells: Cells = {};
  for (const [at, { field }] of columns.entries()) cells[field] = texts[at] ?? '';
  return { number: row.number, texts, cells };
}

export const exportedId = (text = ''): string | undefined => (isUuid(text) ? text.toLowerCase() : undefined);

/** The plant that a row describes. Nothing is dropped: what fits no field becomes an extra one. */
export function contentOf(
  { number, texts, cells }: RowTexts,
  naming: Naming,
  { columns, deathColumns, isOwn, isSeedList, statusOf }: Layout,
  notation: Notation,
): RowContent {
  const refusals = new Map<ImportField, Message>();
  const refuse = (field: ImportField, reason: Message): void => {
    if (!refusals.has(field)) refusals.set(field, reason);
  };
  const { values, source, location } = readValues(cells, notation, refuse);
  for (const field of ['id', 'parentId'] as const) {
    if (cells[field] && !exportedId(cells[field])) refuse(field, msg('Not an id from a Sprigbook export'));
  }
  for (const field of naming.unused) {
    const isRead = naming.taxon ?? naming.doubt;
    refuse(field, isRead ? msg('Not quite as the catalogue has it') : msg('Not recognised as a botanical name'));
  }
  let { displayName } = naming;
  if (checks.displayName(displayName)) {
    displayName = [...displayName].slice(0, MAX_LENGTH.displayName).join('');
    for (const field of ['displayName', 'commonName', 'botanicalName', 'genus'] as const) {
      if (cells[field]) refuse(field, msg('Too long for a name, so shortened'));
    }
  }
  if (deathColumns.some((at) => recordsDeath(texts[at]))) values.status ??= 'DEAD';
  values.status ??= statusOf?.(texts);
  if (isSeedList || PACKET_FIELDS.some((field) => cells[field])) values.status ??= 'SEED';

  const extras = columns.flatMap(({ field, heading }, at) => {
    const value = texts[at];
    if (!value || (field !== 'extra' && !refusals.has(field))) return [];
    const complaint = checks.extraFieldValue(value);
    if (complaint)
      throw unreadable(
        msg('Row {number}, column {heading}: {complaint}. Nothing was imported', { number, heading, complaint }),
      );
    return [{ name: heading, value }];
  });
  const extraFields = isOwn ? joinPairs(extras) : extras;
  if (extraFields.length > MAX_COUNT.extraFields) {
    throw unreadable(
      msg(
        'Row {number} has more than {most, plural, one {# extra field} other {# extra fields}}. Nothing was imported',
        { number, most: MAX_COUNT.extraFields },
      ),
    );
  }
  return { values: Object.assign(values, { displayName, extraFields }), source, location, refusals };
}
