import { Type } from '@sinclair/typebox';
import { checked, Id } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Location } from './location.entity';

export const locationsPart = archivePart({
  name: 'locations',
  entity: Location,
  record: Type.Object({ id: Id, parentId: Nullable(Id), name: checked('locationName') }),
  others: { assigneeId: 'Accounts stay on their server', createdAt: 'A location counts as added when it is imported' },
  orderBy: sql`created_at, name`,
  isTree: true,
});
