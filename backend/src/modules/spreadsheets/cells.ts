// How each of a plant's fields that has one cell is written and read.
import { type Check, checks } from '../../contract/checks';
import { Value } from '@sinclair/typebox/value';
import { readYesNo } from '../../contract/fields';
import { keysOf } from '../../contract/keys';
import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import { type Message, msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { firstDayOf, isWholeDay, type PartialDate, readPartialDate } from '../../contract/partial-dates';
import { amountOf, isWeighed, readPacketYear, readSowBy, readStock, type Stock } from '../../contract/seeds';
import { foldText } from '../../contract/text';
import type { PlantStatus } from '../../contract/vocabulary';
import { type CellKind, PLANT_FIELDS } from '../plants/plant-fields';
import { readCellDay } from './dates';
import { joinTags, splitTags } from './escaping';
import { STATUS_CELLS } from './fixed-words';
import type { Notation } from './notation';
import { readQuantity } from './quantities';

export type Cell = string | number | { day: string };

export interface CellFormat<T = unknown> {
  write(value: T): Cell;
  /** Undefined refuses the text. */
  read(text: string, notation: Notation): T | undefined;
  reason(text: string, notation: Notation): Message;
}

const STATUS_WORDS: Array<[PlantStatus, RegExp]> = [
  [
    'GROWING',
    /^(?:growing|alive|living|active|healthy|planted|lebt|lebend|vivante?|viv[ao]|levend|levande|zyw[ay]|rosnie)$/,
  ],
  ['DEAD', /^(?:dead|died|deceased|rip|tot|eingegangen|morte?|muert[ao]|mort[ao]|dood|dod|martw[ay])$/],
  ['SEED', /^(?:seeds?|samen|saatgut|graines?|semillas?|sementes?|zaad|semi|fro|nasiona)$/],
  ['DORMANT', /^(?:dormante?|resting|ruhend|latente|dormente|in rust)$/],
  ['FINISHED', /^(?:finished|harvested|abgeerntet|termine|terminad[ao]|geoogst)$/],
  ['GIVEN_AWAY', /^(?:given[ _]away|gave away|gifted|verschenkt|donnee?|regalad[ao]|doad[ao]|weggegeven)$/],
  ['MISSING', /^(?:missing|not found|vermisst|introuvable|desaparecid[ao]|vermist)$/],
];

export const statusOf = (text: string): PlantStatus | undefined =>
  STATUS_WORDS.find(([, words]) => words.test(foldText(text)))?.[0];

function pastDateOf(text: string, { order, today }: Notation): PartialDate | undefined {
  const date = readCellDay(text, order) ?? readPartialDate(text, order);
  return date && firstDayOf(date) <= today ? date : undefined;
}

function namesOf(text: string): string[] | undefined {
  const names = text.length > MAX_LENGTH.extraFieldValue ? undefined : splitTags(text);
  return names && names.length <= MAX_COUNT.names && !names.some((name) => checks.displayName(name))
    ? names
    : undefined;
}

export function tagsOf(text: string): string[] | undefined {
  if (text.length > MAX_LENGTH.extraFieldValue) return undefined;
  const tags = splitTags(text);
  return tags.length > MAX_COUNT.tags || tags.some((tag) => checks.tag(tag)) ? undefined : tags;
}

export const textCell = (check: Check): CellFormat<string> => ({
  write: (text) => text,
  read: (text) => (check(text) ? undefined : text),
  reason: (text) => check(text) ?? FAILED.other,
});

const dateCell = (date: PartialDate): Cell => (isWholeDay(date) ? { day: date } : date);

const FORMATS = {
  date: {
    write: dateCell,
    read: pastDateOf,
    reason: (text, notation) =>
      pastDateOf(text, { ...notation, today: '9999' }) ? msg('This date is in the future') : msg('Not a date'),
  },
  sowBy: {
    write: dateCell,
    read: (text, { order }) => readCellDay(text, order) ?? readSowBy(text, order),
    reason: () => msg('Not a date'),
  },
  year: { write: (year: number) => year, read: readPacketYear, reason: () => msg('Not a year') },
  stock: {
    write: (stock: Stock | null) => (stock && !isWeighed(stock) ? amountOf(stock) : (stock ?? '')),
    read: (text, { decimalMark }) => readStock(text, decimalMark),
    reason: () => msg('Neither a number of seeds nor a weight'),
  },
  names: { write: joinTags, read: namesOf, reason: () => msg('Too many names, or one that is too long') },
  count: {
    write: (count: number) => count,
    read: (text, { decimalMark }) => readQuantity(text, decimalMark),
    reason: () => msg('Not a whole number up to 1,000,000'),
  },
  flag: { write: (flag: boolean) => (flag ? 'Yes' : 'No'), read: readYesNo, reason: () => msg('Neither yes nor no') },
  status: {
    write: (status: PlantStatus) => STATUS_CELLS[status],
    read: statusOf,
    reason: () => msg('Not one of {choices}', { choices: Object.values(STATUS_CELLS).join(', ') }),
  },
  tags: { write: joinTags, read: tagsOf, reason: () => msg('Too many tags, or one that is too long') },
} satisfies Record<Exclude<CellKind['kind'], 'text'>, CellFormat>;

type Fields = typeof PLANT_FIELDS;
type CellField = { [Name in keyof Fields]: Fields[Name]['cell'] extends null ? never : Name }[keyof Fields];

interface PlantCell {
  /** It needs a heading in `IMPORT_FIELD_LABELS`. */
  field: CellField;
  format: CellFormat;
  /** What an empty cell stands for. Undefined if the field cannot be empty, and is then left alone. */
  empty: unknown;
}

export const PLANT_CELLS = keysOf(PLANT_FIELDS)
  .filter((field): field is CellField => PLANT_FIELDS[field].cell !== null)
  .map((field): PlantCell => {
    const { cell, archived } = PLANT_FIELDS[field];
    const format = cell.kind === 'text' ? textCell(cell.check) : FORMATS[cell.kind];
    return { field, format, empty: [null, []].find((value) => Value.Check(archived, value)) };
  });
