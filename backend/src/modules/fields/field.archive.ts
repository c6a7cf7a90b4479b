import { Type } from '@sinclair/typebox';
import { FIELD_KINDS } from '../../contract/fields';
import { MAX_COUNT } from '../../contract/limits';
import { DATE_ORDERS, DECIMAL_MARKS } from '../../contract/notation';
import { among, checked, Id } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Field } from './field.entity';

export const fieldsPart = archivePart({
  name: 'fields',
  entity: Field,
  record: Type.Object({
    id: Id,
    name: checked('extraFieldName'),
    kind: among(FIELD_KINDS),
    unit: Nullable(checked('fieldUnit')),
    choices: Type.Array(checked('fieldChoice'), { maxItems: MAX_COUNT.fieldChoices }),
    decimalMark: Nullable(among(DECIMAL_MARKS)),
    dateOrder: Nullable(among(DATE_ORDERS)),
    isPublic: Type.Boolean(),
    isPinned: Type.Boolean(),
    isInherited: Type.Boolean(),
  }),
  others: { position: 'They are written in their order' },
  orderBy: sql`position, name`,
});
