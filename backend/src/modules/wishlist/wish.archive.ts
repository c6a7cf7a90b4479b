import { Type } from '@sinclair/typebox';
import { checked, Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Wish } from './wish.entity';

export const wishesPart = archivePart({
  name: 'wishes',
  entity: Wish,
  record: Type.Object({
    id: Id,
    archiveKey: Id,
    name: checked('displayName'),
    plantVarietyId: Nullable(Id),
    sourceId: Nullable(Id),
    note: Nullable(checked('notes')),
    createdAt: Instant,
  }),
  others: {},
  orderBy: sql`created_at`,
  isLeaf: true,
});
