import { Type } from '@sinclair/typebox';
import { Count, Day, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Sowing } from './sowing.entity';

const FOR_UNDO = 'It serves Undo, on the server where the seed was sown';

export const sowingsPart = archivePart({
  name: 'sowings',
  entity: Sowing,
  record: Type.Object({
    id: Id,
    plantId: Id,
    sownOn: Day,
    seedsSown: Count,
    germinated: Nullable(Count),
    isTest: Type.Optional(Type.Boolean()),
    createdAt: Instant,
  }),
  others: { stockTaken: FOR_UNDO, seedlingIds: FOR_UNDO, entryId: FOR_UNDO },
  orderBy: sql`created_at`,
  isLeaf: true,
});
