import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { COLUMN_LIMITS, COLUMN_TESTS, type ColumnTest } from '../../contract/columns';
import { msg } from '../../contract/message';
import { enumOf } from '../../platform/graphql';
import { Optional, Required } from '../../platform/input';
import { listOf, oneOf, text } from '../../platform/shapes';

const ColumnTestEnum = enumOf('ColumnTest', 'What a condition asks of a column.', COLUMN_TESTS);

export const columnKey = text(checks.extraFieldName);
export const columnKeys = listOf(columnKey, COLUMN_LIMITS.columns);
const value = text(checks.extraFieldValue);

export const COLUMN_KEYS =
  '`field:` and the id of a field, or one of: name, number, variety, genus, family, status, quantity, location, source, ' +
  'planted, acquired, tags, notes, publicNote, added, changed, lastWatered, lastFed, lastRepotted, lastBloomed.';

@InputType({
  description: 'A test of one column. Case does not matter, and values are read as the kind of the column.',
})
export class ColumnCondition {
  @Required(msg('Column'), columnKey, COLUMN_KEYS)
  column!: string;

  @Required(msg('Test'), oneOf(ColumnTestEnum), '`IS_NOT` and `NOT_SINCE` also find the plants with no value.')
  test!: ColumnTest;

  @Optional(
    msg('Value'),
    value,
    'For `BETWEEN` the least. For `SINCE` and `NOT_SINCE` a date, `year` for this one, or a time ago: `30d`, `6m`, `2y`.',
  )
  value?: string | null;

  @Optional(msg('Up to'), value, 'For `BETWEEN`: the most.')
  upTo?: string | null;
}

@InputType({ description: "A test of one of the collection's fields. With only a name, it must have a value." })
export class FieldFilter {
  @Required(msg('Name'), text(checks.extraFieldName), 'The name of the field.')
  name!: string;

  @Optional(msg('Equals'), value, 'Its value.')
  equals?: string | null;

  @Optional(msg('At least'), value, 'Its least value.')
  atLeast?: string | null;

  @Optional(msg('At most'), value, 'Its greatest value.')
  atMost?: string | null;
}

@ArgsType()
export class CellArgs {
  @Required(msg('Columns'), columnKeys, COLUMN_KEYS)
  columns!: string[];
}
