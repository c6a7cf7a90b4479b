import { type TSchema, Type } from '@sinclair/typebox';
import { type Check, checks } from '../../contract/checks';
import { keysOf } from '../../contract/keys';
import { MAX_COUNT } from '../../contract/limits';
import { readPartialDate } from '../../contract/partial-dates';
import { PACKET_YEARS, readStock } from '../../contract/seeds';
import { foldText } from '../../contract/text';
import { PLANT_STATUS_LABELS } from '../../contract/vocabulary';
import { among, checked, Count, Day, formatted, Id, Tags } from '../../platform/archive/fields';
import { Nullable } from '../../platform/http/route';
import type { Plant } from './plant.entity';

/** What a gardener says of a plant, as against what the server keeps about it. */
export type PlantValues = Omit<Plant, 'id' | 'collectionId' | 'searchText' | 'version' | 'createdAt' | 'updatedAt'>;

export type CellKind =
  | { kind: 'text'; check: Check }
  | { kind: 'date' | 'sowBy' | 'year' | 'stock' | 'names' | 'count' | 'flag' | 'status' | 'tags' };

interface PlantField<Value> {
  /** What a collection's archive may hold for it. */
  archived: TSchema & { static: Value };
  /** Its column in a spreadsheet. Null if it takes several or depends on others, and so has code of its own there. */
  cell: CellKind | null;
  /** What a search finds the plant by, beside its name. */
  words: ((value: Value) => string[]) | null;
}

type TextField<Value> = PlantField<Value> & { cell: CellKind };

const text = (rule: keyof typeof checks): TextField<string> => ({
  archived: checked(rule),
  cell: { kind: 'text', check: checks[rule] },
  words: (value) => [value],
});
/** It may be absent from an archive, as a new field is from the zips of earlier releases. */
const optionalText = (rule: keyof typeof checks): TextField<string | null> => ({
  ...text(rule),
  archived: Type.Optional(Nullable(checked(rule))),
  words: (value) => [value ?? ''],
});
const partial = Type.Optional(Nullable(formatted('partial date', (date) => readPartialDate(date) === date)));
const ArchivedStock = Type.Optional(Nullable(formatted('stock', (stock) => readStock(stock) === stock)));
const link = { archived: Nullable(Id), cell: null, words: null };

/** The archive, the spreadsheets and the search text all follow this. */
export const PLANT_FIELDS = {
  number: text('plantNumber'),
  displayName: { archived: checked('displayName'), cell: null, words: null },
  plantVarietyId: link,
  sourceId: link,
  locationId: link,
  parentId: link,
  plantedDate: { archived: Nullable(Day), cell: { kind: 'date' }, words: null },
  // It shares the cell of `plantedDate`.
  plantedAbout: { archived: partial, cell: null, words: null },
  acquiredDate: { archived: partial, cell: { kind: 'date' }, words: null },
  packetYear: {
    archived: Type.Optional(Nullable(Type.Integer({ minimum: PACKET_YEARS.min, maximum: PACKET_YEARS.max }))),
    cell: { kind: 'year' },
    words: null,
  },
  sowBy: { archived: partial, cell: { kind: 'sowBy' }, words: null },
  seedStock: { archived: ArchivedStock, cell: { kind: 'stock' }, words: null },
  formerNames: {
    archived: Type.Optional(Type.Array(checked('displayName'), { maxItems: MAX_COUNT.names })),
    cell: { kind: 'names' },
    words: (names) => names,
  },
  quantity: { archived: Count, cell: { kind: 'count' }, words: null },
  status: { archived: among(keysOf(PLANT_STATUS_LABELS)), cell: { kind: 'status' }, words: null },
  notes: optionalText('notes'),
  publicNote: optionalText('publicNote'),
  isPublic: { archived: Type.Boolean(), cell: { kind: 'flag' }, words: null },
  tags: { archived: Tags, cell: { kind: 'tags' }, words: (tags) => tags },
  extraFields: {
    archived: Type.Array(Type.Object({ name: checked('extraFieldName'), value: checked('extraFieldValue') }), {
      maxItems: MAX_COUNT.extraFields,
    }),
    cell: null,
    words: (fields) => fields.map((field) => field.value),
  },
} satisfies Descriptions;

type Descriptions = { [Name in keyof PlantValues]: PlantField<PlantValues[Name]> };
const descriptions: Descriptions = PLANT_FIELDS;
const NAMES = keysOf(PLANT_FIELDS);

export const archivedFields = Object.fromEntries(NAMES.map((name) => [name, PLANT_FIELDS[name].archived])) as {
  [Name in keyof typeof PLANT_FIELDS]: (typeof PLANT_FIELDS)[Name]['archived'];
};

const wordsOf = <Name extends keyof PlantValues>(plant: PlantValues, name: Name): string[] =>
  descriptions[name].words?.(plant[name]) ?? [];

export function searchTextOf(plant: PlantValues): string {
  return `${foldText(plant.displayName)}\n${foldText(NAMES.flatMap((name) => wordsOf(plant, name)).join(' '))}`;
}
