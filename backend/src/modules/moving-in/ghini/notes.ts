import type { NamedValue } from '../../../contract/fields';
import { msg } from '../../../contract/message';
import { fieldValuesFor } from '../field-values';
import { linesOf } from '../long-text';
import type { Reading } from '../reading';
import type { Entry, Picture } from '../records';
import type { Row } from '../table';

const PICTURE = '<picture>';
const THUMBNAIL = /\|data:image\/\w+;base64,/;
/** A category in brackets makes its note a field. */
const STRUCTURED = /^[<[{](.+)[>\]}]$/;

export const dayOf = (row: Row): string => row.pastDay('date', '_created');

export const signatureOf = ({ say }: Reading, person: string): string => person && say(msg('By {person}', { person }));

/** A note with its category and its writer. Of a picture it gives the file's name, since the file is not in the backup. */
export function textOf(reading: Reading, row: Row): string {
  const [category, note] = [row.text('category'), row.text('note')];
  const [file = ''] = note.split(THUMBNAIL);
  const text =
    category === PICTURE ? reading.say(msg('Photo: {file}', { file })) : category ? `${category}: ${note}` : note;
  return text && linesOf(text, signatureOf(reading, row.text('user')));
}

export interface Noted {
  entries: Entry[];
  values: NamedValue[];
  pictures: Picture[];
}

/** What the notes of a plant or its accession come to. */
export function readNotes(reading: Reading, rows: readonly Row[]): Noted {
  const { typed } = fieldValuesFor(reading);
  const noted: Noted = { entries: [], values: [], pictures: [] };
  for (const row of rows) {
    const [category, date] = [row.text('category'), dayOf(row)];
    const field = category !== PICTURE && STRUCTURED.exec(category)?.[1];
    const note = field ? '' : textOf(reading, row);
    if (field) noted.values.push(...typed(field, 'TEXT', row.text('note')));
    if (note) noted.entries.push({ kind: 'NOTE', date, note });
    const [entry = '', thumbnail] = category === PICTURE ? row.text('note').split(THUMBNAIL) : [];
    if (thumbnail)
      noted.pictures.push({ entry, content: Buffer.from(thumbnail, 'base64'), takenOn: date, caption: entry });
  }
  return noted;
}

export const countPictures = (rows: readonly Row[]): number =>
  rows.filter((row) => row.text('category') === PICTURE).length;
