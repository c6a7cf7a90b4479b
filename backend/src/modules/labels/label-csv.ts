import { stringify } from 'csv-stringify/sync';
import { formatName } from '../../contract/botanical-name';
import type { Context } from '../../platform/context';
import { urlOf } from './label-face';
import type { Subject } from './label-subjects';

const COLUMNS = [
  'name',
  'botanical_name',
  'common_name',
  'family',
  'number',
  'planted_date',
  'location',
  'source',
  'public_note',
  'code',
  'url',
];

/** One row a label. The byte order mark makes Windows programs read it as UTF-8. */
export function csvOf(ctx: Context, subjects: readonly Subject[]): string {
  const records = subjects.map((subject) => [
    subject.name,
    subject.botanicalName && formatName(subject.botanicalName),
    subject.commonName,
    subject.family,
    subject.number,
    subject.plantedDate,
    subject.location,
    subject.source,
    subject.publicNote,
    subject.codeId,
    urlOf(ctx, subject),
  ]);
  return stringify([COLUMNS, ...records], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    // Some spreadsheets split cells at semicolons or tabs, which would bare a formula inside a name.
    quoted_string: true,
  });
}
