import { type Check, checks } from '../../contract/checks';
import type { DateOrder, ImportField } from '../../contract/imports';
import { keysOf } from '../../contract/keys';
import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import { msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { type PlantStatus, type SourceType } from '../../contract/vocabulary';
import { english } from '../../platform/language';
import type { SourceName } from '../imports/places';
import type { Plant } from '../plants/plant.entity';
import { readTypedDay } from './dates';
import { splitTags } from './escaping';
import { SOURCE_TYPE_CELLS, STATUS_CELLS } from './fixed-words';

/** A row's cells by field. A field with no column is absent. */
export type Cells = Partial<Record<ImportField, string>>;
/** Reports a cell that cannot be used. */
export type Refuse = (field: ImportField, reason: string) => void;

export interface RowValues {
  values: Partial<Plant>;
  source: SourceName | null | undefined;
  location: string[] | null | undefined;
}

const STATUS_WORDS: Array<[PlantStatus, RegExp]> = [
  ['GROWING', /^(?:growing|alive|living|active|healthy|planted|lebt|lebend|vivante?|viv[ao]|levend)$/],
  ['DEAD', /^(?:dead|died|deceased|rip|tot|eingegangen|morte?|muert[ao]|mort[ao]|dood)$/],
  ['SEED', /^(?:seeds?|samen|saatgut|graines?|semillas?|sementes?|zaad)$/],
  ['DORMANT', /^(?:dormante?|resting|ruhend|latente|dormente|in rust)$/],
  ['FINISHED', /^(?:finished|harvested|abgeerntet|termine|terminad[ao]|geoogst)$/],
  ['GIVEN_AWAY', /^(?:given[ _]away|gave away|gifted|verschenkt|donnee?|regalad[ao]|doad[ao]|weggegeven)$/],
];
const SOURCE_TYPES = keysOf(SOURCE_TYPE_CELLS);

const statusOf = (text: string): PlantStatus | undefined =>
  STATUS_WORDS.find(([, words]) => words.test(foldText(text)))?.[0];
const sourceTypeOf = (text: string): SourceType | undefined =>
  SOURCE_TYPES.find((type) => type === text || foldText(SOURCE_TYPE_CELLS[type]) === foldText(text));

function quantityOf(text: string): number | undefined {
  const digits = text.replace(/[.,]0{1,2}$/, '').replace(/[, '\u00a0\u202f](?=\d{3}\b)/g, '');
  return /^\d+$/.test(digits) && Number(digits) <= MAX_COUNT.quantity ? Number(digits) : undefined;
}

function flagOf(text: string): boolean | undefined {
  if (/^(?:yes|y|true|1|x|ja|oui|si|sim|wahr|vrai)$/.test(foldText(text))) return true;
  return /^(?:no|n|false|0|nein|non|nao|nee|falsch|faux)$/.test(foldText(text)) ? false : undefined;
}

function tagsOf(text: string): string[] | undefined {
  if (text.length > MAX_LENGTH.extraFieldValue) return undefined;
  const tags = splitTags(text);
  return tags.length > MAX_COUNT.tags || tags.some((tag) => checks.tag(tag)) ? undefined : tags;
}

function pathOf(text: string): string[] | undefined {
  const names = text.split(/ [›>] /).map((name) => name.trim());
  return names.length > 20 || names.some((name) => checks.locationName(name)) ? undefined : names;
}

/** Null clears a value, for an empty cell. Undefined leaves it alone, for a missing column or a refused cell. */
export function readValues(cells: Cells, order: DateOrder | undefined, refuse: Refuse): RowValues {
  function read<T>(field: ImportField, convert: (text: string) => T | undefined, reason: string): T | null | undefined {
    const text = cells[field];
    if (!text) return text === undefined ? undefined : null;
    const value = convert(text);
    if (value === undefined) refuse(field, reason);
    return value;
  }
  function checked(field: ImportField, check: Check): string | null | undefined {
    const complaint = cells[field] && check(cells[field]);
    return read(field, (text) => (complaint ? undefined : text), complaint ? english(complaint) : '');
  }

  const tags = read('tags', tagsOf, 'Too many tags, or one that is too long');
  const name = checked('source', checks.sourceName);
  const type = read('sourceType', (text) => (name ? sourceTypeOf(text) : undefined), 'Not the type of a source');
  const website = checked('sourceWebsite', (text) => (name ? checks.website(text) : msg('The row names no source')));
  return {
    values: {
      number: checked('number', checks.plantNumber) ?? undefined,
      quantity: read('quantity', quantityOf, 'Not a whole number up to 1,000,000') ?? undefined,
      status: read('status', statusOf, `Not one of ${Object.values(STATUS_CELLS).join(', ')}`) ?? undefined,
      plantedDate: read('plantedDate', (text) => readTypedDay(text, order), 'Not a date with day, month and year'),
      notes: checked('notes', checks.notes),
      publicNote: checked('publicNote', checks.publicNote),
      isPublic: read('isPublic', flagOf, 'Neither yes nor no') ?? undefined,
      tags: tags === null ? [] : tags,
    },
    source: typeof name === 'string' ? { name, type, website } : name,
    location: read('location', pathOf, 'Too long for the name of a location'),
  };
}
