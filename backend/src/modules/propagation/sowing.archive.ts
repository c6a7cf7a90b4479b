import { Type } from '@sinclair/typebox';
import { Count, Day, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Sowing } from './sowing.entity';

export const sowingsPart = archivePart({
  name: 'sowings',
  entity: Sowing,
  record: Type.Object({
    id: Id,
    plantId: Id,
    sownOn: Day,
    seedsSown: Count,
    germinated: Nullable(Count),
    createdAt: Instant,
  }),
  others: {},
  orderBy: sql`created_at`,
  isLeaf: true,
});
