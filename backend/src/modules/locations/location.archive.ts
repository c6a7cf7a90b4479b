import { Type } from '@sinclair/typebox';
import { MAX_COUNT } from '../../contract/limits';
import { checked, Id } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Location } from './location.entity';

const Side = Type.Optional(Nullable(Type.Integer({ minimum: 1, maximum: MAX_COUNT.bedSideCm })));

export const locationsPart = archivePart({
  name: 'locations',
  entity: Location,
  record: Type.Object({
    id: Id,
    parentId: Nullable(Id),
    name: checked('locationName'),
    isBed: Type.Optional(Type.Boolean()),
    lengthCm: Side,
    widthCm: Side,
    isOutside: Type.Optional(Nullable(Type.Boolean())),
  }),
  others: { assigneeId: 'Accounts stay on their server', createdAt: 'A location counts as added when it is imported' },
  orderBy: sql`created_at, name`,
  isTree: true,
});
