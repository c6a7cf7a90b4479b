// Anything that a plant can be shown, sorted, filtered or grouped by.
import type { FieldKind } from './fields';
import { type Message, msg } from './message';

export const PLANT_COLUMNS = {
  name: { label: msg('Name'), kind: 'TEXT' },
  number: { label: msg('No.'), kind: 'TEXT' },
  variety: { label: msg('Variety'), kind: 'TEXT' },
  genus: { label: msg('Genus'), kind: 'TEXT' },
  family: { label: msg('Family'), kind: 'TEXT' },
  status: { label: msg('Status'), kind: 'CHOICE' },
  quantity: { label: msg('Quantity'), kind: 'NUMBER' },
  location: { label: msg('Location'), kind: 'TEXT' },
  source: { label: msg('Source'), kind: 'TEXT' },
  planted: { label: msg('Planted'), kind: 'DATE' },
  acquired: { label: msg('Acquired'), kind: 'DATE' },
  tags: { label: msg('Tags'), kind: 'TEXT' },
  notes: { label: msg('Notes'), kind: 'TEXT' },
  publicNote: { label: msg('Public note'), kind: 'TEXT' },
  added: { label: msg('Added'), kind: 'DATE' },
  changed: { label: msg('Last changed'), kind: 'DATE' },
  lastWatered: { label: msg('Last watered'), kind: 'DATE' },
  lastFed: { label: msg('Last fed'), kind: 'DATE' },
  lastRepotted: { label: msg('Last repotted'), kind: 'DATE' },
  lastBloomed: { label: msg('Last bloomed'), kind: 'DATE' },
  lastSeen: { label: msg('Last seen'), kind: 'DATE' },
} as const satisfies Record<string, { label: Message; kind: FieldKind }>;
export type BuiltInColumn = keyof typeof PLANT_COLUMNS;

const FIELD_PREFIX = 'field:';
export const fieldColumn = (fieldId: string): string => FIELD_PREFIX + fieldId;
export const fieldIdOf = (column: string): string | undefined =>
  column.startsWith(FIELD_PREFIX) ? column.slice(FIELD_PREFIX.length) : undefined;
export const isBuiltIn = (column: string): column is BuiltInColumn => Object.hasOwn(PLANT_COLUMNS, column);

export const COLUMN_TESTS = [
  'IS',
  'IS_NOT',
  'CONTAINS',
  'BETWEEN',
  'EMPTY',
  'NOT_EMPTY',
  'SINCE',
  'NOT_SINCE',
] as const;
export type ColumnTest = (typeof COLUMN_TESTS)[number];

export const COLUMN_LIMITS = { conditions: 20, columns: 100 } as const;
