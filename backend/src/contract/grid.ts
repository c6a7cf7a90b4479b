import { atMost, firstOf, required } from './checks';
import { type BuiltInColumn, fieldIdOf } from './columns';
import { msg } from './message';

export const GRID_LIMITS = { edits: 2000, views: 100, viewName: 100, address: 12_000 } as const;

/** The others follow from the variety, the journal or the clock. */
export const EDITABLE_COLUMNS = [
  ...['name', 'number', 'variety', 'status', 'quantity', 'location', 'source'],
  ...['planted', 'acquired', 'tags', 'notes', 'publicNote'],
] as const satisfies BuiltInColumn[];

export const isEditable = (column: string): boolean =>
  fieldIdOf(column) !== undefined || EDITABLE_COLUMNS.some((each) => each === column);

export type LinkProperty = 'plantVarietyId' | 'sourceId' | 'locationId';

/** The columns that name another record, and where a plant keeps that record's id. */
export const LINK_COLUMNS: ReadonlyMap<string, LinkProperty> = new Map([
  ['variety', 'plantVarietyId'],
  ['source', 'sourceId'],
  ['location', 'locationId'],
]);

export const viewChecks = {
  name: firstOf(required(msg('Name is required')), atMost(GRID_LIMITS.viewName, msg('Name too long'))),
  address: firstOf(atMost(GRID_LIMITS.address, msg('This view has too many columns and conditions to be saved'))),
};
