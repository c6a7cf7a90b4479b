import { checks } from '../../contract/checks';
import type { ImportField } from '../../contract/imports';
import { keysOf } from '../../contract/keys';
import { type Message, msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import type { SourceType } from '../../contract/vocabulary';
import type { SourceName } from '../imports/places';
import type { Plant } from '../plants/plant.entity';
import { plantedOn } from '../plants/planting-dates';
import { type CellFormat, PLANT_CELLS, textCell } from './cells';
import { SOURCE_TYPE_CELLS } from './fixed-words';
import type { Notation } from './notation';

/** A row's cells by field. A field with no column is absent. */
export type Cells = Partial<Record<ImportField, string>>;
/** Reports a cell that cannot be used. */
export type Refuse = (field: ImportField, reason: Message) => void;

export interface RowValues {
  values: Partial<Plant>;
  source: SourceName | null | undefined;
  location: string[] | null | undefined;
}

const SOURCE_TYPES = keysOf(SOURCE_TYPE_CELLS);

const sourceTypeOf = (text: string): SourceType | undefined =>
  SOURCE_TYPES.find((type) => type === text || foldText(SOURCE_TYPE_CELLS[type]) === foldText(text));

export function pathOf(text: string): string[] | undefined {
  const names = text.split(/ [›>] /).map((name) => name.trim());
  return names.length > 20 || names.some((name) => checks.locationName(name)) ? undefined : names;
}

/** Null clears a value, for an empty cell. Undefined leaves it alone, for a missing column or a refused cell. */
export function readValues(cells: Cells, notation: Notation, refuse: Refuse): RowValues {
  function read<T>(field: ImportField, format: Omit<CellFormat<T>, 'write'>): T | null | undefined {
    const text = cells[field];
    if (!text) return text === undefined ? undefined : null;
    const value = format.read(text, notation);
    if (value === undefined) refuse(field, format.reason(text, notation));
    return value;
  }

  const values: Partial<Plant> = {};
  for (const { field, format, empty } of PLANT_CELLS) {
    const value = read(field, format);
    Reflect.set(values, field, value === null ? empty : value);
  }
  if (values.plantedDate) Object.assign(values, plantedOn(values.plantedDate));
  else if (values.plantedDate === null) values.plantedAbout = null;
  const name = read('source', textCell(checks.sourceName));
  const type = read('sourceType', {
    read: (text) => (name ? sourceTypeOf(text) : undefined),
    reason: () => msg('Not the type of a source'),
  });
  const website = read(
    'sourceWebsite',
    textCell((text) => (name ? checks.website(text) : msg('The row names no source'))),
  );
  return {
    values,
    source: typeof name === 'string' ? { name, type, website } : name,
    location: read('location', { read: pathOf, reason: () => msg('Too long for the name of a location') }),
  };
}
